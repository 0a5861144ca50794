package forecast_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
)

const seedCount = 50

// generateScenario returns a small random dependency graph with edits, drift, guards and provider errors.
func generateScenario(seed uint64) scenario {
	random := rand.New(rand.NewPCG(seed, 0))
	pickString := func(values ...string) string { return values[random.IntN(len(values))] }
	run := scenario{mode: forecast.Mode(random.IntN(2)), options: refreshOptions, provider: fakeProvider{liveInputs: map[resource.ID]string{}}}
	const unchanged = "{name: a, zone: a}"
	var names []string
	for index := range 6 {
		name := fmt.Sprint("resource", index)
		entry := buildEntry(name, unchanged)
		entry.PropertyDependencies = map[string][]resource.URN{}
		for range min(index, 2) {
			entry.PropertyDependencies[pickString("name", "zone", "size")] = buildURNs(pickString(names...))
		}
		if index > 0 && random.IntN(5) == 0 {
			entry.ReplaceWith = buildURNs(pickString(names...))
		}
		if random.IntN(6) == 0 {
			run.guarded = append(run.guarded, name)
		}
		run.provider.liveInputs[entry.ID] = pickString(unchanged, unchanged, "{name: a, zone: c}", "")
		inputs := pickString(unchanged, unchanged, unchanged, "{name: a, zone: b}", "{name: b, zone: a}", "name: a\nzone: !unknown", "invalid: true")
		names, run.state, run.program = append(names, name), append(run.state, entry), append(run.program, buildDeclaration(name, inputs))
	}
	if random.IntN(3) == 0 {
		random.Shuffle(len(run.program), func(i, j int) { run.program[i], run.program[j] = run.program[j], run.program[i] })
	}
	return run
}

// collectResults queries the changes in the given order.
func collectResults(changes []*forecast.Change) map[string]summary {
	results := map[string]summary{}
	for _, change := range changes {
		results[change.Name()] = summarizeOutcome(change.Outcome())
		for _, casualty := range change.ListCascade() {
			results[change.Name()+" deletes "+casualty.Name()] = summarizeOutcome(casualty.Outcome)
		}
	}
	return results
}

// describeFailures sorts the failures and their resources, which are listed in the order of calls.
func describeFailures(stack *forecast.Stack) (lines []string) {
	for _, failure := range stack.Failures() {
		lines = append(lines, fmt.Sprint(failure.Kind, failure.Err, slices.Sorted(slices.Values(listNames(failure.Resources)))))
	}
	slices.Sort(lines)
	return lines
}

func shuffleChanges(stack *forecast.Stack, seed uint64) []*forecast.Change {
	changes := slices.Clone(stack.Changes())
	rand.New(rand.NewPCG(seed, 1)).Shuffle(len(changes), func(i, j int) { changes[i], changes[j] = changes[j], changes[i] })
	return changes
}

func TestResultsDoNotDependOnCallOrder(t *testing.T) {
	for seed := range uint64(seedCount) {
		run := generateScenario(seed)
		eager, expected := run.loadState(buildEvidence(forecast.Plan{})), map[string]summary{}
		for _, declaration := range run.listDeclarations() {
			maps.Copy(expected, collectResults([]*forecast.Change{eager.Declare(declaration)}))
		}

		shuffled := run.buildStack()
		require.Equal(t, expected, collectResults(shuffleChanges(shuffled, seed)), "seed %d", seed)
		require.Equal(t, describeFailures(eager), describeFailures(shuffled), "seed %d", seed)
	}
}

func TestResultsDoNotDependOnEarlierVerification(t *testing.T) {
	verifyChanges := func(changes []*forecast.Change) map[string]string {
		results := map[string]string{}
		for _, change := range changes {
			results[change.Name()] = fmt.Sprint(summarizeOutcome(change.Verified()), listNames(change.Casualties()))
		}
		return results
	}
	for seed := range uint64(seedCount) {
		run := generateScenario(seed)
		verifiedLast, verifiedFirst := run.buildStack(), run.buildStack()
		expected := collectResults(verifiedLast.Changes())
		require.Equal(t, verifyChanges(verifiedLast.Changes()), verifyChanges(shuffleChanges(verifiedFirst, seed)), "seed %d", seed)
		require.Equal(t, expected, collectResults(verifiedFirst.Changes()), "seed %d", seed)
		require.Equal(t, describeFailures(verifiedLast), describeFailures(verifiedFirst), "seed %d", seed)
	}
}
