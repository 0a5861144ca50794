package rules_test

import (
	"fmt"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

// setManager gives a ConfigMap the outputs of an API server.
func setManager(r ruletest.Resource, suffix string) resources {
	r.Outputs = fmt.Sprintf("{data: {inputs: %q}, __fieldManager: %[2]s, metadata: {name: settings, namespace: apps, uid: u, managedFields: [{manager: %[2]s}]}}",
		r.Inputs, "pulumi-kubernetes-"+suffix)
	return resources{r}
}

func TestObjectCollision(t *testing.T) {
	single, renamed := resources{blueConfigMap}, setName(blueConfigMap, "renamed")
	pair := resources{blueConfigMap, renamed}
	moved := newObject(kube.ConfigMapType, "settings", "other", "")
	newAutoNamed := func(color string) resources {
		return resources{{Type: kube.ConfigMapType, Name: "settings", Inputs: `{metadata: {name: a1, annotations: {pulumi.com/autonamed: "true"}}, data: {color: ` + color + "}}"}}
	}
	secretName := newObject(kube.ConfigMapType, "one", "!secret marker", "")
	runCases(t, testCases{
		"renamed": {
			Before: single, After: resources{renamed},
			Expected: expectBlocked("renamed", `both hold ConfigMap "apps/settings"`, `aliases: [{name: "settings"}]`),
		},
		"renamed in an update":           {Before: single, After: resources{renamed}, Mode: forecast.Deploy, Expected: expectBlocked("renamed", "both hold")},
		"moved into a Chart":             {Before: single, After: resources{chartComponent, setParent(blueConfigMap, "chart")}, Expected: expectBlocked("settings", "transform on its parent")},
		"aliased":                        {Before: single, After: resources{setAliases(renamed, "settings")}},
		"retained owner":                 {Before: resources{setRetainOnDelete(blueConfigMap)}, After: resources{renamed}},
		"read resource":                  {Before: resources{setExternal(blueConfigMap)}, After: resources{renamed}},
		"Patch":                          {After: resources{newObject("kubernetes:apps/v1:Deployment", "web", "web", ""), newPatch("patch", "", "")}},
		"duplicate of a stored resource": {Before: single, After: pair, Expected: expectBlocked("renamed", `ConfigMap "settings" both declare`, "use a Patch")},
		"two new resources":              {After: pair, Expected: expectBlocked("renamed", `both declare ConfigMap "apps/settings"`)},
		"secret object name": {
			After: resources{secretName, setName(secretName, "two")}, Expected: omitText(expectBlocked("two", "the same ConfigMap"), "marker"),
		},
		"owner is replaced create-first": {
			Before: single, After: resources{moved, renamed}, Provider: createFirstKubernetes, Expected: expectBlocked("renamed", "claim it in the next"),
		},
		"owner is replaced delete-first": {Before: single, After: resources{moved, renamed}, Provider: kubernetes},
		"create-first replacement": {
			Before: single, After: resources{setDeleteBeforeReplace(greenConfigMap, false)}, Provider: kubernetes,
			Expected: expectBlocked("settings", `Old and new are both ConfigMap "apps/settings"`, "deleteBeforeReplace: true"),
		},
		"an update by the same field manager needs no provider": {
			Before: setManager(single[0], "0000000a"), After: setManager(greenConfigMap, "0000000a"), Provider: ruletest.Provider{Err: assert.AnError},
		},
		"a new field manager shows a hidden option": {
			Before: setManager(single[0], "0000000a"), After: setManager(greenConfigMap, "0000000b"), Expected: expectAdvisory("settings", "might be replaced"),
		},
		"delete-first replacement": {Before: single, After: resources{greenConfigMap}, Provider: kubernetes},
		"auto-named replacement":   {Before: newAutoNamed("blue"), After: newAutoNamed("green"), Provider: createFirstKubernetes},
		"collision in the state":   {Before: pair, After: pair, Expected: expectAdvisory("renamed", "hold one live object", "pulumi state delete")},
		"collision in an audit":    {After: pair, Mode: forecast.Audit, Expected: expectAdvisory("renamed", "hold one live object")},
		"one owner removed": {
			Before: pair, After: single, Expected: expectBlocked("renamed", `ConfigMap "settings" also holds`, "pulumi state delete "+formatURN(renamed)),
		},
		"one owner replaced": {
			Before: pair, After: resources{moved, renamed}, Provider: kubernetes, Expected: expectBlocked("settings", `ConfigMap "renamed" also holds`),
		},
		"both owners removed": {Before: pair},
	}, rules.ObjectCollision)
}

func TestObjectCollisionOfCloudObjects(t *testing.T) {
	east, west := newProvider("aws", "east", "profile: a"), newProvider("aws", "west", "profile: b")
	newAttachment := func(name, provider, role string) ruletest.Resource {
		return ruletest.Resource{
			Type: "aws:iam/rolePolicyAttachment:RolePolicyAttachment", Name: name, Provider: provider, Inputs: "{role: " + role + " , policyArn: arn}",
		}
	}
	newPolicy := func(name, provider string) ruletest.Resource {
		return ruletest.Resource{Type: "aws:s3/bucketPolicy:BucketPolicy", Name: name, Provider: provider, Inputs: "{bucket: logs}"}
	}
	before := resources{east, west, newAttachment("old", "east", "app"), newPolicy("old", "east")}
	runCases(t, testCases{
		"same identity": {
			Before: before, After: resources{east, west, newAttachment("new", "east", "app")},
			Expected: expectBlocked("new", "by role and policyArn", `[{name: "old"}]`),
		},
		"global identity":          {Before: before, After: resources{east, west, newPolicy("new", "west")}, Expected: expectBlocked("new", "by bucket")},
		"another role":             {Before: before, After: resources{east, west, newAttachment("new", "east", "other")}},
		"unknown role":             {Before: before, After: resources{east, west, newAttachment("new", "east", "!unknown")}},
		"possibly another account": {Before: before, After: resources{east, west, newAttachment("new", "west", "app")}},
	}, rules.ObjectCollision)
}

func TestObjectCollisionComparesServerGroupKindAndName(t *testing.T) {
	one, same, other := newClusterProvider("one", "one.test"), newClusterProvider("same", "one.test:443"), newClusterProvider("other", "other.test")
	newWidget := func(version, provider string) ruletest.Resource {
		// Charts often give a cluster-scoped object a namespace, which the live one does not have.
		widget := newObject(tokens.Type("kubernetes:example.com/"+version+":Widget"), "w", "w", "kind: Widget")
		widget.ID, widget.Provider = "w", provider
		return widget
	}
	before := resources{one, newWidget("v1", "one")}
	runCases(t, testCases{
		"another API version": {Before: before, After: resources{one, newWidget("v2", "one")}, Expected: expectBlocked("w", `[{type: "kubernetes:example.com/v1:Widget"}]`)},
		"same server":         {Before: before, After: resources{one, same, newWidget("v2", "same")}, Expected: expectBlocked("w", "both hold")},
		"another server":      {Before: before, After: resources{one, other, newWidget("v2", "other")}},
	}, rules.ObjectCollision)
}
