package differential

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
)

// The recorder is loaded twice, under these names, and writes a Record to NAME.json in the project directory.
const (
	// Eager guards every resource, verifies each as it is declared, and runs a preflight before an update.
	Eager = "eager"
	// Lazy guards nothing, runs no preflight, and requests the outcomes in reverse order after the last declaration.
	Lazy = "lazy"
)

// A Record holds the forecasts of one recorder.
type Record struct {
	Declared []Forecast
	// Casualties have the stored URN in URN.
	Casualties []Forecast
	// Removed maps each removed resource to its retainOnDelete option.
	Removed  map[resource.URN]bool
	Failures []string
}

// A Forecast is a [forecast.Outcome] and the URN of its resource.
type Forecast struct {
	URN         resource.URN
	Op          forecast.Operation
	Cause       forecast.Cause
	Doubt       forecast.Doubt
	DeleteFirst bool
	Edited      bool
	// Stored is the URN in prior state, and Root the declared URN of the resource that causes the outcome.
	Stored, Root resource.URN
}
