package differential

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
)

// The columns of a lossCoverage.
const (
	columnUpdates = "updates"
	// columnChanges counts the resources that the bare engine changed, and columnDeployedChanges those of columnDeployed.
	columnChanges         = "changes"
	columnDeployedChanges = "deployed changes"
	columnBareLosses      = "bare losses"
	columnBlocked         = "blocked"
	columnDeployed        = "safe and deployed"
	columnSecondRuns      = "second runs"
	// columnKeptObjects counts the objects that the bare engine kept, and that were therefore required with the pack.
	columnKeptObjects = "kept objects"
	// The last two count the updates without a loss that are left out: the bare engine fails their update or their preview.
	columnBareFailures = "bare failures"
	columnNoPreview    = "no preview"

	featureAllUpdates = "all updates"
)

var lossColumns = []string{
	columnUpdates, columnChanges, columnDeployedChanges, columnBareLosses, columnBlocked, columnDeployed, columnSecondRuns,
	columnKeptObjects, columnBareFailures, columnNoPreview,
}

// lossCoverage counts updates, by feature and then by column.
type lossCoverage map[string]map[string]int

func (c lossCoverage) addCounts(features []string, counts map[string]int) {
	for _, feature := range features {
		if c[feature] == nil {
			c[feature] = map[string]int{}
		}
		for column, count := range counts {
			c[feature][column] += count
		}
	}
}

// listUnexercised returns the pairs of a feature and a column whose count is zero.
func (c lossCoverage) listUnexercised(features []string, columns ...string) []string {
	var missing []string
	for _, feature := range features {
		for _, column := range columns {
			if c[feature][column] == 0 {
				missing = append(missing, feature+": "+column)
			}
		}
	}
	return missing
}

func (c lossCoverage) String() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "feature\t%s\n", strings.Join(lossColumns, "\t"))
	for _, feature := range slices.Sorted(maps.Keys(c)) {
		fmt.Fprint(table, feature)
		for _, column := range lossColumns {
			fmt.Fprintf(table, "\t%d", c[feature][column])
		}
		fmt.Fprintln(table)
	}
	table.Flush()
	return text.String()
}
