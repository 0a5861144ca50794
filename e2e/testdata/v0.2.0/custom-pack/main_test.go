package main

import (
	"testing"

	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestSharpScaleDown(t *testing.T) {
	web := func(replicas string) []ruletest.Resource {
		return []ruletest.Resource{{Type: "kubernetes:apps/v1:Deployment", Name: "web", Inputs: "spec: {replicas: " + replicas + "}"}}
	}
	ruletest.Run(t, ruletest.Case{Before: web("10"), After: web("5")}, sharpScaleDown)
	ruletest.Run(t, ruletest.Case{
		Before: web("10"), After: web("4"),
		Expected: []ruletest.Expected{{Resource: "web", Status: ruletest.Blocked}},
	}, sharpScaleDown)
}
