package differential

import (
	"fmt"
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
)

// A comparison checks one Record against the engine's steps. They must be equal, with one exception: a pack cannot
// detect that the program has removed a stored option.
type comparison struct {
	*runResult
	Record

	// optionDependent holds the stored URNs whose steps depend on whether the program still sets a stored option.
	optionDependent map[resource.URN]bool
	// uncertainCasualties holds the stored URNs of the casualties whose Doubt is not Certain.
	uncertainCasualties map[resource.URN]bool
	mismatches          []string
}

func (r *runResult) findMismatches(base *program) []string {
	var mismatches []string
	for _, name := range slices.Sorted(maps.Keys(r.records)) {
		c := comparison{runResult: r, Record: r.records[name], uncertainCasualties: map[resource.URN]bool{}}
		c.findOptionDependent(base)
		c.compareCasualties()
		c.compareDeclared()
		c.compareRemoved()
		for _, mismatch := range slices.Concat(c.Failures, c.mismatches) {
			mismatches = append(mismatches, name+": "+mismatch)
		}
	}
	return mismatches
}

func (c *comparison) addMismatch(format string, args ...any) {
	c.mismatches = append(c.mismatches, fmt.Sprintf(format, args...))
}

func (c *comparison) findOptionDependent(base *program) {
	c.optionDependent = map[resource.URN]bool{}
	ids := map[string]bool{}
	for _, stored := range base.nodes {
		edited := c.findNode(stored.id)
		optionRemoved := edited != nil && slices.Contains(edited.features, featureOptionRemoved)
		// With the option the engine creates first. Without it, the engine would delete first and cascade.
		optionPreventsCascade := edited != nil && !c.declared[c.getURN(edited)].deleteFirst && stored.stateOnly.hasReference() &&
			slices.ContainsFunc(c.Casualties, func(f Forecast) bool { return f.Root == c.getURN(edited) })
		isDownstream := slices.ContainsFunc(stored.getReferences(), func(id *string) bool { return ids[*id] })
		if optionRemoved || optionPreventsCascade || isDownstream {
			ids[stored.id], c.optionDependent[base.getURN(stored)] = true, true
		}
	}
}

func (c *comparison) compareCasualties() {
	listed := map[resource.URN]bool{}
	for _, f := range c.Casualties {
		listed[f.Stored] = true
		c.uncertainCasualties[f.Stored] = c.uncertainCasualties[f.Stored] || f.Doubt != forecast.Certain
	}
	for _, f := range c.Casualties {
		if f.Doubt == forecast.StoredOption && c.optionDependent[f.Stored] {
			continue
		}
		if root := c.declared[f.Root]; !c.cascaded[f.Stored] || !root.deleteFirst {
			c.addMismatch("unexpected casualty %+v; the engine's outcome for its root is %+v", f, root)
		}
	}
	for urn, cascaded := range c.cascaded {
		if cascaded && !listed[urn] {
			c.addMismatch("missing casualty %s", urn)
		}
	}
}

func (c *comparison) compareDeclared() {
	hasForecast := map[resource.URN]bool{}
	for _, f := range c.Declared {
		hasForecast[f.URN] = true
		if !c.isPreview && (f.Doubt == forecast.UnknownValue || f.Doubt == forecast.UnknownProvider) {
			c.addMismatch("an update has no unknown values, but the forecast is %+v", f)
		}
		if expected := c.declared[f.URN]; !c.matchesEngine(f, expected) {
			c.addMismatch("engine %+v, forecast %+v, node %s", expected, f, c.formatNode(f.URN))
		}
	}
	for urn, expected := range c.declared {
		if !hasForecast[urn] && expected.op != forecast.Same {
			c.addMismatch("engine %+v, but no forecast for %s", expected, urn)
		}
	}
}

func (c *comparison) formatNode(urn resource.URN) string {
	for _, n := range c.nodes {
		if c.getURN(n) == urn {
			return fmt.Sprintf("%+v", *n)
		}
	}
	return "none"
}

func (c *comparison) matchesEngine(f Forecast, expected engineOutcome) bool {
	switch {
	case expected == engineOutcome{op: f.Op, deleteFirst: f.DeleteFirst, cascaded: f.Cause == forecast.ByCascade}:
		return true
	case c.optionDependent[f.Stored] && f.Doubt == forecast.StoredOption:
		return true
	case c.optionDependent[f.Stored] || c.uncertainCasualties[f.Stored]:
		// The replacement is certain, but the order of its delete and create steps is not.
		return f.Op == forecast.Replace && expected.op == forecast.Replace
	}
	return false
}

func (c *comparison) compareRemoved() {
	for urn, expectedRetained := range c.removed {
		if retained, listed := c.Removed[urn]; !listed || retained != expectedRetained {
			c.addMismatch("missing deletion of %s (retainOnDelete: %t)", urn, expectedRetained)
		}
	}
	for urn := range c.Removed {
		if _, removed := c.removed[urn]; !removed {
			c.addMismatch("unexpected deletion of %s", urn)
		}
	}
}

// findUnperformedReplacements lists the replacements that preview forecast as certain and update did not perform.
func findUnperformedReplacements(preview, update *runResult) []string {
	var mismatches []string
	for _, f := range preview.records[Eager].Declared {
		if actual := update.declared[f.URN]; f.Op == forecast.Replace && f.Doubt == forecast.Certain && actual.op != f.Op {
			mismatches = append(mismatches, fmt.Sprintf("engine in the update %+v, forecast in the preview %+v", actual, f))
		}
	}
	return mismatches
}
