package main

import (
	"fmt"
	"strings"
)

func getWallSeconds(s sample) float64 { return s.wallSeconds }
func getCPUSeconds(s sample) float64  { return s.cpuSeconds }
func getPeakMiB(s sample) float64     { return s.peakMiB }

// formatReport returns a scenario's results as Markdown. The first pack is the baseline.
func formatReport(scenario string, packs []pack, samples map[string][]sample, peer string) string {
	baseline := samples[packs[0].name]
	baseWall := estimateMetricMedian(baseline, getWallSeconds)
	peerWall, peerCPU := estimateOverhead(samples[peer], baseline, getWallSeconds), estimateOverhead(samples[peer], baseline, getCPUSeconds)

	var text strings.Builder
	fmt.Fprintf(&text, "\n%s: %.2f s wall and %.2f s CPU with %s. Medians of %d, with %.0f%% confidence intervals. Ratios are to %s.\n\n",
		scenario, baseWall.median, estimateMetricMedian(baseline, getCPUSeconds).median, packs[0].name, len(baseline), 100*baseWall.confidence, peer)
	const row = "| %-22s | %-22s | %-5s | %-22s | %-5s | %-14v | %-9v | %-7v |\n"
	fmt.Fprintf(&text, row, "Pack", "Wall added (s)", "Ratio", "CPU added (s)", "Ratio", "Peak RSS (MiB)", "Providers", "Exports")
	fmt.Fprintf(&text, row, "---", "---", "---", "---", "---", "---", "---", "---")
	for _, pack := range packs[1:] {
		var peak processUsage
		for _, s := range samples[pack.name] {
			peak = processUsage{max(peak.peakMiB, s.peakMiB), max(peak.providerCount, s.providerCount), max(peak.exportCount, s.exportCount)}
		}
		addedWall, addedCPU := estimateOverhead(samples[pack.name], baseline, getWallSeconds), estimateOverhead(samples[pack.name], baseline, getCPUSeconds)
		fmt.Fprintf(&text, row, pack.name, addedWall, formatRatio(addedWall, peerWall), addedCPU, formatRatio(addedCPU, peerCPU),
			int(peak.peakMiB), peak.providerCount, peak.exportCount)
	}
	return text.String()
}

// estimateOverhead pairs each sample with the baseline of its own round, which cancels slow drift.
func estimateOverhead(samples, baseline []sample, getMetric func(sample) float64) estimate {
	differences := make([]float64, len(samples))
	for round := range samples {
		differences[round] = getMetric(samples[round]) - getMetric(baseline[round])
	}
	return estimateMedian(differences)
}

func formatRatio(measured, peer estimate) string {
	if peer.median <= 0 {
		return "noise"
	}
	return fmt.Sprintf("%.2f", measured.median/peer.median)
}
