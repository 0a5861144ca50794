package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestCascadeDeletion(t *testing.T) {
	newNamespace := func(objectName string) ruletest.Resource {
		return ruletest.Resource{Type: kube.NamespaceType, Name: "namespace", Inputs: "metadata: {name: " + objectName + " }"}
	}
	namespace := newNamespace("apps")
	moved := ruletest.Resource{Type: kube.ConfigMapType, Name: "settings", Inputs: "metadata: {name: settings, namespace: other}"}
	definition := ruletest.Resource{
		Type: "kubernetes:apiextensions.k8s.io/v1:CustomResourceDefinition", Name: "definition",
		Inputs: "{metadata: {name: gadgets.example.com}, spec: {group: example.com, names: {kind: Gadget}}}",
	}
	gadget, widget := newObject("kubernetes:example.com/v1:Gadget", "one", "one", ""), newObject("kubernetes:example.com/v1:Widget", "one", "one", "")
	before := resources{namespace, blueConfigMap}
	otherCluster := useProvider(newClusterProvider("other", "two.test"), blueConfigMap)
	runCases(t, testCases{
		"Namespace removed": {
			Before: before, After: resources{blueConfigMap},
			Expected: expectBlocked("namespace", `Namespace "namespace" will be deleted`, `1 resource that the program still declares: ConfigMap "settings"`),
		},
		"Namespace removed under a refresh": {
			Before: before, After: resources{blueConfigMap}, RunOptions: enableRefresh(forecast.RunOptions{}),
			Expected: expectBlocked("namespace", "will be deleted"),
		},
		"contents removed too":        {Before: before},
		"Namespace retained":          {Before: resources{setRetainOnDelete(namespace), blueConfigMap}, After: resources{blueConfigMap}},
		"contents on another cluster": {Before: append(useProvider(newClusterProvider("k8s", "one.test"), namespace), otherCluster...), After: otherCluster},
		"CRD removed": {
			Before: resources{definition, gadget}, After: resources{gadget},
			Expected: expectBlocked("definition", `CustomResourceDefinition "definition" will be deleted`, `Gadget "one"`),
		},
		"CRD of another kind removed": {Before: resources{definition, widget}, After: resources{widget}},
		"Namespace replaced": {
			Before: before, After: resources{newNamespace("other"), blueConfigMap}, Provider: kubernetes,
			Expected: expectBlocked("namespace", "will be replaced", `ConfigMap "settings"`, "move them to the new one"),
		},
		"Namespace name unknown": {
			Before: before, After: resources{newNamespace("!unknown"), blueConfigMap}, Provider: kubernetes,
			Expected: expectAdvisory("namespace", "might be replaced"),
		},
		"contents move with the Namespace": {Before: before, After: resources{newNamespace("other"), moved}, Provider: kubernetes},
	}, rules.CascadeDeletion)
}
