package catalog

import (
	"cmp"
	"errors"

	"github.com/pulumi/pulumi/sdk/v3/go/common/providers"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/expression"
	"github.com/holdfast-policy/holdfast/props"
)

var errUnknownArguments = errors.New("the probe's arguments are not known")

// Probe is a read-only request to a provider. An expression reads its response as live.NAME.
type Probe struct {
	// Token names a function, without the package. TerraformToken is its name under Pulumi's terraform-provider.
	Token          string
	TerraformToken string `yaml:"terraformToken"`
	// Arguments returns a map, from `inputs` and `resource`.
	Arguments *expression.Expression
	// IDArgument is set if the tokens name a resource to read. It is the key of the argument that holds the ID.
	IDArgument string `yaml:"idArgument"`
}

func (probe *Probe) send(provider *forecast.Provider, variables expression.Variables) (property.Map, error) {
	arguments, err := probe.Arguments.Evaluate(variables)
	if provider == nil || !arguments.IsMap() || arguments.HasComputed() {
		return property.Map{}, cmp.Or(err, errUnknownArguments)
	}
	token := probe.Token
	if provider.IsDynamicBridge() {
		token = probe.TerraformToken
	}
	if token = string(providers.GetProviderPackage(provider.Type)) + ":" + token; probe.IDArgument == "" {
		return provider.Invoke(tokens.ModuleMember(token), arguments.AsMap())
	}
	return provider.ReadObject(tokens.Type(token), "probe", resource.ID(props.Text(arguments.AsMap(), probe.IDArgument)), arguments.AsMap())
}

// evaluateLive sends the probes that the expression names, until it has a value. It returns null if it gets none.
func (i Instance) evaluateLive(provider *forecast.Provider, e *expression.Expression) property.Value {
	variables, live := i.buildVariables(), property.Map{}
	variables.BindMap("live", func() property.Map { return live })
	for _, name := range e.ListFieldNames() {
		if i.probes[name] == nil {
			continue
		}
		response, err := i.probes[name].send(provider, variables)
		if err != nil {
			continue
		}
		live = live.Set(name, property.New(response))
		if value, err := e.Evaluate(variables); err == nil && !value.HasComputed() {
			return value
		}
	}
	return property.Value{}
}

// TestHarmless evaluates a row's harmlessIf. It is unknown if the row has none, or the provider does not answer.
func (i Instance) TestHarmless(provider *forecast.Provider, harmlessIf *expression.Expression) expression.Truth {
	if harmlessIf == nil {
		return expression.Unknown
	}
	switch value := i.evaluateLive(provider, harmlessIf); {
	case !value.IsBool():
		return expression.Unknown
	case value.AsBool():
		return expression.True
	default:
		return expression.False
	}
}

// Account says how to tell which account, project or subscription a package's provider acts in.
type Account struct {
	Noun string
	// Current reads the probes. Stored reads a stored resource, and returns "" if that does not show its provider's account.
	Current, Stored *expression.Expression
	// ConfirmByRead is set if a provider can have objects of another account, and can then read them.
	ConfirmByRead bool `yaml:"confirmByRead"`

	probes map[string]*Probe
}

// FindAccount returns nil if the type is not that of a provider whose package has an [Account].
func FindAccount(providerType tokens.Type) *Account {
	if !providers.IsProviderType(providerType) {
		return nil
	}
	name := string(providers.GetProviderPackage(providerType))
	if p := GetPackage(cmp.Or(terraformPackages[name], name)); p != nil {
		return p.account
	}
	return nil
}

// ReadCurrent returns the account that the provider reaches, or "".
func (a *Account) ReadCurrent(provider *forecast.Provider) string {
	return getPlainText(Instance{Entry: &Entry{probes: a.probes}, GetInputs: provider.Config}.evaluateLive(provider, a.Current))
}

// FindStored returns the account that an instance shows, or "".
func (a *Account) FindStored(instance Instance) string {
	value, _ := a.Stored.Evaluate(instance.buildVariables()) // A failure shows no account.
	return getPlainText(value)
}

func getPlainText(value property.Value) string {
	if !value.IsString() || value.IsSecret() {
		return ""
	}
	return value.AsString()
}
