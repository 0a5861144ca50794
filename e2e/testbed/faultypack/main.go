// Command faultypack is a policy pack whose first rule panics, with a value that must not appear in any output.
package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/analyzer"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
)

func main() {
	broken := &rules.Rule{
		Name: "broken", Level: apitype.Mandatory,
		Resource: func(*rules.Pass, *forecast.Change) { panic("secretmarker") },
	}
	analyzer.Main(analyzer.Pack{Name: "faulty", Version: "0.0.0", Rules: []*rules.Rule{broken, rules.StatefulReplacement}})
}
