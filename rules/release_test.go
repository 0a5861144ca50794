package rules_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

const keepAnnotation = "helm.sh/resource-policy: keep"

func formatClaim(annotations string) string {
	return "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: apps, annotations: {" + annotations + "}}}"
}

func formatStatefulSet(replicas, policy string) string {
	return "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db, namespace: apps}, spec: {replicas: " + replicas +
		", volumeClaimTemplates: [{metadata: {name: data}}], persistentVolumeClaimRetentionPolicy: {" + policy + "}}}"
}

func newStore(fields string) ruletest.Resource {
	return ruletest.Resource{
		Type: kube.ReleaseType, Name: "store", Inputs: "{name: store, namespace: apps, chart: store, version: 1.0.0, " + fields + " }",
		Outputs: "{name: store, status: {revision: 1}, resourceNames: {PersistentVolumeClaim/v1: [data]}}",
	}
}

func replaceInput(r ruletest.Resource, old, replacement string) ruletest.Resource {
	r.Inputs = strings.Replace(r.Inputs, old, replacement, 1)
	return r
}

// newCluster has the release installed with a claim, and a chart that renders it unless the value persistence is false.
func newCluster(recordedAnnotations, liveAnnotations string) ruletest.Provider {
	return ruletest.Provider{
		Replaces: []string{"name"}, Objects: []string{formatClaim(liveAnnotations)}, Installed: map[string][]string{"store": {formatClaim(recordedAnnotations)}},
		Charts: map[string]ruletest.Chart{
			"empty": {}, "hook": {Objects: []string{formatClaim("helm.sh/hook: pre-install")}}, "refusing": {Refusal: "a password is required"},
			"store": {Lookups: []string{"flags"}, Render: func(values property.Map) []string {
				return slices.Repeat([]string{formatClaim("")}, map[bool]int{true: 1}[props.IsTrue(values, "persistence")])
			}},
		},
	}
}

const templateClaim = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data-db-0, namespace: apps}}"

func TestReleaseUninstall(t *testing.T) {
	store, cluster := resources{newStore("values: {persistence: true}")}, newCluster("", "")
	withObjects := func(objects ...string) ruletest.Provider { return ruletest.Provider{Objects: objects} }
	lost := expectBlocked("store", `Helm deletes PersistentVolumeClaim "apps/data". That loses its volume's data`, "helm.sh/resource-policy")
	failing := ruletest.Provider{ClusterErr: errors.New("connection refused")}
	statefulSet, unnamed := newStore(""), newStore("")
	unnamed.Outputs = "resourceNames: {}"
	statefulSet.Outputs = "resourceNames: {StatefulSet.apps/apps/v1: [apps/db]}"
	runCases(t, testCases{
		"removed":                    {Before: store, Provider: cluster, Expected: lost},
		"renamed":                    {Before: store, After: resources{replaceInput(store[0], "name: store", "name: other")}, Provider: cluster, Expected: lost},
		"keep in the manifest":       {Before: store, Provider: newCluster(keepAnnotation, "")},
		"any policy in the manifest": {Before: store, Provider: newCluster("helm.sh/resource-policy: other", "")},
		"keep only on the live one":  {Before: store, Provider: newCluster("", keepAnnotation), Expected: lost},
		"no record":                  {Before: store, Provider: withObjects(formatClaim("")), Expected: lost},
		"no record, and keep":        {Before: store, Provider: withObjects(formatClaim(keepAnnotation))},
		"the claim is gone":          {Before: store, Provider: ruletest.Provider{Objects: []string{}, Installed: cluster.Installed}},
		"retained":                   {Before: resources{setRetainOnDelete(store[0])}, Provider: cluster},
		"unreachable cluster":        {Before: store, Provider: failing, Expected: expectBlocked("store", "could not read its volume: connection refused")},
		"ignored type":               {Before: store, Provider: cluster, Config: `{"stateful-deletion": {"ignoreTypes": ["*:PersistentVolumeClaim"]}}`},
		"after the update":           {Before: store, Mode: forecast.Deploy, Expected: expectBlocked("store", "was deleted")},
		"kept after the update":      {Before: store, Mode: forecast.Deploy, Provider: withObjects(formatClaim(""))},
		"no live claims":             {Before: resources{statefulSet}, Provider: withObjects(formatStatefulSet("1", "whenDeleted: Delete"))},
		"claims from templates":      {Before: resources{statefulSet}, Provider: withObjects(formatStatefulSet("1", ""), templateClaim), Expected: expectBlocked("store", `"apps/data-db-0", which nothing will mount`)},
		"in a List": {
			Before: resources{unnamed}, Expected: lost,
			Provider: ruletest.Provider{Installed: map[string][]string{"store": {"{apiVersion: v1, kind: List, items: [" + formatClaim(keepAnnotation) + "]}"}}},
		},
		"claims deleted with it": {Before: resources{statefulSet}, Provider: withObjects(formatStatefulSet("1", "whenDeleted: Delete"), templateClaim), Expected: expectBlocked("store", `StatefulSet "apps/db"`)},
		"name from a secret": {
			Before: resources{newStore("values: {password: !secret Data}")}, Provider: cluster, Expected: omitText(expectBlocked("store", "may come from a secret"), "apps/data"),
		},
		"unrelated secret": {Before: resources{newStore("values: {password: !secret hunter2}")}, Provider: cluster, Expected: lost},
	}, rules.StatefulDeletion, rules.StatefulReplacement)
}

