package driver

import (
	"errors"
	"regexp"
	"slices"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/rules"
)

const lastCheckURN resource.URN = urnPrefix + LastCheckType + "::last-check"

// fakeProxy has seen every resource with no option, unless options has another value for it.
type fakeProxy struct {
	options map[resource.URN]*forecast.HiddenOptions
	skipped []resource.URN
	// marked are the resources that the update has replaced.
	marked   []resource.URN
	stateErr error
}

func (p *fakeProxy) FindOptions(urn resource.URN) *forecast.HiddenOptions {
	if options, isSet := p.options[urn]; isSet {
		return options
	}
	return &forecast.HiddenOptions{}
}

func (p *fakeProxy) ListURNs() []resource.URN { return p.skipped }

func (p *fakeProxy) readState() (*forecast.Snapshot, error) {
	snapshot := &forecast.Snapshot{}
	for _, urn := range p.marked {
		snapshot.Entries = append(snapshot.Entries, forecast.Entry{URN: urn, Delete: true})
	}
	return snapshot, p.stateErr
}

// No case has a child preview, so running one would panic.
func TestLastCheck(t *testing.T) {
	withoutBucket := program{root, provider, component, child}
	resized := program{root, provider, withInputs(bucket, "size", property.New(2.0)), component, child}
	setOptions := func(options *forecast.HiddenOptions) map[resource.URN]*forecast.HiddenOptions {
		return map[resource.URN]*forecast.HiddenOptions{bucketURN: options}
	}
	for name, test := range map[string]struct {
		proxy        fakeProxy
		program      program
		expectedStop resource.URN
		expectedText string
	}{
		"no change":                 {program: unchanged},
		"a deletion":                {fakeProxy{}, withoutBucket, lastCheckURN, `Bucket "bucket" will be deleted`},
		"an empty component":        {fakeProxy{}, program{root, provider, bucket, component}, lastCheckURN, `Bucket "child" will be deleted`},
		"a skipped resource":        {proxy: fakeProxy{skipped: []resource.URN{bucketURN}}, program: withoutBucket},
		"replaceOnChanges":          {fakeProxy{options: setOptions(&forecast.HiddenOptions{ReplaceOnChanges: []string{"size"}})}, resized, bucketURN, "will be replaced"},
		"replaceOnChanges, no diff": {proxy: fakeProxy{options: setOptions(&forecast.HiddenOptions{ReplaceOnChanges: []string{"zone"}})}, program: resized},
		"another import":            {fakeProxy{options: setOptions(&forecast.HiddenOptions{ImportID: "other"})}, unchanged, bucketURN, "will be replaced"},
		"a first trigger":           {proxy: fakeProxy{options: setOptions(&forecast.HiddenOptions{ReplacementTrigger: property.New("a")})}, program: unchanged},
		"an unseen update":          {proxy: fakeProxy{options: setOptions(nil)}, program: resized},
		"an unseen replacement":     {fakeProxy{options: setOptions(nil), marked: []resource.URN{bucketURN}}, resized, lastCheckURN, "will be replaced"},
		"an unreadable state":       {fakeProxy{options: setOptions(nil), stateErr: errors.New("no quota")}, resized, lastCheckURN, "no quota"},
	} {
		t.Run(name, func(t *testing.T) {
			stops, stoppedAt := (&fakeEngine{isInline: true, proxy: &test.proxy}).runProgram(t, forecast.Deploy, test.program)
			assert.Equal(t, test.expectedStop, stoppedAt)
			if test.expectedStop == "" {
				assert.Empty(t, stops)
			} else if assert.Len(t, stops, 1) {
				assert.Contains(t, stops[0].RenderDiagnostic(), test.expectedText)
			}
		})
	}
}

