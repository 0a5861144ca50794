package driver

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDecideAction(t *testing.T) {
	for name, test := range map[string]struct {
		situation situation
		expected  action
	}{
		"no question":                           {situation{canPreview: true}, proceed},
		"a current summary":                     {situation{canPreview: true, needsPreview: true, hasBatchCode: true}, proceed},
		"no summary, nothing guarded":           {situation{canPreview: true, lacksSummary: true}, proceed},
		"no summary":                            {situation{canPreview: true, lacksSummary: true, needsPreview: true}, runChildPreview},
		"no summary, a batch code":              {situation{canPreview: true, lacksSummary: true, hasBatchCode: true}, runChildPreview},
		"no summary, the preflight off":         {situation{lacksSummary: true, needsPreview: true}, proceed},
		"no summary, an inline program":         {situation{canPreview: true, isInline: true, lacksSummary: true, needsPreview: true}, runChildPreview},
		"steps":                                 {situation{canPreview: true, isProgramRunning: true, needsSteps: true}, runChildPreview},
		"steps, a running inline program":       {situation{canPreview: true, isInline: true, isProgramRunning: true, needsSteps: true}, proceed},
		"steps, after a preview":                {situation{canPreview: true, needsSteps: true, hasPreviewed: true}, proceed},
		"a deferred finding":                    {situation{canPreview: true, isProgramRunning: true, hasDeferredFindings: true}, runChildPreview},
		"a deferred finding, an inline program": {situation{canPreview: true, isInline: true, isProgramRunning: true, hasDeferredFindings: true}, stopUpdate},
		"a deferred finding, the preflight off": {situation{hasDeferredFindings: true}, stopUpdate},
		"a deferred finding, after a preview":   {situation{canPreview: true, hasDeferredFindings: true, hasPreviewed: true}, stopUpdate},
	} {
		assert.Equal(t, test.expected, decideAction(test.situation), name)
	}
}
