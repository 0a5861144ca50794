package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestAuthoritativeOverwrite(t *testing.T) {
	newBinding := func(members string) ruletest.Resource {
		return ruletest.Resource{Type: "gcp:projects/iAMBinding:IAMBinding", Name: "binding", Inputs: "{project: shop, role: roles/viewer, members: [" + members + " ]}"}
	}
	member := ruletest.Resource{Type: "gcp:projects/iAMMember:IAMMember", Name: "member", Inputs: "{project: shop, role: roles/viewer, member: user:b}"}
	one, both, two := newBinding("user:a"), newBinding("user:a, user:b"), newBinding("user:a, user:c")
	newGroup := func(inputs string) ruletest.Resource {
		return ruletest.Resource{Type: "aws:index/securityGroup:SecurityGroup", Name: "group", ID: "sg-1", Inputs: inputs}
	}
	inline := newGroup("ingresses: [{protocol: tcp, fromPort: 80, toPort: 80, cidrBlocks: [10.0.0.0/8]}]")
	rule := ruletest.Resource{
		Type: "aws:index/securityGroupRule:SecurityGroupRule", Name: "rule",
		Inputs: "{type: ingress, securityGroupId: sg-1, protocol: tcp, fromPort: 22, toPort: 22, cidrBlocks: [10.0.0.0/8]}",
	}
	drift := ruletest.Provider{Diffs: map[string]forecast.DiffResult{"group": {Status: forecast.DiffSome, ChangedPaths: []string{"ingresses[1]"}}}}
	bucket := ruletest.Resource{Type: "aws:s3/bucket:Bucket", Name: "files", Inputs: `{bucket: files, policy: '{"Id": "a"}'}`}
	policy := ruletest.Resource{Type: "aws:s3/bucketPolicy:BucketPolicy", Name: "policy", Inputs: `{bucket: files, policy: '{"Id": "b"}'}`}
	removes, conflict := expectBlocked("binding", `will remove what IAMMember "member" set`), expectAdvisory("binding", "both manage")
	runCases(t, testCases{
		"new binding":                  {Before: resources{member}, After: resources{one, member}, Expected: removes},
		"new binding, in the update":   {Before: resources{member}, After: resources{one, member}, Mode: forecast.Deploy, Expected: removes},
		"binding changes":              {Before: resources{one, member}, After: resources{two, member}, Expected: removes},
		"binding lists the member":     {Before: resources{member}, After: resources{newBinding("user:a, user:b"), member}},
		"another role":                 {Before: resources{member}, After: resources{replaceInput(one, "viewer", "editor"), member}},
		"member removed on purpose":    {Before: resources{member}, After: resources{one}},
		"member moves to another role": {Before: resources{member}, After: resources{one, replaceInput(member, "viewer", "editor")}},
		"unknown members":              {Before: resources{member}, After: resources{newBinding("!unknown"), member}, Expected: expectAdvisory("binding", "might remove")},
		"standing conflict":            {Before: resources{one, member}, After: resources{one, member}, Expected: conflict},
		"both are new":                 {After: resources{one, member}, Expected: conflict},
		"audit":                        {After: resources{one, member}, Mode: forecast.Audit, Expected: conflict},
		"member moves into the binding": {
			Before: resources{member}, After: resources{newBinding("user:b")}, Expected: expectBlocked("member", `what IAMBinding "binding" still declares`, "retainOnDelete"),
		},
		"retained member moves":        {Before: resources{setRetainOnDelete(member)}, After: resources{newBinding("user:b")}},
		"binding gives way to members": {Before: resources{one}, After: resources{member}, Expected: expectBlocked("binding", `what IAMMember "member" still declares`)},
		"binding moves to another role": {
			Before: resources{both, member}, After: resources{replaceInput(both, "viewer", "editor"), member}, Provider: ruletest.Provider{Replaces: []string{"role"}},
			Expected: expectBlocked("binding", "Deleting the old one", `what IAMMember "member" still declares`),
		},
		"binding moves with its member": {
			Before: resources{both, member}, After: resources{replaceInput(both, "viewer", "editor"), replaceInput(member, "viewer", "editor")}, Provider: ruletest.Provider{Replaces: []string{"role"}},
		},
		"unreadable members":         {Before: resources{member}, After: resources{replaceInput(one, "[user:a ]", "7"), member}, Expected: expectBlocked("binding", "could not check")},
		"retained binding gives way": {Before: resources{setRetainOnDelete(one)}, After: resources{member}},
		"inline rules are added":     {Before: resources{newGroup(""), rule}, After: resources{inline, rule}, Expected: expectBlocked("group", `SecurityGroupRule "rule"`)},
		"no inline rules":            {Before: resources{newGroup(""), rule}, After: resources{newGroup("tags: {a: b}"), rule}},
		"another input changes": {
			Before: resources{inline, rule}, After: resources{newGroup(inline.Inputs + "\ntags: {a: b}"), rule}, Expected: expectAdvisory("group", "both manage"),
		},
		"the provider finds the rule": {Before: resources{inline, rule}, After: resources{inline, rule}, Provider: drift, Expected: expectBlocked("group")},
		"one setting, reported once":  {Before: resources{bucket, policy}, After: resources{bucket, policy}, Expected: expectAdvisory("files", "both manage the bucket's policy")},
	}, rules.AuthoritativeOverwrite)
}
