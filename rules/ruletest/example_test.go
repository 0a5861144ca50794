package ruletest_test

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

// In a test, call [ruletest.Run] with the same arguments and set Case.Expected.
func Example() {
	rule := &rules.Rule{
		Name: "queue-replacement", Level: apitype.Mandatory,
		Resource: func(p *rules.Pass, c *forecast.Change) {
			if c.Outcome().Op == forecast.Replace {
				p.Report(rules.Finding{Headline: "This queue will lose its messages"})
			}
		},
	}
	findings, err := ruletest.Evaluate(ruletest.Case{
		Before:   []ruletest.Resource{{Type: "aws:sqs/queue:Queue", Name: "orders", Inputs: "fifoQueue: false"}},
		After:    []ruletest.Resource{{Type: "aws:sqs/queue:Queue", Name: "orders", Inputs: "fifoQueue: true"}},
		Provider: ruletest.Provider{Replaces: []string{"fifoQueue"}},
	}, rule)
	if err != nil {
		panic(err)
	}
	for _, finding := range findings {
		fmt.Println(finding.Status, finding.URN.Name(), finding.Headline)
	}
	// Output: blocked orders This queue will lose its messages
}
