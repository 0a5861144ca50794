package rules_test

import (
	"errors"
	"testing"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestLiveOverwrite(t *testing.T) {
	binding := ruletest.Resource{Type: "gcp:storage/bucketIAMBinding:BucketIAMBinding", Name: "binding", Inputs: "{bucket: files, role: reader, members: [user:a]}"}
	member := ruletest.Resource{Type: "gcp:storage/bucketIAMMember:BucketIAMMember", Name: "member", Inputs: "{bucket: files, role: reader, member: user:b}"}
	bucket := ruletest.Resource{Type: "gcp:pubsub/schema:Schema", Name: "files"}
	dependent := binding
	dependent.DependsOn = []string{"files"}
	newLive := func(members string) ruletest.Provider {
		return ruletest.Provider{Live: map[string]string{"binding": "{bucket: files, role: reader, members: [" + members + " ]}"}}
	}
	shared, removes := newLive("user:a, user:b"), expectBlocked("binding", "1 live item that this stack never declared", `"user:b"`)
	edited := replaceInput(binding, "user:a", "user:c")
	group := ruletest.Resource{
		Type: "aws:iam/groupMembership:GroupMembership", Name: "group", Inputs: "{group: ops, users: [a]}", Outputs: "{group: ops, users: [a, b]}",
	}
	newPolicy := func(statements string) string { return `{bucket: files, policy: '{"Statement": ` + statements + `}'}` }
	policy := ruletest.Resource{Type: "aws:s3/bucketPolicy:BucketPolicy", Name: "policy", Inputs: newPolicy(`{"Effect": "Allow", "Action": "s3:GetObject"}`)}
	livePolicy := ruletest.Provider{Live: map[string]string{"policy": newPolicy(`[{"Effect": "Allow", "Action": ["s3:GetObject"]}, {"Sid": "Theirs"}]`)}}
	block := ruletest.Resource{Type: "aws:s3/bucketIntelligentTieringConfiguration:BucketIntelligentTieringConfiguration", Name: "files", Inputs: "bucket: files"}
	blockedPolicy := policy
	blockedPolicy.DependsOn = []string{"files"}
	drift := ruletest.Provider{Diffs: map[string]forecast.DiffResult{"group": {Status: forecast.DiffSome, ChangedPaths: []string{"users[1]"}}}}
	runCases(t, testCases{
		"create":                        {After: resources{binding}, Provider: shared, Expected: removes},
		"create, in the update":         {After: resources{binding}, Provider: shared, Mode: forecast.Deploy, Expected: removes},
		"update":                        {Before: resources{binding}, After: resources{edited}, Provider: shared, Expected: removes},
		"deletion":                      {Before: resources{binding}, Provider: shared, Expected: removes},
		"deletion with its object":      {Before: resources{bucket, dependent}, Provider: shared},
		"deletion with another setting": {Before: resources{block, blockedPolicy}, Provider: livePolicy, Expected: expectBlocked("policy", `"Theirs"`)},
		"unrelated edit":                {Before: resources{binding}, After: resources{replaceInput(binding, "role:", "note: a, role:")}, Provider: ruletest.Provider{Live: shared.Live, Diffs: map[string]forecast.DiffResult{"binding": {Status: forecast.DiffSome}}}},
		"policy statement":              {After: resources{policy}, Provider: livePolicy, Expected: expectBlocked("policy", `Removed: "Theirs".`)},
		"unchanged":                     {Before: resources{binding}, After: resources{binding}, Provider: shared},
		"own entry is removed":          {Before: resources{binding}, After: resources{edited}, Provider: newLive("user:a")},
		"member of the stack":           {Before: resources{member}, After: resources{binding}, Provider: shared},
		"default of the cloud":          {After: resources{binding}, Provider: newLive("projectViewer:shop")},
		"audit":                         {After: resources{binding}, Provider: shared, Mode: forecast.Audit},
		"unknown entries":               {After: resources{replaceInput(binding, "user:a", "!unknown ")}, Provider: shared, Expected: expectAdvisory("binding", "might remove")},
		"failed read":                   {After: resources{binding}, Provider: ruletest.Provider{Err: errors.New("denied")}, Expected: expectAdvisory("binding", "could not read")},
		"secret entry": {
			After: resources{binding}, Provider: newLive("!secret user:b"),
			Expected: []ruletest.Expected{{Resource: "binding", Status: ruletest.Blocked, Omits: []string{"user:b"}}},
		},
		"entry in the outputs":          {Before: resources{group}, After: resources{group}, Provider: drift, Expected: expectBlocked("group", `"b"`)},
		"entry that the provider keeps": {Before: resources{group}, After: resources{group}},
	}, rules.AuthoritativeOverwrite)
}

func TestWrongAccount(t *testing.T) {
	for name, test := range map[string]struct {
		stored                ruletest.Resource
		function, same, other string
	}{
		"AWS": {
			ruletest.Resource{Type: "aws:ssm/document:Document", Outputs: "arn: arn:aws:ssm:us-east-1:123456789012:document/a"},
			"aws:index/getCallerIdentity:getCallerIdentity", "accountId: '123456789012'", "accountId: '210987654321'",
		},
		"Google Cloud": {
			ruletest.Resource{Type: "gcp:compute/network:Network", Outputs: "{project: shop, selfLink: link}"},
			"gcp:organizations/getClientConfig:getClientConfig", "project: shop", "project: other",
		},
		"Azure": {
			ruletest.Resource{Type: "azure:network/routeTable:RouteTable", ID: "/subscriptions/A1/resourceGroups/g/x", Inputs: "{location: x, resourceGroupName: g}"},
			"azure:core/getClientConfig:getClientConfig", "subscriptionId: a1", "subscriptionId: b2",
		},
		"Azure Native": {
			ruletest.Resource{Type: "azure-native:network:RouteTable", ID: "/subscriptions/A1/resourceGroups/g/x", Inputs: "resourceGroupName: g"},
			"azure-native:authorization:getClientConfig", "subscriptionId: a1", "subscriptionId: b2",
		},
	} {
		t.Run(name, func(t *testing.T) {
			stored, added := test.stored, ruletest.Resource{Type: test.stored.Type, Name: "added"}
			stored.Name = "stored"
			declared := ruletest.Resource{Type: stored.Type, Name: stored.Name, Inputs: stored.Inputs}
			same := ruletest.Provider{Functions: map[string]string{test.function: test.same}}
			other := ruletest.Provider{Functions: map[string]string{test.function: test.other}, Missing: []string{"stored"}}
			wrong := []ruletest.Expected{{Status: ruletest.Blocked, Contains: []string{"but this stack's resources are in"}}}
			runCases(t, testCases{
				"create":           {Before: resources{stored}, After: resources{declared, added}, Provider: other, Expected: wrong},
				"deletion":         {Before: resources{stored}, Provider: other, Expected: wrong},
				"same account":     {Before: resources{stored}, After: resources{declared, added}, Provider: same},
				"no change":        {Before: resources{stored}, After: resources{declared}, Provider: other},
				"unknown identity": {Before: resources{stored}, After: resources{declared, added}},
			}, rules.WrongTarget)
		})
	}
}

func TestEmptyBucket(t *testing.T) {
	bucket := ruletest.Resource{Type: "aws:s3/bucket:Bucket", Name: "files", Inputs: "bucket: files"}
	newObjects := func(keys string) ruletest.Provider {
		return ruletest.Provider{Functions: map[string]string{"aws:s3/getObjects:getObjects": "keys: " + keys}}
	}
	lost := expectBlocked("files", "any objects in it")
	runCases(t, testCases{
		"empty":              {Before: resources{bucket}, Provider: newObjects("[]")},
		"not empty":          {Before: resources{bucket}, Provider: newObjects("[a]"), Expected: lost},
		"no answer":          {Before: resources{bucket}, Expected: lost},
		"unknown versioning": {Before: resources{replaceInput(bucket, "bucket: files", "{bucket: files, forceDestroy: true}")}, Provider: newObjects("[]"), Expected: lost},
		"other environment":  {Before: resources{bucket}, Provider: newObjects("[]"), RunOptions: forecast.RunOptions{HasUnknownEnvironment: true}, Expected: lost},
	}, rules.StatefulDeletion)
}

func TestFirstExpiry(t *testing.T) {
	bucket := ruletest.Resource{Type: "aws:s3/bucket:Bucket", Name: "files", Inputs: "bucket: files"}
	// The scripted provider finds a live object by the name that a probe gives it.
	expiry := ruletest.Resource{
		Type: "aws:s3/bucketLifecycleConfiguration:BucketLifecycleConfiguration", Name: "probe",
		Inputs: "{bucket: files, rules: [{status: Enabled, expiration: {days: 30}}]}",
	}
	newLive := func(rules string) ruletest.Provider {
		return ruletest.Provider{Functions: map[string]string{"aws:s3/getObjects:getObjects": "keys: [a]"}, Live: map[string]string{"probe": "rules: " + rules}}
	}
	before, after, expires := resources{bucket}, resources{bucket, expiry}, "expire every object"
	runCases(t, testCases{
		"no live rule":       {Before: before, After: after, Provider: newLive("[]"), Expected: expectBlocked("probe", expires)},
		"narrower live rule": {Before: before, After: after, Provider: newLive("[{status: Enabled, filter: {prefix: a}, expiration: {days: 1}}]"), Expected: expectBlocked("probe", expires)},
		"equal live rule":    {Before: before, After: after, Provider: newLive("[{status: Enabled, filters: [{prefix: ''}], expirations: [{days: 30}]}]")},
		"no answer":          {Before: before, After: after, Expected: expectAdvisory("probe", expires)},
	}, rules.DestructiveUpdate)
}
