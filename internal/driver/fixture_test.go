package driver

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"testing"

	"github.com/hashicorp/go-hclog"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/props"
	"github.com/holdfast-policy/holdfast/rules"
)

const (
	urnPrefix                      = "urn:pulumi:dev::test::"
	rootURN           resource.URN = urnPrefix + "pulumi:pulumi:Stack::test-dev"
	providerURN       resource.URN = urnPrefix + "pulumi:providers:aws::default"
	componentURN      resource.URN = urnPrefix + "acme:index:Store::store"
	childURN          resource.URN = urnPrefix + "acme:index:Store$aws:s3/bucket:Bucket::child"
	bucketURN         resource.URN = urnPrefix + "aws:s3/bucket:Bucket::bucket"
	renamedURN        resource.URN = urnPrefix + "aws:s3/bucket:Bucket::renamed"
	topicURN          resource.URN = urnPrefix + "aws:ses/topic:Topic::topic"
	policyURN         resource.URN = urnPrefix + "aws:iam/policy:Policy::policy"
	providerReference              = string(providerURN) + "::id"
)

type program = []forecast.Declaration

var (
	storedInputs     = property.Map{}.Set("name", property.New("a")).Set("zone", property.New("a"))
	root, provider   = forecast.Declaration{URN: rootURN}, forecast.Declaration{URN: providerURN}
	bucket           = forecast.Declaration{URN: bucketURN, Provider: providerURN, Inputs: forecast.DecodedProperties(storedInputs)}
	child            = forecast.Declaration{URN: childURN, Parent: componentURN, Provider: providerURN}
	component        = forecast.Declaration{URN: componentURN}
	unknownComponent = forecast.Declaration{
		URN: componentURN, Inputs: forecast.DecodedProperties(property.Map{}.Set("size", property.New(property.Computed))),
	}
	unchanged = program{root, provider, bucket, component, child}
)

func withInputs(declaration forecast.Declaration, key string, value property.Value) forecast.Declaration {
	declaration.Inputs = forecast.DecodedProperties(storedInputs.Set(key, value))
	return declaration
}

// fakeEngine is every source of a run. Each child preview declares the next of its programs. Its provider replaces a
// resource for the input "name", deletes it first for "zone", and fails for "invalid".
type fakeEngine struct {
	forecast.Client
	previews             []program
	result               PreviewResult
	err                  error
	isInline, hasRefresh bool
	summary              *PreviewSummary
	previewCount         int
	// codes are those of HOLDFAST_APPROVE. extraBucketCount is how many stored buckets no program declares.
	codes            config.Codes
	extraBucketCount int
	extraEntries     []forecast.Entry
	levels           map[string]config.Entry
	// proxy is set under the wrapper.
	proxy *fakeProxy
	// extraRule is a team's own rule, if any.
	extraRule *rules.Rule

	epilogue     string
	diffCount    int
	recorded     []enforcement.Decision
	isComplete   bool
	awaitedSteps []resource.URN
}

func (f *fakeEngine) RunPreview(newSession func() Session) (PreviewResult, error) {
	result := PreviewResult{Declarations: f.previews[f.previewCount], Steps: map[resource.URN]forecast.Step{}, Exceptions: map[Exception]bool{}}
	maps.Copy(result.Steps, f.result.Steps)
	maps.Copy(result.Exceptions, f.result.Exceptions)
	result.IsPartial, result.Final = f.result.IsPartial, slices.Clone(f.result.Final)
	for _, declaration := range result.Declarations {
		result.Final = append(result.Final, forecast.FinalResource{URN: declaration.URN})
	}
	if f.previewCount++; newSession != nil {
		session := newSession()
		for _, declaration := range result.Declarations {
			session.Analyze(declaration)
		}
		if f.err == nil {
			session.AnalyzeStack(result.Final)
		}
	}
	return result, f.err
}

func (f *fakeEngine) IsInline() bool                                  { return f.isInline }
func (f *fakeEngine) GetClient(forecast.ProviderSpec) forecast.Client { return f }
func (f *fakeEngine) Add(decision enforcement.Decision)               { f.recorded = append(f.recorded, decision) }
func (f *fakeEngine) SetMode(forecast.Mode)                           {}
func (f *fakeEngine) Finish(isComplete bool)                          { f.isComplete = isComplete }
func (f *fakeEngine) Err() error                                      { return nil }

func (*fakeEngine) Prestart() {}

func (*fakeEngine) Invoke(tokens.ModuleMember, property.Map) (property.Map, error) {
	return property.Map{}, errors.ErrUnsupported
}

