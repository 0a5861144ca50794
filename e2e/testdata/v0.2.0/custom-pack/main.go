// Command custom-pack is a policy pack with two of Holdfast's rules and one of its own.
package main

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/analyzer"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
	"github.com/holdfast-policy/holdfast/rules"
)

var sharpScaleDown = &rules.Rule{
	Name:     "sharp-scale-down",
	Summary:  "A workload will lose more than half of its replicas at once.",
	Level:    apitype.Mandatory,
	Resource: checkReplicas,
}

func checkReplicas(pass *rules.Pass, change *forecast.Change) {
	if change.Old == nil {
		return
	}
	before := props.At(change.Old.Inputs(), "spec", "replicas")
	after := props.At(change.Inputs(), "spec", "replicas")
	if !before.IsNumber() || !after.IsNumber() || after.AsNumber() >= before.AsNumber()/2 {
		return
	}
	if change.Outcome().Op == forecast.Update {
		pass.Report(rules.Finding{
			Subject: change.Subject(),
			Message: fmt.Sprintf("%q will lose more than half of its replicas.\nFix: scale down in steps.", change.Name()),
		})
	}
}

func main() {
	analyzer.Main(analyzer.Pack{
		Name: "acme", Version: "1.0.0",
		Rules: []*rules.Rule{rules.StatefulReplacement, rules.StatefulDeletion, sharpScaleDown},
	})
}
