package driver

import (
	"errors"
	"strconv"
	"testing"

	"github.com/hashicorp/go-hclog"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/rules"
)

const (
	urnPrefix                 = "urn:pulumi:dev::test::"
	rootURN      resource.URN = urnPrefix + "pulumi:pulumi:Stack::test-dev"
	providerURN  resource.URN = urnPrefix + "pulumi:providers:aws::default"
	componentURN resource.URN = urnPrefix + "acme:index:Store::store"
	childURN     resource.URN = urnPrefix + "acme:index:Store$aws:s3/bucket:Bucket::child"
	bucketURN    resource.URN = urnPrefix + "aws:s3/bucket:Bucket::bucket"
	renamedURN   resource.URN = urnPrefix + "aws:s3/bucket:Bucket::renamed"
)

type program = []forecast.Declaration

var (
	root, provider   = forecast.Declaration{URN: rootURN}, forecast.Declaration{URN: providerURN}
	bucket           = forecast.Declaration{URN: bucketURN, Provider: providerURN}
	child            = forecast.Declaration{URN: childURN, Parent: componentURN, Provider: providerURN}
	component        = forecast.Declaration{URN: componentURN}
	unknownComponent = forecast.Declaration{
		URN: componentURN, Inputs: forecast.DecodedProperties(property.Map{}.Set("size", property.New(property.Computed))),
	}
	unchanged = program{root, provider, bucket, component, child}
)

// fakeEngine is every source of a run. Each child preview declares the next of its programs.
type fakeEngine struct {
	forecast.Client
	previews     []program
	result       PreviewResult
	err          error
	isInline     bool
	handover     *Handover
	previewCount int
	// codes are those of HOLDFAST_APPROVE. extraBucketCount is how many stored buckets no program declares.
	codes            config.Codes
	extraBucketCount int
	epilogue         string
	skipsPrompt      bool
	// extraRule is a team's own rule, if any.
	extraRule *rules.Rule
	// isStateLoaded is about the last run.
	isStateLoaded bool
}

func (f *fakeEngine) RunPreview(handler Handler) (PreviewResult, error) {
	var final []forecast.FinalResource
	for _, declaration := range f.previews[f.previewCount] {
		handler.Analyze(declaration)
		final = append(final, forecast.FinalResource{URN: declaration.URN})
	}
	if f.previewCount++; f.err == nil {
		handler.AnalyzeStack(final)
	}
	return f.result, f.err
}

func (f *fakeEngine) IsInline() bool                                  { return f.isInline }
func (f *fakeEngine) IsAwaited() bool                                 { return true }
func (f *fakeEngine) Save(handover Handover)                          { f.handover = &handover }
func (f *fakeEngine) GetClient(forecast.ProviderSpec) forecast.Client { return f }
func (f *fakeEngine) Add(enforcement.Decision)                        {}
func (f *fakeEngine) SetMode(forecast.Mode)                           {}
func (f *fakeEngine) Finish(bool)                                     {}
func (f *fakeEngine) Err() error                                      { return nil }

func (f *fakeEngine) Diff(forecast.DiffRequest) (forecast.DiffResult, error) {
	return forecast.DiffResult{}, nil
}

func (f *fakeEngine) Load() (Handover, bool) {
	if f.handover == nil {
		return Handover{}, false
	}
	return *f.handover, true
}

// runProgram returns the decisions that stop a run, and the resource at which they do. That is empty at the run's end.
func (f *fakeEngine) runProgram(t *testing.T, mode forecast.Mode, declarations program) (stops []enforcement.Decision, stoppedAt resource.URN) {
	t.Helper()
	pack := Pack{Name: "test", Rules: []*rules.Rule{rules.StatefulDeletion, rules.StatefulReplacement, rules.ProtectedReplacement}}
	if f.isStateLoaded = false; f.extraRule != nil {
		pack.Rules = append(pack.Rules, f.extraRule)
	}
	settings, err := config.Parse(pack.ListRules(), nil)
	require.NoError(t, err)
	reference := string(providerURN) + "::id"
	snapshot := &forecast.Snapshot{Entries: []forecast.Entry{
		{URN: rootURN},
		{URN: providerURN, Custom: true, ID: "id"},
		{URN: bucketURN, Custom: true, Provider: reference},
		{URN: componentURN},
		{URN: childURN, Custom: true, Parent: componentURN, Provider: reference},
	}}
	for index := range f.extraBucketCount {
		snapshot.Entries = append(snapshot.Entries, forecast.Entry{URN: bucketURN + resource.URN(strconv.Itoa(index)), Custom: true, Provider: reference})
	}
	run := NewRun(Options{
		Pack: pack, Settings: settings, Mode: mode, Providers: f, Recorder: f, Preflight: f, Handovers: f, Log: hclog.NewNullLogger(),
		Run: enforcement.Run{EnvironmentCodes: f.codes, CodeList: &enforcement.CodeList{Claim: func() bool { return true }}},
		LoadState: func() (*forecast.Snapshot, error) {
			f.isStateLoaded = true
			return snapshot, nil
		},
		SkipsPrompt:    f.skipsPrompt,
		ShareUsedCodes: func(used enforcement.UsedCodes) (enforcement.UsedCodes, bool) { return used, true },
	})
	addStops := func(response Response) {
		f.epilogue = response.Epilogue
		for _, decision := range response.Decisions {
			if decision.StopsRun() {
				stops = append(stops, decision)
			}
		}
	}
	var final []forecast.FinalResource
	for _, declaration := range declarations {
		if addStops(run.Analyze(declaration)); len(stops) > 0 {
			return stops, declaration.URN
		}
		final = append(final, forecast.FinalResource{URN: declaration.URN})
	}
	addStops(run.AnalyzeStack(final))
	return stops, ""
}

