package rules_test

import (
	"fmt"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
	"github.com/holdfast-policy/holdfast/rules"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

// formatCustomRule returns a configuration with one rule. fields are its further JSON members, each after a comma.
func formatCustomRule(deny, fields string) string {
	return fmt.Sprintf(`{"custom-rules": {"rules": [{"name": "own", "message": "Do not.", "deny": %q %s}]}}`, deny, fields)
}

func TestCustomRuleOperations(t *testing.T) {
	blue, green := resources{blueConfigMap}, resources{greenConfigMap}
	changes := map[string]ruletest.Case{
		"create": {After: blue}, "update": {Before: blue, After: green}, "replace": {Before: blue, After: green, Provider: kubernetes},
		"delete": {Before: blue}, "same": {Before: blue, After: blue},
	}
	cases := testCases{}
	for _, denied := range []string{"create", "update", "replace", "delete"} {
		for op, c := range changes {
			if op == denied {
				c.Expected = expectBlocked("settings", `own: ConfigMap "settings" will be `+op+"d, which this rule denies.\nDo not.", "holdfast:approve")
			}
			c.Config = formatCustomRule("true", `, "operations": ["`+denied+`"]`)
			cases[op+" with operations "+denied] = c
			c.Config = formatCustomRule("operation == '"+denied+"'", "")
			cases[op+" with a condition on "+denied] = c
		}
	}
	runCases(t, cases, rules.CustomRules)
}

func TestCustomRules(t *testing.T) {
	blue, green := resources{blueConfigMap}, resources{greenConfigMap}
	const onUpdate = `, "operations": ["update"]`
	newUpdate := func(deny, fields string, expected []ruletest.Expected) ruletest.Case {
		return ruletest.Case{Before: blue, After: green, Config: formatCustomRule(deny, fields), Expected: expected}
	}
	inStack := func(name string, c ruletest.Case) ruletest.Case {
		c.Stack = ruletest.Stack{Name: name, Tags: map[string]string{"tier": "gold"}}
		return c
	}
	underAll := func(all, fields string, expected []ruletest.Expected) ruletest.Case {
		c := inStack("prod", newUpdate("true", fields, expected))
		c.Config = `{"all": ` + all + ", " + c.Config[1:]
		return c
	}
	blocked, advisory := expectBlocked("settings"), expectAdvisory("settings")
	dependent := setInputSource(newClaim("data", "standard"), "spec", "settings")
	drift := ruletest.Provider{Diffs: map[string]forecast.DiffResult{"settings": {Status: forecast.DiffSome, ReplacingPaths: []string{"data"}}}}
	runCases(t, testCases{
		"every variable": inStack("prod", newUpdate("old.data.color == 'blue' && new.data.color == 'green' && outputs.data.color == 'blue' && "+
			"resource.name == 'settings' && resource.id == 'apps/settings' && !resource.protect && resource.type.endsWith(':ConfigMap') && "+
			"resource.urn.startsWith('urn:') && stack.name == 'prod' && stack.project == 'test' && stack.tags.tier == 'gold'", "", blocked)),
		"another type":   newUpdate("true", `, "types": ["*:Secret"]`, nil),
		"canonical type": {After: resources{{Type: "aws:index/s3Bucket:S3Bucket", Name: "files"}}, Config: formatCustomRule("true", `, "types": ["aws:s3/bucket:*"]`), Expected: expectBlocked("files")},
		"error":          newUpdate("new.spec.replicas > 0", "", expectBlocked("settings", `own: the rule failed on the update of ConfigMap "settings", because the property "spec" is not set`)),
		"secret in an error": {
			After: resources{newConfigMap("settings", "!secret hunter2")}, Config: formatCustomRule("new.data[new.data.color] == ''", ""),
			Expected: omitText(expectBlocked("settings", "the rule failed"), "hunter2"),
		},
		"unknown": {
			Before: blue, After: resources{newConfigMap("settings", "!unknown")}, Config: formatCustomRule("new.data.color == 'red'", onUpdate),
			Expected: expectAdvisory("settings", "own: this rule might deny", "The update will decide"),
		},
		"unknown that it does not read":  {Before: blue, After: resources{newConfigMap("settings", "!unknown")}, Config: formatCustomRule("new.metadata.name == 'a'", onUpdate)},
		"replaced with unchanged inputs": {Before: blue, After: blue, Provider: drift, Config: formatCustomRule("true", `, "operations": ["replace"]`), Expected: blocked},
		"replaced by a cascade": {
			Before: resources{blueConfigMap, dependent}, After: resources{greenConfigMap, dependent}, Provider: ruletest.Provider{Replaces: []string{"data", "spec"}, DeletesFirst: true},
			Config: formatCustomRule("true", `, "types": ["*Claim"], "operations": ["replace"]`), Expected: expectBlocked("settings", `PersistentVolumeClaim "data" will be replaced`),
		},
		"retained":                {Before: resources{setRetainOnDelete(blueConfigMap)}, Config: formatCustomRule("true", "")},
		"own level":               newUpdate("true", `, "enforcementLevel": "advisory"`, advisory),
		"disabled":                newUpdate("true", `, "enforcementLevel": "disabled"`, nil),
		"own scope":               inStack("dev", newUpdate("true", `, "advisoryFor": [{"stack": "dev"}]`, advisory)),
		"own exemption":           newUpdate("true", `, "exempt": [{"urn": "*::settings", "reason": "test"}]`, []ruletest.Expected{{Status: ruletest.Exempt}}),
		"level of all":            underAll(`"advisory"`, "", advisory),
		"own level over all":      underAll(`"advisory"`, `, "enforcementLevel": "mandatory"`, blocked),
		"scope of all":            underAll(`{"enforcementLevel": "advisory", "defaultFor": [{"stack": "prod"}]}`, "", blocked),
		"all disabled":            underAll(`"disabled"`, `, "enforcementLevel": "mandatory"`, nil),
		"approvals off under all": underAll(`{"enforcementLevel": "mandatory", "approvals": false}`, "", expectBlocked("settings", "Self-approval is off")),
	}, rules.CustomRules)
}

func TestCustomRulesInsideARelease(t *testing.T) {
	newDatabase := func(replicas string) resources {
		release := newStore("values: {replicas: '" + replicas + "'}")
		release.Outputs = "resourceNames: {StatefulSet.apps/apps/v1: [apps/db]}"
		return resources{release}
	}
	provider := ruletest.Provider{
		Objects: []string{formatStatefulSet("3", "")},
		Charts: map[string]ruletest.Chart{"store": {Render: func(values property.Map) []string {
			if replicas := props.Text(values, "replicas"); replicas != "none" {
				return []string{formatStatefulSet(replicas, "")}
			}
			return nil
		}}},
	}
	config := formatCustomRule("resource.inRelease && new.?spec.?replicas.orValue(0) < 2", `, "types": ["kubernetes:apps/*"]`)
	expect := func(op string) []ruletest.Expected {
		return expectBlocked("store", `own: StatefulSet "apps/db" of Release "store" will be `+op)
	}
	cases := testCases{
		"install":        {After: newDatabase("1"), Expected: expect("created")},
		"safe install":   {After: newDatabase("2")},
		"upgrade":        {Before: newDatabase("3"), After: newDatabase("1"), Expected: expect("updated")},
		"in the update":  {Before: newDatabase("3"), After: newDatabase("1"), Mode: forecast.Deploy, Expected: expect("updated")},
		"safe upgrade":   {Before: newDatabase("3"), After: newDatabase("2")},
		"dropped object": {Before: newDatabase("3"), After: newDatabase("none"), Expected: expect("deleted")},
		"uninstall":      {Before: newDatabase("3"), Expected: expect("deleted")},
	}
	for name, c := range cases {
		c.Provider, c.Config = provider, config
		cases[name] = c
	}
	runCases(t, cases, rules.CustomRules)
}

func TestTheDefaultScope(t *testing.T) {
	const config = `{"all": {"enforcementLevel": "advisory", "defaultFor": [{"stack": "*"}], "advisoryFor": [{"stack": "dev"}]}}`
	before, after := resources{standardClaim, setProtect(blueConfigMap)}, resources{greenConfigMap}
	for stack, status := range map[string]ruletest.Status{"prod": ruletest.Blocked, "dev": ruletest.Advisory} {
		ruletest.Run(t, ruletest.Case{
			Stack: ruletest.Stack{Name: stack}, Before: before, After: after, Provider: kubernetes, Config: config,
			Expected: []ruletest.Expected{{Rule: rules.StatefulDeletion, Status: status}, {Rule: rules.UnprotectAndReplace, Status: ruletest.Advisory}},
		}, rules.StatefulDeletion, rules.UnprotectAndReplace)
	}
}
