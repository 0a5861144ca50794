package preflight

import (
	"strconv"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/driver"
)

func buildURN(name string) resource.URN {
	return resource.NewURN("dev", "test", "", "test:index:Thing", name)
}

// buildAttempt fails at the resource failedName, unless that is "".
func buildAttempt(failedName string, names ...string) attempt {
	result := attempt{PreviewResult: newEventReader("test", nil).result}
	for _, name := range names {
		result.Declarations = append(result.Declarations, forecast.Declaration{URN: buildURN(name), Protect: name == failedName})
		result.Final = append(result.Final, forecast.FinalResource{URN: buildURN(name), Outputs: forecast.DecodedProperties{}})
		result.Steps[buildURN(name)] = forecast.Step{Op: forecast.Same}
	}
	if failedName != "" {
		result.failed, result.err = []resource.URN{buildURN(failedName)}, errPreviewFailed
		result.Steps[buildURN(failedName)] = forecast.Step{Op: forecast.Replace}
	}
	return result
}

func TestAnExcludedResourceKeepsItsDeclarationAndItsStep(t *testing.T) {
	scripted := []attempt{buildAttempt("a", "a"), buildAttempt("b", "a", "b"), buildAttempt("", "a", "b", "c")}
	attempts, excluded := previewWithExclusions(func(excluded []resource.URN) attempt { return scripted[len(excluded)] })
	require.Equal(t, []resource.URN{buildURN("a"), buildURN("b")}, excluded)

	result := mergeAttempts(attempts, excluded)
	assert.True(t, result.IsPartial)
	assert.Equal(t, []forecast.Declaration{{URN: buildURN("a"), Protect: true}, {URN: buildURN("b"), Protect: true}, {URN: buildURN("c")}}, result.Declarations)
	assert.Equal(t, map[resource.URN]forecast.Step{buildURN("a"): {Op: forecast.Replace}, buildURN("b"): {Op: forecast.Replace}, buildURN("c"): {}}, result.Steps)
	assert.Nil(t, result.Final[0].Outputs)
	assert.NotNil(t, result.Final[2].Outputs)
}

func TestExclusionsEnd(t *testing.T) {
	attempts, _ := previewWithExclusions(func([]resource.URN) attempt { return buildAttempt("a", "a") })
	assert.Len(t, attempts, 2, "attempts when the same resource fails again")
	attempts, _ = previewWithExclusions(func(excluded []resource.URN) attempt { return buildAttempt(strconv.Itoa(len(excluded))) })
	assert.Len(t, attempts, maxExclusionCount+1)
}

func TestCheckRepeatable(t *testing.T) {
	for name, test := range map[string]struct {
		attempts     []attempt
		repeated     attempt
		expectedText string
	}{
		"another order":           {[]attempt{buildAttempt("", "a", "b")}, buildAttempt("", "b", "a"), ""},
		"fewer resources":         {[]attempt{buildAttempt("", "a", "b")}, buildAttempt("", "a"), `had Thing "b".`},
		"more resources":          {[]attempt{buildAttempt("", "a")}, buildAttempt("", "a", "b"), `had Thing "b".`},
		"two failures":            {[]attempt{buildAttempt("a", "a")}, buildAttempt("a", "a", "b"), ""},
		"a failure, then none":    {[]attempt{buildAttempt("a", "a")}, buildAttempt("", "a"), "failed, and another did not"},
		"an exclusion":            {[]attempt{buildAttempt("a", "a"), buildAttempt("", "a", "b")}, buildAttempt("", "a", "b"), ""},
		"used up by a failed run": {[]attempt{buildAttempt("a", "a"), buildAttempt("")}, buildAttempt(""), `had Thing "a".`},
	} {
		t.Run(name, func(t *testing.T) {
			err := checkRepeatable(test.attempts, test.repeated)
			if test.expectedText == "" {
				require.NoError(t, err)
				return
			}
			require.ErrorIs(t, err, driver.ErrUnrepeatable)
			assert.ErrorContains(t, err, test.expectedText)
		})
	}
}