func TestPreflight(t *testing.T) {
	withoutBucket, withoutChild := program{root, provider, component, child}, program{root, provider, bucket, component}
	undecided := program{root, provider, bucket, unknownComponent}
	replaced := PreviewResult{Steps: map[resource.URN]forecast.Step{bucketURN: {Op: forecast.Replace, DeleteFirst: new(false)}}}
	protected := program{root, provider, {URN: bucketURN, Provider: providerURN, Protect: true}, component, child}
	renamed := forecast.Declaration{URN: renamedURN, Provider: providerURN}
	aliased := forecast.Declaration{URN: renamedURN, Provider: providerURN, Aliases: []resource.URN{bucketURN}}
	addExceptions := func(names ...string) PreviewResult {
		result := PreviewResult{Steps: replaced.Steps, Exceptions: map[Exception]bool{}}
		for _, name := range names {
			result.Exceptions[Exception{name, bucketURN}] = true
		}
		return result
	}
	for name, test := range map[string]struct {
		engine  fakeEngine
		program program
		// expectedStop is empty for an update that deploys.
		expectedStop resource.URN
		expectedText string
	}{
		"a safe update":   {fakeEngine{previews: []program{unchanged}}, unchanged, "", ""},
		"a deletion":      {fakeEngine{previews: []program{withoutBucket}}, withoutBucket, rootURN, "Resource: " + string(bucketURN) + "\nBucket \"bucket\" will be deleted"},
		"a hidden option": {fakeEngine{previews: []program{unchanged}, result: replaced}, unchanged, rootURN, "will be replaced"},
		"a failure":       {fakeEngine{previews: []program{{root}}, err: errors.New("no quota")}, unchanged, rootURN, "failed: no quota"},
		"an exception for the superseding rule": {
			fakeEngine{previews: []program{protected}, result: addExceptions("protected-replacement")}, protected, rootURN, "That loses",
		},
		"a might that comes true":  {fakeEngine{previews: []program{undecided, withoutChild}}, withoutChild, componentURN, `"child" will be deleted`},
		"a might that does not":    {fakeEngine{previews: []program{undecided, unchanged}}, unchanged, "", ""},
		"a might that stays one":   {fakeEngine{previews: []program{undecided, undecided}}, unchanged, componentURN, "A preview still cannot tell"},
		"a might in an inline run": {fakeEngine{previews: []program{undecided, undecided}, isInline: true}, unchanged, componentURN, "a second run will decide"},
		// By the second preview the state has the new URN, so the engine reports no alias.
		"a might after an alias": {
			fakeEngine{previews: []program{{root, provider, aliased, unknownComponent}, {root, provider, renamed, component, child}}},
			program{root, provider, aliased, component, child},
			"", "",
		},
	} {
		t.Run(name, func(t *testing.T) {
			stops, stoppedAt := test.engine.runProgram(t, forecast.Deploy, test.program)
			assert.Equal(t, test.expectedStop, stoppedAt)
			assert.Len(t, test.engine.previews, test.engine.previewCount)
			if test.expectedStop == "" {
				assert.Empty(t, stops)
			} else if assert.Len(t, stops, 1) {
				assert.Contains(t, stops[0].RenderDiagnostic(), test.expectedText)
			}
		})
	}
}

func TestAnUpdateRunsNoPreflightAfterAPreviewThatPassed(t *testing.T) {
	engine := &fakeEngine{}
	for _, mode := range []forecast.Mode{forecast.Preview, forecast.Deploy} {
		stops, _ := engine.runProgram(t, mode, unchanged)
		assert.Empty(t, stops)
	}
	assert.Zero(t, engine.previewCount)
}

// Only an exception that the pack does not know can start such an update.
func TestAnUpdateRunsAPreflightAfterAPreviewThatBlocked(t *testing.T) {
	removed := program{root, provider, component, child}
	engine := &fakeEngine{previews: []program{removed}}
	stops, _ := engine.runProgram(t, forecast.Preview, removed)
	require.Len(t, stops, 1)
	_, stoppedAt := engine.runProgram(t, forecast.Deploy, removed)
	assert.Equal(t, rootURN, stoppedAt)
}