func TestOnlyALastCheckLetsTheRootPassBeforeTheStateIsRead(t *testing.T) {
	denyRoot := &rules.Rule{Name: "deny-root", Summary: "Denies the root.", Level: rules.StatefulDeletion.Level, Resource: func(p *rules.Pass, c *forecast.Change) {
		if c.URN == rootURN {
			p.Report(rules.Finding{Headline: "The root is denied"})
		}
	}}
	for name, test := range map[string]struct {
		engine       *fakeEngine
		program      program
		expectedStop resource.URN
	}{
		"a finding on the root":           {&fakeEngine{isInline: true, proxy: &fakeProxy{}, extraRule: denyRoot}, unchanged, providerURN},
		"nothing but the root":            {&fakeEngine{isInline: true, proxy: &fakeProxy{}}, program{root}, lastCheckURN},
		"the pack alone":                  {&fakeEngine{summary: &PreviewSummary{}, previews: []program{{root}}}, program{root}, rootURN},
		"the wrapper and a stale summary": {&fakeEngine{summary: &PreviewSummary{}, previews: []program{{root}}, proxy: &fakeProxy{}}, program{root}, lastCheckURN},
	} {
		_, stoppedAt := test.engine.runProgram(t, forecast.Deploy, test.program)
		assert.Equal(t, test.expectedStop, stoppedAt, name)
	}
}

func TestAPreviewLeavesADeletionAfterAnUnknownOutputToTheLastCheck(t *testing.T) {
	const lateURN = bucketURN + "0"
	movedTopic := slices.Concat(unchanged, program{withInputs(topic, "name", property.New("b")), policy})
	for name, test := range map[string]struct {
		proxy     *fakeProxy
		program   program
		isCertain bool
	}{
		"under the wrapper":     {&fakeProxy{}, movedTopic, false},
		"with the pack alone":   {nil, movedTopic, true},
		"with no unknown value": {&fakeProxy{}, slices.Concat(unchanged, program{topic, policy}), true},
	} {
		engine := newTopicEngine()
		engine.proxy, engine.extraBucketCount = test.proxy, 1
		stops, _ := engine.runProgram(t, forecast.Preview, test.program)
		require.Len(t, engine.recorded, 1, name)
		assert.Equal(t, lateURN, engine.recorded[0].URN, name)
		if assert.Equal(t, test.isCertain, len(stops) > 0, name); !test.isCertain {
			assert.Contains(t, engine.recorded[0].Render(), `might be deleted: the program did not declare it, as happens inside apply while an output of Topic "topic"`)
			_, stoppedAt := engine.runProgram(t, forecast.Deploy, test.program)
			assert.Equal(t, lastCheckURN, stoppedAt)
		}
	}
}

var batchCode = regexp.MustCompile(`\bhu\w{8}\b`)

func TestTheLastCheckAcceptsTheCodeThatItPrintsForManyDeletions(t *testing.T) {
	engine := &fakeEngine{previews: []program{unchanged, unchanged}, proxy: &fakeProxy{}, extraBucketCount: 9}
	engine.levels = map[string]config.Entry{"forecast-unavailable": {Options: map[string]any{"preflight": false}}}
	_, stoppedAt := engine.runProgram(t, forecast.Deploy, unchanged)
	require.Equal(t, lastCheckURN, stoppedAt)
	engine.codes = config.Codes{batchCode.FindString(engine.epilogue)}
	stops, _ := engine.runProgram(t, forecast.Deploy, unchanged)
	assert.Empty(t, stops)
	assert.Len(t, engine.recorded, 9)
	assert.True(t, engine.isComplete)
}

func TestCheckDestroy(t *testing.T) {
	engine := &fakeEngine{extraRule: rules.MassDeletion, extraBucketCount: 10}
	checkDestroy := func(targets ...string) Response {
		options := engine.buildOptions(t, forecast.Preview)
		options.RunOptions.IsDestroy, options.RunOptions.Targets = true, targets
		return CheckDestroy(options)
	}
	response := checkDestroy()
	require.True(t, response.StopsRun())
	require.Len(t, engine.recorded, 12, "one finding for each bucket")
	assert.NotRegexp(t, "program|approve", engine.recorded[0].Render())

	engine.codes = config.Codes{batchCode.FindString(response.Epilogue)}
	assert.False(t, checkDestroy().StopsRun())
	assert.Equal(t, enforcement.Approved, engine.recorded[0].Status)
	assert.True(t, checkDestroy(string(bucketURN)).StopsRun(), "the code of other deletions")
	engine.extraBucketCount++
	assert.True(t, checkDestroy().StopsRun(), "the code of fewer deletions")
}