func (f *fakeEngine) Diff(request forecast.DiffRequest) (forecast.DiffResult, error) {
	f.diffCount++
	changed := props.ListChangedKeys(request.OldInputs, request.NewInputs)
	if slices.Contains(changed, "invalid") {
		return forecast.DiffResult{}, forecast.OutputError{Err: errors.New("provider RPC failed"), Output: "HUNTER2 is invalid"}
	}
	result := forecast.DiffResult{ChangedPaths: changed, DeleteBeforeReplace: slices.Contains(changed, "zone")}
	result.ReplacingPaths = sliceutil.Filter(changed, func(key string) bool { return key == "name" || key == "zone" })
	return result, nil
}

func (f *fakeEngine) Read(request forecast.ReadRequest) (forecast.ReadResult, error) {
	return forecast.ReadResult{ID: request.ID, Inputs: request.Inputs, Outputs: request.Outputs}, nil
}

func (f *fakeEngine) buildSnapshot() *forecast.Snapshot {
	inputs := forecast.DecodedProperties(storedInputs)
	snapshot := &forecast.Snapshot{Entries: slices.Concat([]forecast.Entry{
		{URN: rootURN},
		{URN: providerURN, Custom: true, ID: "id"},
		{URN: bucketURN, Custom: true, Provider: providerReference, Inputs: inputs},
		{URN: componentURN},
		{URN: childURN, Custom: true, Parent: componentURN, Provider: providerReference},
	}, f.extraEntries)}
	for index := range f.extraBucketCount {
		snapshot.Entries = append(snapshot.Entries, forecast.Entry{URN: bucketURN + resource.URN(strconv.Itoa(index)), Custom: true, Provider: providerReference})
	}
	snapshot.Digest = strconv.Itoa(len(snapshot.Entries))
	return snapshot
}

func (f *fakeEngine) startSession(t *testing.T, mode forecast.Mode) (Session, error) {
	t.Helper()
	options := f.buildOptions(t, mode)
	if options.RunOptions.HasLastCheck && mode == forecast.Deploy {
		options.Program, options.ReadCurrentState = f.proxy, f.proxy.readState
	}
	return Start(options)
}

func (f *fakeEngine) buildOptions(t *testing.T, mode forecast.Mode) Options {
	t.Helper()
	pack := Pack{Name: "test", Rules: []*rules.Rule{rules.StatefulDeletion, rules.StatefulReplacement, rules.ProtectedReplacement}}
	if f.recorded = nil; f.extraRule != nil {
		pack.Rules = append(pack.Rules, f.extraRule)
	}
	settings, err := config.Parse(pack.ListRules(), f.levels)
	require.NoError(t, err)
	snapshot := f.buildSnapshot()
	return Options{
		Pack: pack, Settings: settings, Mode: mode, Providers: f, Recorder: f, Preflight: f, Log: hclog.NewNullLogger(),
		Run:        enforcement.Run{EnvironmentCodes: f.codes},
		RunOptions: forecast.RunOptions{IsRefreshEnabled: func() bool { return f.hasRefresh }, HasLastCheck: f.proxy != nil, CanDeclareInApply: func() bool { return true }},
		LoadState:  func() (*forecast.Snapshot, error) { return snapshot, nil },
		Summary:    f.summary, SaveSummary: func(summary PreviewSummary) { f.summary = &summary },
		WaitForSteps: func(modifiedBefore map[resource.URN]string) {
			f.awaitedSteps = slices.AppendSeq(f.awaitedSteps, maps.Keys(modifiedBefore))
		},
		ShareUsedCodes: func(used enforcement.UsedCodes) (enforcement.UsedCodes, bool) { return used, true },
	}
}

// runProgram returns the decisions that stop a run, and the resource at which they do. That is empty at the run's end.
func (f *fakeEngine) runProgram(t *testing.T, mode forecast.Mode, declarations program) (stops []enforcement.Decision, stoppedAt resource.URN) {
	t.Helper()
	session, err := f.startSession(t, mode)
	require.NoError(t, err)
	addStops := func(response Response) {
		f.epilogue, stops = response.Epilogue, append(stops, sliceutil.Filter(response.Decisions, enforcement.Decision.StopsRun)...)
	}
	var final []forecast.FinalResource
	if f.proxy != nil && mode == forecast.Deploy {
		declarations = append(slices.Clone(declarations), forecast.Declaration{URN: lastCheckURN})
	}
	for _, declaration := range declarations {
		if addStops(session.Analyze(declaration)); len(stops) > 0 {
			return stops, declaration.URN
		}
		final = append(final, forecast.FinalResource{URN: declaration.URN})
	}
	addStops(session.AnalyzeStack(final))
	return stops, ""
}
