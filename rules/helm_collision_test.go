package rules_test

import (
	"fmt"
	"testing"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func newRelease(name, chart, fields string) ruletest.Resource {
	return ruletest.Resource{
		Type: kube.ReleaseType, Name: name, Inputs: fmt.Sprintf("{name: %s, namespace: apps, chart: %s, version: 1.0.0, %s }", name, chart, fields),
		Outputs: "resourceNames: {ConfigMap/v1: [apps/settings]}",
	}
}

func TestHelmCollision(t *testing.T) {
	formatManifest := func(metadata string) string {
		return "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: apps, " + metadata + "}}"
	}
	manifest := formatManifest("")
	charts := map[string]ruletest.Chart{
		"web": {Objects: []string{manifest}}, "duplicate": {Objects: []string{manifest, manifest}}, "empty": {},
		"hook": {Objects: []string{formatManifest("annotations: {helm.sh/hook: pre-install}")}},
		"bundle": {
			Objects:      []string{formatManifest("labels: {helm.sh/chart: driver-1.2.0}")},
			Dependencies: []kube.ChartDependency{{Name: "driver", Condition: "driver.install"}},
		},
	}
	one, two := newRelease("one", "web", ""), newRelease("two", "web", "")
	adoptable := ruletest.Resource{Type: kube.ConfigMapType, Name: "settings", Inputs: formatManifest(
		"labels: {app.kubernetes.io/managed-by: Helm}, annotations: {meta.helm.sh/release-name: one, meta.helm.sh/release-namespace: apps}")}
	source, withSource := newConfigMap("source", "blue"), setInputSource(two, "values", "source")
	cases := testCases{
		"two new Releases": {After: resources{one, two}, Expected: expectBlocked("two", "already exists", `Owned by Release "one": ConfigMap "apps/settings"`)},
		"installed Release in an update": {
			Before: resources{one}, After: resources{one, two}, Mode: forecast.Deploy, Expected: expectBlocked("two", `Owned by Release "one"`),
		},
		"sub-chart": {
			After:    resources{one, newRelease("two", "bundle", "")},
			Expected: expectBlocked("two", `The sub-chart "driver"`, "driver.install to false"),
		},
		"one object twice":         {After: resources{newRelease("one", "duplicate", "")}, Expected: expectBlocked("one", "Twice in this release")},
		"new resource first":       {After: resources{blueConfigMap, one}, Expected: expectBlocked("one", `Owned by ConfigMap "settings"`)},
		"stored resource":          {Before: resources{blueConfigMap}, After: resources{one}, Expected: expectBlocked("one", `Owned by ConfigMap "settings"`)},
		"Release first":            {After: resources{one, blueConfigMap}, Expected: expectBlocked("settings", `ConfigMap "apps/settings", which belongs to Release "one"`)},
		"Release being removed":    {Before: resources{one}, After: resources{blueConfigMap}, Expected: expectBlocked("settings", `belongs to Release "one"`)},
		"retained Release":         {Before: resources{setRetainOnDelete(one)}, After: resources{blueConfigMap}},
		"another object":           {After: resources{one, source}},
		"hook":                     {After: resources{one, newRelease("two", "hook", "")}},
		"takeOwnership":            {After: resources{blueConfigMap, newRelease("one", "web", "takeOwnership: true")}},
		"Helm ownership marks":     {Before: resources{adoptable}, After: resources{adoptable, one}},
		"unchanged Releases":       {Before: resources{one, two}, After: resources{one, two}},
		"upgrade keeps objects":    {Before: resources{one}, After: resources{newRelease("one", "web", "values: {replicas: 2}")}},
		"upgrade drops the object": {Before: resources{one}, After: resources{newRelease("one", "empty", ""), two}},
		"another cluster":          {After: append(useProvider(newClusterProvider("a", "one.test"), one), useProvider(newClusterProvider("b", "two.test"), two)...)},
		"post-renderer":            {After: resources{newRelease("one", "web", "postrender: cat")}},
		"render error":             {After: resources{newRelease("one", "missing", "")}, Expected: expectAdvisory("one", "the chart was not found")},
		"unknown values":           {After: resources{newRelease("one", "web", "values: !unknown")}, Expected: expectAdvisory("one", "values input is unknown")},
		"unknown provider is reported once": {
			After: useProvider(newKubernetesProvider("kubeconfig: !unknown"), one, two), Expected: expectAdvisory("one", "provider's configuration is unknown"),
		},
		"values from a changing resource": {
			After:    resources{source, one, withSource},
			Expected: expectAdvisory("two", `values come from ConfigMap "source", which is changing`, `Owned by Release "one"`),
		},
		"values from an unchanged resource": {Before: resources{source}, After: resources{source, one, withSource}, Expected: expectBlocked("two", "already exists")},
	}
	for name, c := range cases {
		c.Provider.Charts = charts
		cases[name] = c
	}
	runCases(t, cases, rules.HelmCollision)
}

func TestAnObjectNameFromASecretIsNotShown(t *testing.T) {
	manifest := "{apiVersion: v1, kind: ConfigMap, metadata: {name: marker, namespace: apps}}"
	provider := ruletest.Provider{Charts: map[string]ruletest.Chart{"web": {Objects: []string{manifest}}, "duplicate": {Objects: []string{manifest, manifest}}}}
	const secret = "values: {name: !secret marker}"
	runCases(t, testCases{
		"twice in one Release": {After: resources{newRelease("one", "duplicate", secret)}, Provider: provider, Expected: omitText(expectBlocked("one"), "marker")},
		"in two Releases": {
			After: resources{newRelease("one", "web", secret), newRelease("two", "web", secret)}, Provider: provider,
			Expected: omitText(expectBlocked("two", "a ConfigMap whose name may come from a secret"), "marker"),
		},
		"that the other owner shows anyway": {
			After: resources{newConfigMap("marker", "blue"), newRelease("one", "web", secret)}, Provider: provider, Expected: expectBlocked("one", `"apps/marker"`),
		},
	}, rules.HelmCollision)
}