func TestReleaseUpgrade(t *testing.T) {
	on, off, cluster := resources{newStore("values: {persistence: true}")}, resources{newStore("values: {persistence: false, color: blue}")}, newCluster("", "")
	upgrade := func(fields string) resources { return resources{replaceInput(newStore(fields), "1.0.0", "2.0.0")} }
	useChart := func(chart string) resources {
		return resources{replaceInput(upgrade("values: {persistence: true}")[0], "chart: store", "chart: "+chart)}
	}
	dropped := omitText(expectBlocked("store", `will delete PersistentVolumeClaim "apps/data", because values.persistence changed (true → false).`,
		"kubectl annotate --overwrite persistentvolumeclaim data --namespace apps helm.sh/resource-policy=keep"), "color")
	withHook := ruletest.Provider{Objects: []string{formatClaim("")}, Charts: map[string]ruletest.Chart{"store": {Hooks: []string{formatClaim("")}}}}
	unreachable := cluster
	unreachable.ClusterErr = errors.New("connection refused")
	stateless := newStore("")
	stateless.Outputs = "resourceNames: {Service/v1: [web], Secret/v1: [login], Deployment.apps/apps/v1: [web]}"
	source := newConfigMap("source", "blue")
	runCases(t, testCases{
		"value":                        {Before: on, After: off, Provider: cluster, Expected: dropped},
		"value, in the update":         {Before: on, After: off, Provider: cluster, Mode: forecast.Deploy, Expected: dropped},
		"ordinary upgrade":             {Before: on, After: upgrade("values: {persistence: true}"), Provider: cluster},
		"chart version":                {Before: on, After: useChart("empty"), Provider: cluster, Expected: expectBlocked("store", `version changed ("1.0.0" → "2.0.0")`)},
		"becomes a hook":               {Before: on, After: useChart("hook"), Provider: cluster, Expected: expectBlocked("store", "will delete")},
		"keep on the live object":      {Before: on, After: off, Provider: newCluster("", keepAnnotation)},
		"keep only in the manifest":    {Before: on, After: off, Provider: newCluster(keepAnnotation, ""), Expected: dropped},
		"render error":                 {Before: on, After: useChart("missing"), Provider: cluster, Expected: expectBlocked("store", `"apps/data" was not checked`, "the chart was not found")},
		"a refusal":                    {Before: on, After: useChart("refusing"), Provider: cluster},
		"an unreachable cluster":       {Before: on, After: off, Provider: unreachable, Expected: expectBlocked("store", "was not checked: connection refused")},
		"unreachable, nothing guarded": {Before: resources{stateless}, After: upgrade(""), Provider: unreachable, Expected: expectAdvisory("store", "was not checked")},
		"a lookup of an object that changes first": {
			Before: on, After: resources{newConfigMap("flags", "blue"), off[0]}, Provider: cluster, Expected: expectAdvisory("store", "might delete", `looks up an object of ConfigMap "flags"`),
		},
		"another object changes first": {Before: on, After: resources{source, off[0]}, Provider: cluster, Expected: dropped},
		"unknown values":               {Before: on, After: upgrade("values: !unknown"), Provider: cluster},
		"values from a changing resource": {
			Before: on, After: resources{source, setInputSource(off[0], "values", "source")}, Provider: cluster, Expected: expectAdvisory("store", "might delete", "The update will decide"),
		},
		"upgrade hook": {Before: on, After: off, Provider: withHook, Expected: expectBlocked("store", "runs the hook again")},
	}, rules.StatefulDeletion, rules.StatefulReplacement, rules.DestructiveUpdate)
}

