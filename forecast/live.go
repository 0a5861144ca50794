package forecast

import (
	"errors"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/props"
)

// ErrNoLiveAccess means that no request was sent, because it would not reach what the engine's provider reaches.
var ErrNoLiveAccess = errors.New("the provider's configuration or environment is not known")

func (p *Provider) hasLiveAccess() bool {
	return p != nil && p.stack.Mode != Audit && !p.stack.Options.HasUnknownEnvironment && !p.HasUnknownConfig() &&
		(p.stored == nil || !p.stored.entry.HasEncryptedSecrets)
}

// IsDynamicBridge reports a package from `pulumi package add terraform-provider`.
func (p *Provider) IsDynamicBridge() bool {
	return props.Text(p.Inputs(), "__internal", "name") == "terraform-provider"
}

// Prestart lets the start of the provider's copy overlap the engine's work. It is for a request at a later call.
func (p *Provider) Prestart() {
	if p.hasLiveAccess() && !p.stack.IsFinished() {
		p.getClient().Prestart()
	}
}

// Invoke calls a function of the provider. A nil provider fails.
func (p *Provider) Invoke(function tokens.ModuleMember, arguments property.Map) (property.Map, error) {
	if !p.hasLiveAccess() {
		return property.Map{}, ErrNoLiveAccess
	}
	return p.getClient().Invoke(function, arguments)
}

// ReadObject returns the outputs that a refresh would give a resource with that ID and state. They are empty if there is no object.
func (p *Provider) ReadObject(typ tokens.Type, name string, id resource.ID, state property.Map) (property.Map, error) {
	if !p.hasLiveAccess() {
		return property.Map{}, ErrNoLiveAccess
	}
	// A Terraform provider finds no object unless the outputs have the ID.
	idKey := "id"
	if p.IsDynamicBridge() {
		idKey = getDynamicIDKey(typ)
	}
	urn, outputs := resource.NewURN(p.URN.Stack(), p.URN.Project(), "", typ, name), state.Set(idKey, property.New(string(id)))
	result, err := p.getClient().Read(ReadRequest{URN: urn, ID: id, Inputs: state, Outputs: outputs})
	if err != nil || result.NotFound {
		return property.Map{}, err
	}
	return result.Outputs, nil
}

// ReadRefreshedOutputs returns the outputs that the engine diffs against. They are empty if its refresh finds no object.
func (s *Stored) ReadRefreshedOutputs() (property.Map, error) {
	if !s.stack.IsRefreshEnabled() {
		return s.Outputs(), nil
	}
	reader := s.Provider
	if s.Successor != nil {
		reader = s.Successor.getReader()
	}
	if !reader.hasLiveAccess() {
		return property.Map{}, ErrNoLiveAccess
	}
	live, err := s.readLive(reader)
	if live == nil {
		return property.Map{}, err
	}
	return live.Outputs(), nil
}

// Consumers are the other stacks of the backend that have a StackReference to this one.
type Consumers struct {
	// States are by stack name. Their secrets are encrypted.
	States map[string]*Snapshot
	// UnreadCount is the number of stacks that could not be read in time. Err is set if they could not be listed.
	UnreadCount int
	Err         error
}

// FindConsumers reads every other stack of the backend, once in a run.
func (s *Stack) FindConsumers() Consumers {
	if s.sources.FindConsumers == nil {
		return Consumers{}
	}
	return s.sources.FindConsumers()
}
