package driver

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
)

func TestAFewFindingsAreShownInFullWithOneCommand(t *testing.T) {
	engine := &fakeEngine{extraBucketCount: 3}
	stops, _ := engine.runProgram(t, forecast.Preview, unchanged)
	require.Len(t, stops, 3)
	const command = `pulumi config set holdfast:approve-(\w+) 'delete Bucket bucket\d'`
	match := regexp.MustCompile(`^To approve all 3 changes: ` + command + " && " + command + " && " + command + "$").FindStringSubmatch(engine.epilogue)
	require.NotNil(t, match, engine.epilogue)

	engine.codes = match[1:]
	stops, _ = engine.runProgram(t, forecast.Preview, unchanged)
	assert.Empty(t, stops)
	assert.Empty(t, engine.epilogue)
}

func TestOneFindingNeedsNoEpilogue(t *testing.T) {
	engine := &fakeEngine{extraBucketCount: 1}
	stops, _ := engine.runProgram(t, forecast.Preview, unchanged)
	assert.Len(t, stops, 1)
	assert.Empty(t, engine.epilogue)
}

func TestManyFindingsAreSummarizedAndShareABatchCode(t *testing.T) {
	engine := &fakeEngine{extraBucketCount: 2000}
	stops, _ := engine.runProgram(t, forecast.Preview, unchanged)
	require.Len(t, stops, 4)
	assert.Contains(t, stops[3].Render(), "1997 more findings of stateful-deletion.\n"+
		`1997 Bucket ("bucket10", "bucket100", "bucket1000", …), because the program no longer declares it.`)
	match := regexp.MustCompile(`^To approve all 2000 changes: pulumi config set holdfast:approve-(hu\w{8}) '2000 Bucket \(delete\)'$`).FindStringSubmatch(engine.epilogue)
	require.NotNil(t, match, engine.epilogue)
	codes := config.Codes{match[1]}

	previewed := &fakeEngine{extraBucketCount: 2000, codes: codes}
	for _, mode := range []forecast.Mode{forecast.Preview, forecast.Deploy} {
		stops, _ = previewed.runProgram(t, mode, unchanged)
		assert.Empty(t, stops, mode)
	}
	stops, _ = (&fakeEngine{extraBucketCount: 2000, codes: codes, previews: []program{unchanged}}).runProgram(t, forecast.Deploy, unchanged)
	assert.Empty(t, stops, "after a preflight")

	for _, count := range []int{1999, 2001} {
		stops, _ = (&fakeEngine{extraBucketCount: count, codes: codes}).runProgram(t, forecast.Preview, unchanged)
		assert.Len(t, stops, 4, "the code approves no other set")
	}
}
