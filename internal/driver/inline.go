package driver

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
)

// ErrUnrepeatable stops an update whatever the enforcement levels: it would delete what the preflight's run declared.
var ErrUnrepeatable = errors.New("the inline program did not declare the same resources twice")

// checkRepeatable previews an inline program again. declared and firstErr are the result of its first preview.
func checkRepeatable(preflight Preflight, declared map[resource.URN]bool, firstErr error) error {
	repeated := inputCollector{}
	_, err := preflight.RunPreview(repeated)
	differing := maps.Clone(declared)
	for urn := range repeated {
		if differing[urn] = true; declared[urn] {
			delete(differing, urn)
		}
	}
	// A failed preview ends at an arbitrary resource, so two of them cannot be compared.
	if (err == nil) == (firstErr == nil) && (err != nil || len(differing) == 0) {
		return nil
	}
	var names []string
	for _, urn := range slices.Sorted(maps.Keys(differing)) {
		names = append(names, fmt.Sprintf("%s %q", urn.Type().Name(), urn.Name()))
	}
	return fmt.Errorf("%w: only one of two previews had %s. Nothing was changed. Create the resources in a function that the "+
		"program calls on each run, not at the top level of a module, and consume no input there", ErrUnrepeatable, names)
}
