package rules_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json/v2"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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

// formatRevision returns the Secret in which Helm records a revision of the release apps/store.
func formatRevision(t *testing.T, number int, status string, values map[string]bool, manifests ...string) string {
	t.Helper()
	var compressed bytes.Buffer
	writer := gzip.NewWriter(&compressed)
	require.NoError(t, json.MarshalWrite(writer, map[string]any{
		"info": map[string]string{"status": status}, "config": values,
		"manifest": strings.Join(append([]string{""}, manifests...), "\n---\n# Source: store/templates/all.yaml\n"),
	}))
	require.NoError(t, writer.Close())
	encoded := base64.StdEncoding.EncodeToString([]byte(base64.StdEncoding.EncodeToString(compressed.Bytes())))
	return fmt.Sprintf("{apiVersion: v1, kind: Secret, metadata: {name: sh.helm.release.v1.store.v%d, namespace: apps}, data: {release: %q}}", number, encoded)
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
func newCluster(t *testing.T, recordedAnnotations, liveAnnotations string, inexact ...kube.InexactDocument) ruletest.Provider {
	t.Helper()
	return ruletest.Provider{
		Replaces: []string{"name"},
		Objects:  []string{formatClaim(liveAnnotations), formatRevision(t, 1, "deployed", map[string]bool{"persistence": true}, formatClaim(recordedAnnotations))},
		Charts: map[string]ruletest.Chart{
			"empty": {Inexact: inexact}, "hook": {Objects: []string{formatClaim("helm.sh/hook: pre-install")}},
			"store": {Inexact: inexact, Render: func(values property.Map) []string {
				return slices.Repeat([]string{formatClaim("")}, map[bool]int{true: 1}[props.IsTrue(values, "persistence")])
			}},
		},
	}
}

func TestReleaseUninstall(t *testing.T) {
	store, cluster := resources{newStore("values: {persistence: true}")}, newCluster(t, "", "")
	withObjects := func(objects ...string) ruletest.Provider { return ruletest.Provider{Objects: objects} }
	lost := expectBlocked("store", `Helm deletes PersistentVolumeClaim "apps/data". That loses its volume's data`, "helm.sh/resource-policy")
	failing := ruletest.Provider{Err: errors.New("connection refused")}
	statefulSet := newStore("")
	statefulSet.Outputs = "resourceNames: {StatefulSet.apps/apps/v1: [apps/db]}"
	runCases(t, testCases{
		"removed":                    {Before: store, Provider: cluster, Expected: lost},
		"renamed":                    {Before: store, After: resources{replaceInput(store[0], "name: store", "name: other")}, Provider: cluster, Expected: lost},
		"keep in the manifest":       {Before: store, Provider: newCluster(t, keepAnnotation, "")},
		"any policy in the manifest": {Before: store, Provider: newCluster(t, "helm.sh/resource-policy: other", "")},
		"keep only on the live one":  {Before: store, Provider: newCluster(t, "", keepAnnotation), Expected: lost},
		"keep in a later revision": {
			Before: store, Provider: withObjects(append(cluster.Objects, formatRevision(t, 2, "failed", nil, formatClaim(keepAnnotation)))...),
		},
		"no record":              {Before: store, Provider: withObjects(formatClaim("")), Expected: lost},
		"no record, and keep":    {Before: store, Provider: withObjects(formatClaim(keepAnnotation))},
		"the claim is gone":      {Before: store, Provider: withObjects(cluster.Objects[1])},
		"retained":               {Before: resources{setRetainOnDelete(store[0])}, Provider: cluster},
		"unreachable cluster":    {Before: store, Provider: failing, Expected: []ruletest.Expected{{Rule: rules.ForecastUnavailable, Status: ruletest.Blocked}}},
		"ignored type":           {Before: store, Provider: cluster, Config: `{"stateful-deletion": {"ignoreTypes": ["*:PersistentVolumeClaim"]}}`},
		"after the update":       {Before: store, Mode: forecast.Deploy, Expected: expectBlocked("store", "was deleted")},
		"kept after the update":  {Before: store, Mode: forecast.Deploy, Provider: withObjects(formatClaim(""))},
		"claims from templates":  {Before: resources{statefulSet}, Provider: withObjects(formatStatefulSet("1", ""))},
		"claims deleted with it": {Before: resources{statefulSet}, Provider: withObjects(formatStatefulSet("1", "whenDeleted: Delete")), Expected: expectBlocked("store", `StatefulSet "apps/db"`)},
		"name from a secret": {
			Before: resources{newStore("values: {password: !secret Data}")}, Provider: cluster, Expected: omitText(expectBlocked("store", "may come from a secret"), "apps/data"),
		},
		"unrelated secret": {Before: resources{newStore("values: {password: !secret hunter2}")}, Provider: cluster, Expected: lost},
	}, rules.StatefulDeletion, rules.StatefulReplacement)
}

func TestReleaseUpgrade(t *testing.T) {
	on, off, cluster := resources{newStore("values: {persistence: true}")}, resources{newStore("values: {persistence: false, color: blue}")}, newCluster(t, "", "")
	upgrade := func(fields string) resources { return resources{replaceInput(newStore(fields), "1.0.0", "2.0.0")} }
	useChart := func(chart string) resources {
		return resources{replaceInput(upgrade("values: {persistence: true}")[0], "chart: store", "chart: "+chart)}
	}
	dropped := omitText(expectBlocked("store", `will delete PersistentVolumeClaim "apps/data", because values.persistence changed (true → false).`,
		"kubectl annotate --overwrite persistentvolumeclaim data --namespace apps helm.sh/resource-policy=keep"), "color")
	byLookup := kube.InexactDocument{Template: "all.yaml", Kind: "PersistentVolumeClaim", HasInexactIdentity: true}
	byOtherName, bySubChart := byLookup, byLookup
	byOtherName.NamePatterns, bySubChart.SubChart = []string{"*-cache"}, "charts/cache"
	byMovedTemplate := kube.InexactDocument{Template: "moved.yaml", Kind: byLookup.Kind, HasInexactIdentity: true, NamePatterns: []string{"d*"}}
	withHook := func(annotations string) ruletest.Provider {
		return ruletest.Provider{Objects: []string{formatClaim(""), formatRevision(t, 1, "deployed", nil)}, Charts: map[string]ruletest.Chart{"store": {Objects: []string{formatClaim(annotations)}}}}
	}
	afterFailure := cluster
	afterFailure.Objects = append(slices.Clone(cluster.Objects), formatRevision(t, 2, "failed", nil))
	source := newConfigMap("source", "blue")
	runCases(t, testCases{
		"value":                        {Before: on, After: off, Provider: cluster, Expected: dropped},
		"value, in the update":         {Before: on, After: off, Provider: cluster, Mode: forecast.Deploy, Expected: dropped},
		"after a failed upgrade":       {Before: on, After: off, Provider: afterFailure, Expected: dropped},
		"ordinary upgrade":             {Before: on, After: upgrade("values: {persistence: true}"), Provider: cluster},
		"chart version":                {Before: on, After: useChart("empty"), Provider: cluster, Expected: expectBlocked("store", `version changed ("1.0.0" → "2.0.0")`)},
		"becomes a hook":               {Before: on, After: useChart("hook"), Provider: cluster, Expected: expectBlocked("store", "will delete")},
		"keep on the live object":      {Before: on, After: off, Provider: newCluster(t, "", keepAnnotation)},
		"keep only in the manifest":    {Before: on, After: off, Provider: newCluster(t, keepAnnotation, ""), Expected: dropped},
		"no values reuses them":        {Before: on, After: upgrade(""), Provider: cluster},
		"reuseValues":                  {Before: on, After: upgrade("reuseValues: true, values: {color: blue}"), Provider: cluster},
		"reuseValues with an override": {Before: on, After: upgrade("reuseValues: true, values: {persistence: false}"), Provider: cluster, Expected: expectBlocked("store", "values.persistence")},
		"resetValues":                  {Before: on, After: upgrade("resetValues: true"), Provider: cluster, Expected: expectBlocked("store", "(true → unset)")},
		"lookup decides":               {Before: on, After: off, Provider: newCluster(t, "", "", byLookup), Expected: expectAdvisory("store", "cannot tell", "reads the cluster")},
		"lookup may drop it":           {Before: on, After: upgrade(""), Provider: newCluster(t, "", "", byLookup), Expected: expectAdvisory("store", "cannot tell")},
		"lookup in another kind":       {Before: on, After: off, Provider: newCluster(t, "", "", kube.InexactDocument{Kind: "Secret", HasInexactIdentity: true}), Expected: dropped},
		"lookup for another name":      {Before: on, After: off, Provider: newCluster(t, "", "", byOtherName), Expected: dropped},
		"lookup in another sub-chart":  {Before: on, After: off, Provider: newCluster(t, "", "", bySubChart), Expected: dropped},
		"kept, lookup in a sub-chart":  {Before: on, After: upgrade(""), Provider: newCluster(t, "", "", bySubChart)},
		"lookup in a moved template":   {Before: on, After: off, Provider: newCluster(t, "", "", byMovedTemplate), Expected: expectAdvisory("store", "cannot tell")},
		"lookup in a field":            {Before: on, After: off, Provider: newCluster(t, "", "", kube.InexactDocument{Kind: byLookup.Kind, Keys: []string{"volumeName"}}), Expected: dropped},
		"post-renderer and a value": {
			Before: on, After: upgrade("postrender: cat, values: {persistence: false}"), Provider: cluster, Expected: expectBlocked("store", "values.persistence"),
		},
		"post-renderer makes it": {
			Before: resources{replaceInput(newStore("postrender: cat"), "chart: store", "chart: empty")}, Provider: cluster,
			After: resources{replaceInput(upgrade("postrender: cat")[0], "chart: store", "chart: empty")}, Expected: expectAdvisory("store", "a post-renderer"),
		},
		"render error":   {Before: on, After: useChart("missing"), Provider: cluster, Expected: expectBlocked("store", `"apps/data" was not checked`, "the chart was not found")},
		"unknown values": {Before: on, After: upgrade("values: !unknown"), Provider: cluster},
		"values from a changing resource": {
			Before: on, After: resources{source, setInputSource(off[0], "values", "source")}, Provider: cluster, Expected: expectAdvisory("store", "might delete", "The update will decide"),
		},
		"upgrade hook":             {Before: on, After: off, Provider: withHook("helm.sh/hook: 'pre-install, pre-upgrade'"), Expected: expectBlocked("store", "runs the hook again")},
		"install hook":             {Before: on, After: off, Provider: withHook("helm.sh/hook: pre-install")},
		"hook with another policy": {Before: on, After: off, Provider: withHook("helm.sh/hook: pre-upgrade, helm.sh/hook-delete-policy: hook-failed")},
	}, rules.StatefulDeletion, rules.StatefulReplacement, rules.DestructiveUpdate)
}

func TestTheKeepCommandNamesEveryDroppedObject(t *testing.T) {
	objects := []string{formatClaim(""), strings.Replace(formatClaim(""), "name: data", "name: logs", 1), formatStatefulSet("1", "whenDeleted: Delete")}
	provider := ruletest.Provider{Objects: append(objects, formatRevision(t, 1, "deployed", nil, objects...)), Charts: map[string]ruletest.Chart{"store": {}}}
	ruletest.Run(t, ruletest.Case{
		Before: resources{newStore("values: {persistence: true}")}, After: resources{newStore("values: {persistence: false}")}, Provider: provider,
		Expected: expectBlocked("store", "persistentvolumeclaim data logs --namespace apps helm.sh/resource-policy=keep && kubectl annotate --overwrite statefulset.apps db "),
	}, rules.StatefulDeletion)
}

func TestTheCodeOfAnUpgradeHoldsInItsUpdate(t *testing.T) {
	c := ruletest.Case{
		Before: resources{newStore("values: {persistence: true}")}, After: resources{newStore("values: {persistence: false}")},
		Provider: newCluster(t, "", ""), Expected: expectBlocked("store"),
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
	newProvider := func(policy string, inexact ...kube.InexactDocument) ruletest.Provider {
		return ruletest.Provider{
			Objects: []string{formatStatefulSet("3", policy)},
			Charts: map[string]ruletest.Chart{"store": {Inexact: inexact, Render: func(values property.Map) []string {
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
		"replicas from a lookup": {
			Before: newDatabase("3"), After: newDatabase("1"), Expected: expectAdvisory("store", "cannot tell"),
			Provider: newProvider("whenScaled: Delete", kube.InexactDocument{Kind: "StatefulSet", Keys: []string{"replicas"}}),
		},
	}, rules.DestructiveUpdate)
}

func TestContainersInsideARelease(t *testing.T) {
	const definition = "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: gadgets.acme.test}, spec: {group: acme.test, names: {kind: Gadget}}}"
	operator, gadget := newStore("values: {installCRDs: true}"), newObject("kubernetes:acme.test/v1:Gadget", "gadget", "gadget", "")
	operator.Outputs = "resourceNames: {CustomResourceDefinition.apiextensions.k8s.io/apiextensions.k8s.io/v1: [gadgets.acme.test]}"
	provider := ruletest.Provider{Objects: []string{definition}, Charts: map[string]ruletest.Chart{"store": {}}}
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
		"new":       {After: store, Provider: newCluster(t, "", ""), Config: config, Expected: expectAdvisory("store", "a PersistentVolumeClaim that it installs")},
		"installed": {Before: store, After: store, Provider: newCluster(t, "", ""), Config: config, Expected: expectAdvisory("store", "no protect")},
		"kept":      {Before: store, After: store, Provider: newCluster(t, keepAnnotation, ""), Config: config},
	}, rules.StatefulUnprotected)
}
