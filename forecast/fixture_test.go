package forecast_test

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

type (
	entries      = []forecast.Entry
	declarations = []forecast.Declaration
)

// buildURN derives a resource's type from the prefix of its name.
func buildURN(name string) resource.URN {
	typ := tokens.Type("test:index:Resource")
	switch {
	case strings.HasPrefix(name, "provider"), name == "default":
		typ = "pulumi:providers:test"
	case strings.HasPrefix(name, "builtin"):
		typ = "pulumi:providers:pulumi"
	case strings.HasPrefix(name, "component"):
		typ = "test:index:Component"
	case name == "account":
		typ = "azure-native:storage:StorageAccount"
	case name == "stack":
		typ = resource.RootStackType
	}
	return resource.NewURN("dev", "project", "", typ, name)
}

func buildURNs(names ...string) (urns []resource.URN) {
	for _, name := range names {
		urns = append(urns, buildURN(name))
	}
	return urns
}

func buildFlag(names ...string) (values []string) {
	for _, name := range names {
		values = append(values, string(buildURN(name)))
	}
	return values
}

func buildReference(provider string) string {
	return string(buildURN(provider)) + "::" + provider + "-id"
}

func needsProvider(urn resource.URN) bool {
	return urn.Type() == "test:index:Resource" || urn.Name() == "account"
}

func parseProperties(text string) forecast.DecodedProperties {
	values, err := ruletest.ParseProperties(text)
	if err != nil {
		panic(err)
	}
	return forecast.DecodedProperties(values)
}

// buildEntry completes base, if one is given, to an entry that uses the provider named "provider".
func buildEntry(name, inputs string, base ...forecast.Entry) forecast.Entry {
	entry := append(base, forecast.Entry{})[0]
	entry.URN, entry.ID, entry.Inputs = buildURN(name), cmp.Or(entry.ID, resource.ID(name+"-id")), parseProperties(inputs)
	entry.Custom = !strings.HasPrefix(name, "component") && name != "stack"
	if needsProvider(entry.URN) {
		entry.Provider = cmp.Or(entry.Provider, buildReference("provider"))
	}
	return entry
}

// buildDependent returns an entry whose input key has the value "a", which comes from source.
func buildDependent(name, key, source string, base ...forecast.Entry) forecast.Entry {
	entry := buildEntry(name, key+": a", base...)
	entry.PropertyDependencies = map[string][]resource.URN{key: buildURNs(source)}
	return entry
}

func buildDeclaration(name, inputs string, base ...forecast.Declaration) forecast.Declaration {
	declaration := append(base, forecast.Declaration{})[0]
	declaration.URN, declaration.Inputs = buildURN(name), parseProperties(inputs)
	if needsProvider(declaration.URN) {
		declaration.Provider = cmp.Or(declaration.Provider, buildURN("provider"))
	}
	return declaration
}

var errProvider = errors.New("the provider failed")

// fakeProvider replaces create-first for the input "name" and delete-first for "zone", fails for "invalid", and updates
// for any other. A provider resource is replaced for "region".
type fakeProvider struct {
	// diffResult overrides the response to Diff.
	diffResult *forecast.DiffResult
	// liveInputs holds what Read returns, by ID, where it differs from the state. Empty text is a missing object.
	liveInputs       map[resource.ID]string
	diffErr, readErr error

	diffRequests, configRequests []forecast.DiffRequest
	readSpecs                    []forecast.ProviderSpec
}

func (p *fakeProvider) GetClient(spec forecast.ProviderSpec) forecast.Client {
	return fakeClient{p, spec}
}

type fakeClient struct {
	*fakeProvider
	spec forecast.ProviderSpec
}

func (fakeClient) Invoke(tokens.ModuleMember, property.Map) (property.Map, error) {
	return property.Map{}, errors.ErrUnsupported
}

func (fakeClient) Prestart() {}

func (fakeClient) FindVersion() (semver.Version, bool) { return semver.MustParse("9.0.0"), true }

func (c fakeClient) Diff(request forecast.DiffRequest) (forecast.DiffResult, error) {
	c.diffRequests = append(c.diffRequests, request)
	switch {
	case c.diffErr != nil:
		return forecast.DiffResult{}, c.diffErr
	case c.diffResult != nil:
		return *c.diffResult, nil
	}
	return computeDiff(request, "name", "zone")
}

func (c fakeClient) DiffConfig(request forecast.DiffRequest) (forecast.DiffResult, error) {
	c.configRequests = append(c.configRequests, request)
	return computeDiff(request, "region")
}

func computeDiff(request forecast.DiffRequest, replacingKeys ...string) (forecast.DiffResult, error) {
	if props.IsSet(request.NewInputs, "invalid") {
		return forecast.DiffResult{}, errors.New("invalid inputs for " + request.URN.Name())
	}
	result := forecast.DiffResult{Status: forecast.DiffNone, ChangedPaths: props.ListChangedKeys(request.OldInputs, request.NewInputs)}
	for _, key := range result.ChangedPaths {
		result.Status = forecast.DiffSome
		if slices.Contains(replacingKeys, key) {
			result.ReplacingPaths = append(result.ReplacingPaths, key)
		}
	}
	result.DeleteBeforeReplace = slices.Contains(result.ReplacingPaths, "zone")
	return result, nil
}