func TestTheKeepCommandNamesEveryDroppedObject(t *testing.T) {
	objects := []string{formatClaim(""), strings.Replace(formatClaim(""), "name: data", "name: logs", 1), formatStatefulSet("1", "whenDeleted: Delete")}
	provider := ruletest.Provider{Objects: append(objects, templateClaim), Installed: map[string][]string{"store": objects}, Charts: map[string]ruletest.Chart{"store": {}}}
	ruletest.Run(t, ruletest.Case{
		Before: resources{newStore("values: {persistence: true}")}, After: resources{newStore("values: {persistence: false}")}, Provider: provider,
		Expected: expectBlocked("store", "persistentvolumeclaim data logs --namespace apps helm.sh/resource-policy=keep && kubectl annotate --overwrite statefulset.apps db "),
	}, rules.StatefulDeletion)
}

func TestTheCodeOfAnUpgradeHoldsInItsUpdate(t *testing.T) {
	c := ruletest.Case{
		Before: resources{newStore("values: {persistence: true}")}, After: resources{newStore("values: {persistence: false}")},
		Provider: newCluster("", ""), Expected: expectBlocked("store"),
	}
	c.Approve = ruletest.Run(t, c, rules.StatefulDeletion)[0].Code
	c.Mode, c.Expected = forecast.Deploy, []ruletest.Expected{{Status: ruletest.Approved}, {Rule: rules.ApprovalSpent}}
	assert.Len(t, ruletest.Run(t, c, rules.StatefulDeletion), 2)
}

func TestUpdatesInsideARelease(t *testing.T) {
	newDatabase := func(replicas string) resources {
		release := newStore("values: {replicas: '" + replicas + "'}")
		release.Outputs = "resourceNames: {StatefulSet.apps/apps/v1: [apps/db]}"
		return resources{release}
	}
	newProvider := func(policy string) ruletest.Provider {
		return ruletest.Provider{
			Objects: []string{formatStatefulSet("3", policy)},
			Charts: map[string]ruletest.Chart{"store": {Render: func(values property.Map) []string {
				return []string{formatStatefulSet(props.Text(values, "replicas"), policy)}
			}}},
		}
	}
	runCases(t, testCases{
		"scale-down": {
			Before: newDatabase("3"), After: newDatabase("1"), Provider: newProvider("whenScaled: Delete"),
			Expected: expectBlocked("store", `This upgrade of StatefulSet "apps/db" will remove pods`, "because values.replicas changed", "spec.replicas changed (3 → 1)"),
		},
		"scale-up":       {Before: newDatabase("3"), After: newDatabase("4"), Provider: newProvider("whenScaled: Delete")},
		"default policy": {Before: newDatabase("3"), After: newDatabase("1"), Provider: newProvider("")},
	}, rules.DestructiveUpdate)
}

func TestContainersInsideARelease(t *testing.T) {
	const definition = "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: gadgets.acme.test}, spec: {group: acme.test, names: {kind: Gadget}}}"
	operator, gadget := newStore("values: {installCRDs: true}"), newObject("kubernetes:acme.test/v1:Gadget", "gadget", "gadget", "")
	operator.Outputs = "resourceNames: {CustomResourceDefinition.apiextensions.k8s.io/apiextensions.k8s.io/v1: [gadgets.acme.test]}"
	provider := ruletest.Provider{Objects: []string{definition}, Installed: map[string][]string{"store": {definition}}, Charts: map[string]ruletest.Chart{"store": {}}}
	expected := expectBlocked("store", `Helm deletes CustomResourceDefinition "gadgets.acme.test"`, `still declares: Gadget "gadget"`)
	runCases(t, testCases{
		"uninstall":    {Before: resources{operator, gadget}, After: resources{gadget}, Provider: provider, Expected: expected},
		"upgrade":      {Before: resources{operator, gadget}, After: resources{replaceInput(operator, "true", "false"), gadget}, Provider: provider, Expected: expected},
		"both removed": {Before: resources{operator, gadget}, Provider: provider},
	}, rules.CascadeDeletion)
}

func TestAnUnprotectedRelease(t *testing.T) {
	const config = `{"stateful-unprotected": "advisory"}`
	store := resources{newStore("values: {persistence: true}")}
	runCases(t, testCases{
		"new":       {After: store, Provider: newCluster("", ""), Config: config, Expected: expectAdvisory("store", "a PersistentVolumeClaim that it installs")},
		"installed": {Before: store, After: store, Provider: newCluster("", ""), Config: config, Expected: expectAdvisory("store", "no protect")},
		"kept":      {Before: store, After: store, Provider: newCluster(keepAnnotation, ""), Config: config},
	}, rules.StatefulUnprotected)
}
