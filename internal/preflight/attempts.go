package preflight

import (
	"fmt"
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
)

// maxExclusionCount bounds the previews that follow a failed one. Each excludes at least one more resource.
const maxExclusionCount = 10

// attempt is one run of `pulumi preview`.
type attempt struct {
	driver.PreviewResult
	// failed are the resources that had an error of their own.
	failed []resource.URN
	err    error
}

// previewWithExclusions previews again without each resource that cannot be previewed, because an update can still
// succeed: a provider's dry run of a replacement meets the object that the update would have deleted.
func previewWithExclusions(preview func(excluded []resource.URN) attempt) (attempts []attempt, excluded []resource.URN) {
	for {
		last := preview(excluded)
		attempts = append(attempts, last)
		failed := sliceutil.Filter(last.failed, func(urn resource.URN) bool { return !slices.Contains(excluded, urn) })
		if last.err == nil || len(failed) == 0 || len(attempts) > maxExclusionCount {
			return attempts, excluded
		}
		excluded = append(excluded, failed...)
	}
}

// mergeAttempts returns the last result, with each excluded resource as it was declared when it failed.
func mergeAttempts(attempts []attempt, excluded []resource.URN) driver.PreviewResult {
	result := attempts[len(attempts)-1].PreviewResult
	if result.IsPartial = len(excluded) > 0; !result.IsPartial {
		return result
	}
	// Without the excluded steps, any other resource may only seem to be kept.
	for urn, step := range result.Steps {
		if step.Op != forecast.Replace {
			result.Steps[urn] = forecast.Step{RetainOnDelete: step.RetainOnDelete}
		}
	}
	result.Final = slices.Clone(result.Final)
	for i, final := range result.Final {
		if slices.Contains(excluded, final.URN) {
			result.Final[i].Outputs = nil
		}
	}
	for _, earlier := range slices.Backward(attempts[:len(attempts)-1]) {
		maps.Copy(result.Exceptions, earlier.Exceptions)
		for _, declaration := range sliceutil.Filter(earlier.Declarations, func(d forecast.Declaration) bool { return slices.Contains(earlier.failed, d.URN) }) {
			index := slices.IndexFunc(result.Declarations, func(d forecast.Declaration) bool { return d.URN == declaration.URN })
			if result.Steps[declaration.URN] = earlier.Steps[declaration.URN]; index >= 0 {
				result.Declarations[index] = declaration
			} else {
				result.Declarations = append(result.Declarations, declaration)
			}
		}
	}
	return result
}

// checkRepeatable compares the previews of an inline program with one more. Its update will be yet another run in the same process.
func checkRepeatable(attempts []attempt, repeated attempt) error {
	last := attempts[len(attempts)-1]
	// A failed preview ends at an arbitrary resource, so two of them cannot be compared.
	if last.err != nil && repeated.err != nil {
		return nil //nolint:nilerr // The caller reports the preview's own error.
	}
	runCounts := map[resource.URN]int{}
	for _, earlier := range attempts {
		for _, declaration := range earlier.Declarations {
			runCounts[declaration.URN] = 0
		}
	}
	for _, declaration := range slices.Concat(last.Declarations, repeated.Declarations) {
		runCounts[declaration.URN]++
	}
	maps.DeleteFunc(runCounts, func(_ resource.URN, count int) bool { return count == 2 })
	difference := "only one of its previews had " + format.Resources(slices.Collect(maps.Keys(runCounts)))
	if last.err != nil || repeated.err != nil {
		difference = "one of its previews failed, and another did not"
	} else if len(runCounts) == 0 {
		return nil
	}
	return fmt.Errorf("%w: %s. Holdfast previews it in the process that runs the update, so the update could delete resources, and "+
		"stops before any step. To make the program repeatable, create the resources in a function that it calls on each run, not at "+
		"the top level of a module, and consume no input and generate no resource name there", driver.ErrUnrepeatable, difference)
}
