package rules_test

import (
	"testing"

	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

func TestLiveValueRevert(t *testing.T) {
	newWeb := func(fields string) ruletest.Resource {
		return newObject("kubernetes:apps/v1:Deployment", "web", "web", "spec: {"+fields+"}")
	}
	scaledBy := func(manager string) ruletest.Provider {
		return withLive(formatLive("apps/v1", "Deployment", "web", "managedFields: [{manager: "+manager+", fieldsV1: {'f:spec': {'f:replicas': {}}}}]", "spec: {replicas: 20}"))
	}
	before, after, scaled := resources{newWeb("replicas: 1")}, newWeb("replicas: 1, paused: true"), scaledBy("autoscaler")
	ignoring := after
	ignoring.IgnoreChanges = []string{"spec.replicas"}
	release := scaledBy("autoscaler")
	release.Charts = map[string]ruletest.Chart{"store": {Objects: []string{formatLive("apps/v1", "Deployment", "web", "", "spec: {replicas: 1}")}}}
	login := newObject(kube.SecretType, "login", "login", "stringData: {password: first, user: a}")
	mended := withLive(formatLive("v1", "Secret", "login", "managedFields: [{manager: kubectl-edit, fieldsV1: {'f:data': {'f:password': {}}}}]", "data: {password: bWVuZGVk}"))
	runCases(t, testCases{
		"an autoscaler":    {Before: before, After: resources{after}, Provider: scaled, Expected: expectAdvisory("web", `spec.replicas (20 → 1), which "autoscaler" has set`)},
		"in a Release":     {Before: resources{newStore("")}, After: resources{newStore("values: {a: b}")}, Provider: release, Expected: expectAdvisory("store", `Deployment "apps/web", spec.replicas (20 → 1)`)},
		"no change":        {Before: before, After: before, Provider: scaled},
		"never set":        {Before: resources{newWeb("")}, After: resources{newWeb("paused: true")}, Provider: scaled},
		"the live value":   {Before: before, After: resources{newWeb("replicas: 20")}, Provider: scaled},
		"ignored":          {Before: before, After: resources{ignoring}, Provider: scaled},
		"set by Helm":      {Before: before, After: resources{after}, Provider: scaledBy("helm")},
		"a forbidden read": {Before: before, After: resources{after}, Provider: forbidden},
		"a Secret, by hand": {
			Before: resources{login}, After: resources{replaceInput(login, "user: a", "user: b")}, Provider: mended,
			Expected: omitText(expectAdvisory("login", "data.password"), "→", "bWVuZGVk"),
		},
	}, rules.LiveValueRevert)
}
