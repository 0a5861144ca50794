package driver

import (
	"errors"
	"slices"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/rules"
)

func TestPreflight(t *testing.T) {
	withoutBucket, withoutChild := program{root, provider, component, child}, program{root, provider, bucket, component}
	undecided := program{root, provider, bucket, unknownComponent}
	replaced := PreviewResult{Steps: map[resource.URN]forecast.Step{bucketURN: {Op: forecast.Replace, DeleteFirst: new(false)}}}
	protected := program{root, provider, {URN: bucketURN, Provider: providerURN, Protect: true, Inputs: bucket.Inputs}, component, child}
	renamed := forecast.Declaration{URN: renamedURN, Inputs: bucket.Inputs, Provider: providerURN}
	aliased := forecast.Declaration{URN: renamedURN, Inputs: bucket.Inputs, Provider: providerURN, Aliases: []resource.URN{bucketURN}}
	renamedBucket := program{root, provider, withInputs(bucket, "name", property.New("b")), component, child}
	advisory := config.Entry{Level: apitype.Advisory}
	advisoryLevels := map[string]config.Entry{"stateful-deletion": advisory, "stateful-replacement": advisory, "protected-replacement": advisory}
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
		"a replacement":                    {fakeEngine{previews: []program{renamedBucket}}, renamedBucket, rootURN, `name changed ("a" → "b")`},
		"a replacement in the update only": {fakeEngine{previews: []program{unchanged}}, renamedBucket, bucketURN, "will be replaced"},
		"a deletion that an exclusion of the preflight hides": {
			fakeEngine{previews: []program{withoutBucket}, result: PreviewResult{IsPartial: true, Final: []forecast.FinalResource{{URN: bucketURN}}}},
			withoutBucket, rootURN, "will be deleted",
		},
		"no mandatory rule":        {fakeEngine{levels: advisoryLevels}, withoutBucket, "", ""},
		"a might that comes true":  {fakeEngine{previews: []program{undecided, withoutChild}}, withoutChild, componentURN, `"child" will be deleted`},
		"a might that does not":    {fakeEngine{previews: []program{undecided, unchanged}}, unchanged, "", ""},
		"a might that stays one":   {fakeEngine{previews: []program{undecided, undecided}}, unchanged, componentURN, "A preview still cannot tell"},
		"a might in an inline run": {fakeEngine{previews: []program{undecided}, isInline: true}, unchanged, componentURN, "a second run will decide"},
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

func TestAnUpdateRunsAPreflightIfTheStateChangedAfterItsPreview(t *testing.T) {
	engine := &fakeEngine{previews: []program{unchanged}}
	stops, _ := engine.runProgram(t, forecast.Preview, unchanged)
	require.Empty(t, stops)
	engine.extraBucketCount = 1
	stops, stoppedAt := engine.runProgram(t, forecast.Deploy, unchanged)
	require.Len(t, stops, 1)
	assert.Equal(t, rootURN, stoppedAt)
	assert.Contains(t, stops[0].Render(), `"bucket0" will be deleted`)
}

func TestAFindingStopsARefreshAlsoAfterAPreviewThatPassed(t *testing.T) {
	engine := &fakeEngine{previews: []program{unchanged}, hasRefresh: true}
	engine.extraRule = &rules.Rule{Name: "own", Level: apitype.Mandatory, StopsRefresh: true, Stack: func(p *rules.Pass) {
		if engine.extraBucketCount > 0 {
			p.Report(rules.Finding{Certainty: rules.Will, Headline: "Another cluster"})
		}
	}}
	stops, _ := engine.runProgram(t, forecast.Preview, unchanged)
	require.Empty(t, stops)
	engine.extraBucketCount = 1
	_, err := engine.startSession(t, forecast.Deploy)
	require.ErrorContains(t, err, "own: Another cluster")
}

func TestAnUpdateFailsIfItDeclaresLessThanItsPreview(t *testing.T) {
	engine := &fakeEngine{}
	stops, _ := engine.runProgram(t, forecast.Preview, unchanged)
	require.Empty(t, stops)
	stops, _ = engine.runProgram(t, forecast.Deploy, program{root, provider, component, child})
	require.Len(t, stops, 1)
	assert.Contains(t, stops[0].Render(), `"bucket" was deleted`)
}

func TestNoLevelLetsAnUnrepeatableProgramStart(t *testing.T) {
	engine := &fakeEngine{
		previews: []program{unchanged}, err: ErrUnrepeatable, isInline: true,
		levels: map[string]config.Entry{"forecast-unavailable": {Level: apitype.Advisory}},
	}
	_, err := engine.startSession(t, forecast.Deploy)
	require.ErrorIs(t, err, ErrUnrepeatable)
	require.Len(t, engine.recorded, 1)
	assert.Equal(t, enforcement.Blocked, engine.recorded[0].Status)
}

func TestABlockedUpdateBlocksEveryCall(t *testing.T) {
	session, err := (&fakeEngine{previews: []program{{root, provider, component, child}}}).startSession(t, forecast.Deploy)
	require.NoError(t, err)
	for _, response := range []Response{session.Analyze(root), session.Analyze(provider), session.AnalyzeStack(nil)} {
		assert.True(t, slices.ContainsFunc(response.Decisions, enforcement.Decision.StopsRun))
	}
}

func TestAProviderIsAskedOnceInAllEvaluations(t *testing.T) {
	resized := program{root, provider, withInputs(bucket, "size", property.New(2.0)), component, child}
	engine := &fakeEngine{previews: []program{resized}}
	stops, _ := engine.runProgram(t, forecast.Deploy, resized)
	require.Empty(t, stops)
	assert.Equal(t, 2, engine.diffCount, "diffs: one for each bucket")
}

// newTopicEngine adds a topic, and a policy that its delete-first replacement deletes. Neither is guarded.
func newTopicEngine(previews ...program) *fakeEngine {
	inputs := forecast.DecodedProperties(storedInputs)
	return &fakeEngine{previews: previews, extraEntries: []forecast.Entry{
		{URN: topicURN, Custom: true, Provider: providerReference, Inputs: inputs},
		{URN: policyURN, Custom: true, Provider: providerReference, Inputs: inputs, PropertyDependencies: map[string][]resource.URN{"name": {topicURN}}},
	}}
}

var (
	topic  = forecast.Declaration{URN: topicURN, Provider: providerURN, Inputs: bucket.Inputs}
	policy = forecast.Declaration{URN: policyURN, Provider: providerURN, Inputs: bucket.Inputs}
)

func TestAStopWaitsForADeleteFirstReplacementAndNamesItsCasualties(t *testing.T) {
	movedTopic := withInputs(topic, "zone", property.New("b"))
	engine := newTopicEngine(program{root, provider, movedTopic, bucket, policy, component, child})
	stops, stoppedAt := engine.runProgram(t, forecast.Deploy, program{root, provider, movedTopic, withInputs(bucket, "name", property.New("b"))})
	require.Len(t, stops, 1)
	assert.Equal(t, bucketURN, stoppedAt)
	assert.Equal(t, []resource.URN{topicURN}, engine.awaitedSteps)
	assert.Contains(t, stops[0].Render(), "pulumi up --target "+string(policyURN))
}

func TestAFailedForecastBlocksOnlyIfAMandatoryRuleNeedsIt(t *testing.T) {
	declarations := append(slices.Clone(unchanged), withInputs(topic, "invalid", property.New(true)), policy)
	for _, mode := range []forecast.Mode{forecast.Preview, forecast.Deploy} {
		for level, expected := range map[apitype.EnforcementLevel]enforcement.Status{apitype.Advisory: enforcement.Advisory, apitype.Mandatory: enforcement.Blocked} {
			engine := newTopicEngine(declarations)
			engine.extraRule = &rules.Rule{Name: "own", Level: level, Resource: func(_ *rules.Pass, c *forecast.Change) { c.Outcome() }}
			engine.runProgram(t, mode, declarations)
			require.Len(t, engine.recorded, 1, level)
			decision := engine.recorded[0]
			assert.Equal(t, expected, decision.Status)
			assert.Equal(t, rules.ForecastUnavailable, decision.Rule)
			assert.False(t, engine.isComplete)
			assert.Contains(t, decision.RenderDiagnostic(), "HUNTER2")
			assert.NotContains(t, decision.Render(), "HUNTER2", "the message of the reports")
		}
	}
}

// The forecast caches the failure when the advisory rule asks, which must not hide it from the mandatory one.
func TestAFailureBlocksIfAnAdvisoryRuleMetItFirst(t *testing.T) {
	engine := newTopicEngine()
	engine.extraRule = &rules.Rule{Name: "own", Level: apitype.Mandatory, Stack: func(p *rules.Pass) { p.Stack.FindChange(bucketURN).Outcome() }}
	engine.levels = map[string]config.Entry{"stateful-replacement": {Level: apitype.Advisory}}
	stops, _ := engine.runProgram(t, forecast.Preview, program{root, provider, withInputs(bucket, "invalid", property.New(true)), component, child})
	require.Len(t, stops, 1)
	assert.Equal(t, rules.ForecastUnavailable, stops[0].Rule)
}
