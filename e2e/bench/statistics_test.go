package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEstimateMedian(t *testing.T) {
	for name, test := range map[string]struct {
		values   []float64
		expected estimate
	}{
		"one value gives no confidence":     {[]float64{3}, estimate{3, 3, 3, 0}},
		"four values give their range":      {[]float64{4, 1, 3, 2}, estimate{2.5, 1, 4, 1 - 2.0/16}},
		"nine values exclude their outlier": {[]float64{900, 8, 7, 6, 5, 4, 3, 2, 1}, estimate{5, 2, 8, 1 - 20.0/512}},
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, test.expected, estimateMedian(test.values)) })
	}
}
