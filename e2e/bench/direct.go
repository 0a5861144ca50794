package main

import (
	"context"
	"fmt"
	"os"
	"slices"

	policypack "github.com/holdfast-policy/holdfast/policy-pack"
	"github.com/holdfast-policy/holdfast/rules"
)

// replayRounds interleaves the packs on one synthetic stack. It also returns the size of the export.
func (b *bench) replayRounds(ctx context.Context, stack syntheticStack, packs ...pack) (map[string][]replayResult, float64, error) {
	directory, err := os.MkdirTemp(b.tempDirectory, "")
	if err != nil {
		return nil, 0, err
	}
	defer os.RemoveAll(directory)
	workspace, exportMiB, err := stack.createWorkspace(ctx, directory)
	if err != nil {
		return nil, 0, err
	}
	resources, err := stack.buildAnalyzerResources()
	if err != nil {
		return nil, 0, err
	}
	runs, err := runInterleaved(packs, b.repeats, b.minDuration, func(p pack) (replayResult, error) {
		run, err := replayPreview(ctx, workspace, p, resources)
		if err == nil && run.blocked != stack.serverChanged {
			err = fmt.Errorf("blocked is %t: expected %t", run.blocked, stack.serverChanged)
		}
		return run, err
	})
	return runs, exportMiB, err
}

// measureAnalyzeCPU compares Holdfast with a policyx pack that has the same number of resource rules.
func measureAnalyzeCPU(ctx context.Context, b *bench) error {
	ruleCount := len(slices.DeleteFunc(slices.Clone(policypack.Rules), func(r *rules.Rule) bool { return r.Resource == nil }))
	peer := pack{name: policyxPack, command: fmt.Sprintf("RULES=%d %s", ruleCount, b.findPack(policyxPack).command)}
	stack := syntheticStack{resources: 3000, depth: 1}
	runs, _, err := b.replayRounds(ctx, stack, b.findPack(emptyPack), peer, b.findPack(holdfastPack))
	if err != nil {
		return err
	}
	getMicroseconds := func(run replayResult) float64 { return run.analyzeSeconds / float64(stack.resources) * 1e6 }
	fmt.Printf("\nanalyze-cpu: the pack's CPU time in Remediate and Analyze for an unchanged Deployment, with %d rules.\n\n", ruleCount)
	fmt.Print("| Pack | µs | To policyx |\n| --- | --- | --- |\n")
	for _, name := range []string{emptyPack, policyxPack, holdfastPack} {
		packEstimate := estimateMetricMedian(runs[name], getMicroseconds)
		fmt.Printf("| %s | %s | %s |\n", name, packEstimate, formatRatio(packEstimate, estimateMetricMedian(runs[policyxPack], getMicroseconds)))
	}
	return nil
}

func measureScale(ctx context.Context, b *bench) error {
	// These runs are slow and have low variance.
	b.repeats = min(b.repeats, 3)
	holdfast := b.findPack(holdfastPack)
	holdfast.command = "HOLDFAST_REPORT=report.json,report.md " + holdfast.command
	fmt.Print("\nscale: Holdfast alone, with the real export and provider, writing both reports.\n\n" +
		"| Stack | Resources | Export (MiB) | Wall (s) | Own CPU (s) | Peak RSS (MiB) |\n| --- | --- | --- | --- | --- | --- |\n")
	for _, variant := range []struct {
		name string
		syntheticStack
		sizes []int
	}{
		{"unchanged", syntheticStack{depth: 1}, []int{1000, 10_000}},
		{"parents 50 deep, provider replaced", syntheticStack{depth: 50, serverChanged: true}, []int{1000, 10_000}},
		{"large values", syntheticStack{depth: 1, padding: 8000}, []int{10_000}},
	} {
		for _, variant.resources = range variant.sizes {
			runs, exportMiB, err := b.replayRounds(ctx, variant.syntheticStack, holdfast)
			if err != nil {
				return err
			}
			estimateMetric := func(getMetric func(sample) float64) estimate {
				return estimateMetricMedian(runs[holdfastPack], func(run replayResult) float64 { return getMetric(run.sample) })
			}
			fmt.Printf("| %s | %d | %.0f | %s | %s | %.0f |\n", variant.name, variant.resources, exportMiB, estimateMetric(getWallSeconds), estimateMetric(getCPUSeconds), estimateMetric(getPeakMiB).high)
		}
	}
	return nil
}
