package main

import (
	"fmt"
	"math"
	"slices"
)

// An estimate is a median and an interval that contains the true median with some confidence.
type estimate struct{ median, low, high, confidence float64 }

func (e estimate) String() string {
	return fmt.Sprintf("%.2f [%.2f, %.2f]", e.median, e.low, e.high)
}

func estimateMetricMedian[Sample any](samples []Sample, getMetric func(Sample) float64) estimate {
	values := make([]float64, len(samples))
	for i, s := range samples {
		values[i] = getMetric(s)
	}
	return estimateMedian(values)
}

// estimateMedian uses the sign test's interval, which assumes nothing about how the noise is distributed.
// It is the narrowest with 95% confidence; fewer than six values give their range, with less.
func estimateMedian(values []float64) estimate {
	sorted := slices.Sorted(slices.Values(values))
	n := len(sorted)
	// tail is the probability that no more than `trimmed` values lie below the true median; term, that exactly as many do.
	trimmed, term := 0, math.Pow(0.5, float64(n))
	tail := term
	for trimmed < n/2 {
		term *= float64(n-trimmed) / float64(trimmed+1)
		if tail+term > 0.025 {
			break
		}
		tail += term
		trimmed++
	}
	return estimate{(sorted[(n-1)/2] + sorted[n/2]) / 2, sorted[trimmed], sorted[n-1-trimmed], 1 - 2*tail}
}
