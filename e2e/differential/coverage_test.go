package differential

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
)

const (
	featureAll              = "all resources"
	featurePreview          = "preview"
	featureUpdate           = "update"
	featureUnknownInputs    = "unknown inputs"
	featureDefaultProvider  = "default provider"
	featureExplicitProvider = "explicit provider"
	// featureRefresh is any refreshMode that precedes the program. Only then does AnalyzeStack list deleted resources.
	featureRefresh = "refresh before the program"

	columnDelete = "delete"
)

var columns = []string{"same", "create", "update", "create-first", "delete-first", "cascade", columnDelete}

// coverage counts the engine's outcomes, by feature and then by column.
type coverage map[string]map[string]int

func (c coverage) incrementCounts(column string, features []string) {
	slices.Sort(features)
	for _, feature := range slices.Compact(features) {
		if c[feature] == nil {
			c[feature] = map[string]int{}
		}
		c[feature][column]++
	}
}

func (c coverage) countChanges(feature string) (count int) {
	for _, column := range columns[1:] {
		count += c[feature][column]
	}
	return count
}

func (c coverage) addResult(result *runResult, base *program) {
	runFeatures := result.listRunFeatures()
	doubts := map[resource.URN]forecast.Doubt{}
	for _, f := range result.records[Eager].Declared {
		doubts[f.URN] = f.Doubt
	}
	for _, n := range result.nodes {
		urn := result.getURN(n)
		outcome, hasStep := result.declared[urn]
		if !hasStep {
			continue
		}
		features := slices.Concat(runFeatures, listNodeFeatures(result.program, n))
		if result.registrations[n.id].unknownInputs {
			features = append(features, featureUnknownInputs)
		}
		if doubts[urn] != forecast.Certain {
			features = append(features, `forecast as "might"`)
		}
		c.incrementCounts(outcome.getColumn(), features)
	}
	for _, n := range base.nodes {
		if _, removed := result.removed[base.getURN(n)]; removed {
			c.incrementCounts(columnDelete, slices.Concat(runFeatures, listNodeFeatures(base, n)))
		}
	}
}

// listRunFeatures returns the features that apply to every resource of the run.
func (r *runResult) listRunFeatures() []string {
	features := []string{featureAll, featureUpdate}
	if r.isPreview {
		features = []string{featureAll, featurePreview}
	}
	if r.mode.refresh.precedesProgram() {
		features = append(features, featureRefresh)
	}
	features = append(features, r.mode.refresh.name, r.mode.selection.String())
	return slices.DeleteFunc(features, func(feature string) bool { return feature == "" })
}

func listNodeFeatures(p *program, n *node) []string {
	features := append(slices.Clone(n.features), string(n.kind.Type))
	switch {
	case !n.kind.isOrdinary():
	case n.provider == "":
		features = append(features, featureDefaultProvider)
	default:
		features = append(append(features, featureExplicitProvider), p.findNode(n.provider).features...)
	}
	return features
}

func (o engineOutcome) getColumn() string {
	switch {
	case o.cascaded:
		return "cascade"
	case o.deleteFirst:
		return "delete-first"
	case o.op == forecast.Replace:
		return "create-first"
	}
	return string(o.op)
}

// listUnexercised returns the edits that were never compared, the other required features that had no change, and the
// columns whose count is zero.
func (c coverage) listUnexercised() []string {
	var missing []string
	for _, e := range slices.Concat(localEdits, structuralEdits, globalEdits) {
		if c[e.feature] == nil {
			missing = append(missing, e.feature)
		}
	}
	required := []string{featurePreview, featureUpdate, featureUnknownInputs, featureTaint, featureDefaultProvider, featureExplicitProvider}
	for _, s := range selections {
		required = append(required, s.String())
	}
	for _, k := range loadKinds() {
		if k.isOrdinary() {
			required = append(required, string(k.Type))
		}
	}
	missing = append(missing, slices.DeleteFunc(required, func(feature string) bool { return c.countChanges(feature) > 0 })...)
	if c[featureRefresh][columnDelete] == 0 {
		missing = append(missing, columnDelete+" after a "+featureRefresh)
	}
	return append(missing, slices.DeleteFunc(slices.Clone(columns), func(column string) bool { return c[featureAll][column] > 0 })...)
}

func (c coverage) String() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "feature\tchanges\t%s\n", strings.Join(columns, "\t"))
	for _, feature := range slices.Sorted(maps.Keys(c)) {
		fmt.Fprintf(table, "%s\t%d", feature, c.countChanges(feature))
		for _, column := range columns {
			fmt.Fprintf(table, "\t%d", c[feature][column])
		}
		fmt.Fprintln(table)
	}
	table.Flush()
	return text.String()
}