func (c fakeClient) Read(request forecast.ReadRequest) (forecast.ReadResult, error) {
	c.readSpecs = append(c.readSpecs, c.spec)
	result := forecast.ReadResult{ID: request.ID, Inputs: request.Inputs, Outputs: request.Outputs}
	if inputs, hasDrifted := c.liveInputs[request.ID]; hasDrifted {
		result.Inputs, result.NotFound = property.Map(parseProperties(inputs)), inputs == ""
	}
	return result, c.readErr
}

// scenario is one run. Its state and its program each start with a provider named "provider", unless they have one.
type scenario struct {
	mode     forecast.Mode
	options  forecast.RunOptions
	state    entries
	program  declarations
	guarded  []string
	provider fakeProvider
	traits   forecast.Traits
}

var errDecryption = errors.New("incorrect passphrase")

func (s *scenario) buildStack() *forecast.Stack { return s.buildPlannedStack(forecast.Plan{}) }

func (s *scenario) buildPlannedStack(plan forecast.Plan) *forecast.Stack {
	return s.declareAll(buildEvidence(plan))
}

// buildEvidence leaves a preview nothing to assume or to infer.
func buildEvidence(plan forecast.Plan) forecast.Evidence {
	return forecast.Evidence{Outputs: forecast.IndexOutputs(nil), Plan: plan, Source: forecast.EngineEvents}
}

func (s *scenario) declareAll(evidence forecast.Evidence) *forecast.Stack {
	stack := s.loadState(evidence)
	for _, declaration := range s.listDeclarations() {
		stack.Declare(declaration)
	}
	return stack
}

func (s *scenario) loadState(evidence forecast.Evidence) *forecast.Stack {
	state := s.state
	if !slices.ContainsFunc(state, func(e forecast.Entry) bool { return e.URN == buildURN("provider") }) {
		state = append(entries{buildEntry("provider", "region: a")}, state...)
	}
	evidence.Snapshot = &forecast.Snapshot{Entries: state, DecryptionError: errDecryption}
	return forecast.NewStack(s.mode, s.options, evidence, forecast.Sources{
		Providers: &s.provider, GetTraits: func(tokens.Type) forecast.Traits { return s.traits },
		IsGuarded: func(stored *forecast.Stored) bool { return slices.Contains(s.guarded, stored.Name()) },
	})
}

func (s *scenario) listDeclarations() declarations {
	if slices.ContainsFunc(s.program, func(d forecast.Declaration) bool { return d.URN == buildURN("provider") }) {
		return s.program
	}
	return append(declarations{buildDeclaration("provider", "region: a")}, s.program...)
}

// buildEdit returns a run in which the inputs of the resource "db" change.
func buildEdit(before, after string, base ...forecast.Entry) scenario {
	return scenario{state: entries{buildEntry("db", before, base...)}, program: declarations{buildDeclaration("db", after)}}
}

func enableRefresh() bool { return true }

func findChange(stack *forecast.Stack, name string) *forecast.Change {
	return stack.FindChange(buildURN(name))
}

func findStored(stack *forecast.Stack, name string) *forecast.Stored {
	return stack.Stored()[slices.IndexFunc(stack.Stored(), func(s *forecast.Stored) bool { return s.Name() == name })]
}

func listNames[T interface{ Name() string }](resources []T) (names []string) {
	for _, r := range resources {
		names = append(names, r.Name())
	}
	return names
}

// summary is a [forecast.Outcome] that can be compared across runs.
type summary struct {
	Op          forecast.Operation
	Cause       forecast.Cause
	Doubt       forecast.Doubt
	DeleteFirst bool
	// Paths is separated by commas.
	Paths, Root, Option string
}

func summarizeOutcome(outcome forecast.Outcome) summary {
	s := summary{Op: outcome.Op, Cause: outcome.Cause, Doubt: outcome.Doubt, DeleteFirst: outcome.DeleteFirst, Option: outcome.Option}
	var paths []string
	for _, field := range outcome.Fields {
		paths = append(paths, field.Path)
	}
	s.Paths = strings.Join(paths, ",")
	if outcome.Root != nil {
		s.Root = outcome.Root.Name()
	}
	return s
}

// outcomeCases each check the outcome of the resource "db".
type outcomeCases map[string]struct {
	run      scenario
	expected summary
}

func checkOutcomes(t *testing.T, cases outcomeCases) {
	t.Helper()
	for name, test := range cases {
		t.Run(name, func(t *testing.T) {
			stack := test.run.buildStack()
			assert.Equal(t, test.expected, summarizeOutcome(findChange(stack, "db").Outcome()))
			assert.Empty(t, stack.Failures())
		})
	}
}
