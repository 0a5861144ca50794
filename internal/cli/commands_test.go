package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/holdfast-policy/holdfast/internal/driver"
	pack "github.com/holdfast-policy/holdfast/policy-pack"
)

func runCommand(args ...string) (string, error) {
	var output strings.Builder
	root := NewRootCommand(driver.Pack{Name: "holdfast", Rules: pack.Rules})
	root.SetArgs(args)
	root.SetOut(&output)
	err := root.Execute()
	return output.String(), err
}

func writeFile(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// listEncodings returns the text as editors and shells on Windows save it.
func listEncodings(t *testing.T, text string) []string {
	t.Helper()
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	return []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), wide}
}

func TestTheExampleRulesPassTheirCases(t *testing.T) {
	output, err := runCommand("test", "../../examples/custom-rules/cases.yaml")
	require.NoError(t, err, output)
	assert.Contains(t, output, "All 12 cases passed.")
}

func TestAFailedCaseShowsExpectedAgainstActual(t *testing.T) {
	const cases = `definitions: [&size {storage: !secret 1Gi}]
cases:
- name: removal
  before: [{type: kubernetes:core/v1:PersistentVolumeClaim, name: data, inputs: {spec: *size}}]
  expected: [{rule: stateful-deletion, status: advisory}]
`
	for _, text := range listEncodings(t, cases) {
		output, err := runCommand("test", writeFile(t, text))
		require.EqualError(t, err, "1 of 1 cases failed")
		assert.Contains(t, output, "FAIL  removal\n  expected:\n    [advisory] stateful-deletion on any resource\n  actual:\n    [blocked] stateful-deletion on data\n")
	}
	_, err := runCommand("test", "--config", writeFile(t, `{"version": 2, "policies": {"all": "advisory"}}`), writeFile(t, cases))
	assert.NoError(t, err)
}

func TestACaseCanHaveLiveObjects(t *testing.T) {
	_, err := runCommand("test", writeFile(t, `definitions: [&namespace [{type: "kubernetes:core/v1:Namespace", name: shop, inputs: {metadata: {name: shop}}}]]
cases:
- {name: no cluster, before: *namespace, expected: [{rule: stateful-deletion, contains: everything in it}]}
- {name: empty, before: *namespace, live: [], expected: []}
- name: occupied
  before: *namespace
  live: [{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: orders, namespace: shop}}]
  expected: [{rule: stateful-deletion, contains: shop/orders}]`))
	assert.NoError(t, err)
}

func TestACaseCanHaveObjectsInARelease(t *testing.T) {
	config := writeFile(t, `{"custom-rules": {"rules": [{"name": "scale", "types": ["*:Deployment"], "operations": ["update", "delete"],
		"deny": "resource.inRelease && (operation == 'delete' || new.spec.replicas < old.spec.replicas)"}]}}`)
	output, err := runCommand("test", "--config", config, writeFile(t, `cases:
  - name: in a Release
    before: [&web {type: "kubernetes:apps/v1:Deployment", name: web, release: shop, inputs: {spec: {replicas: 3}}}]
    after: [{<<: *web, inputs: {spec: {replicas: 1}}}]
    expected: [{rule: scale, resource: shop, contains: spec.replicas changed (3 → 1)}]
  - {name: uninstalled, before: [*web], expected: [{rule: scale, resource: shop}]}
  - {name: unchanged, before: [*web], after: [*web], expected: []}
  - {name: in no Release, before: [{<<: *web, release: ""}], expected: []}`))
	require.NoError(t, err, output)
}

func TestConfigCheckFindsWhatWouldNeverMatch(t *testing.T) {
	checkRule := func(typ, deny string) (string, error) {
		return runCommand("config", "check", writeFile(t, fmt.Sprintf(`{"custom-rules": {"rules": [{"name": "own", "types": [%q], "deny": %q}]}}`, typ, deny)))
	}
	for deny, expected := range map[string]string{
		"resource.inrelease": "own: deny, line 1, column 9: undefined field 'inrelease': resource has id, inRelease", "stack.tags.team == 1": "(string, int)",
	} {
		_, err := checkRule("*", deny)
		require.ErrorContains(t, err, expected)
	}
	for typ, expected := range map[string]string{
		"kubernetes:apps/v1:Statefulset": "kubernetes:apps/v1:StatefulSet", "*:Deployments": "*:Deployment", "StatefulSet": "*:StatefulSet",
		"kubernetes:apps/v1:StatefulSet": "", "aws:s3/*": "", "*Set": "", "acme:index:Buckets": "",
	} {
		output, err := checkRule(typ, "resource['name'] == stack.name && stack.tags.?team.hasValue()")
		require.NoError(t, err)
		if expected == "" {
			assert.NotContains(t, output, "Warning", typ)
		} else {
			assert.Contains(t, output, fmt.Sprintf("(did you mean %q?)", expected))
		}
	}
}

func TestAFailedExpressionNamesItsCauseAndColumn(t *testing.T) {
	config := writeFile(t, `{"custom-rules": {"rules": [{"name": "ports", "deny": "true && new.ports[2] == 80"}]}}`)
	output, err := runCommand("test", "--config", config, writeFile(t, `cases:
  - {name: short, after: [{type: "acme:index:Server", name: web, inputs: {ports: [443]}}], expected: []}`))
	require.Error(t, err)
	assert.Contains(t, output, "an index is out of range at line 1, column 18")
}

func TestInvalidCasesNameTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                                    "it has no cases",
		"cases: [{name: a}]":                  `case "a": it has no "expected"`,
		"cases: [{expect: []}]":               "field expect not found",
		"cases:\n\t- name: a":                 "line 2",
		"config: absent.json\ncases: [{}]":    "absent.json",
		"cases: [{expected: [{rule: mass}]}]": `did you mean "mass-deletion"`,
		"cases: [{expected: [{rule: mass-deletion, status: mandatory}]}]": `"mandatory" is not a status`,
		"cases: [{expected: [], live: [{kind: Secret}]}]":                 "needs an apiVersion",
		"cases: [{expected: [], after: [{type: Bucket, name: a}]}]":       "a Type such as",
	} {
		_, err := runCommand("test", writeFile(t, text))
		assert.ErrorContains(t, err, cause, text)
	}
}

func TestInvalidCustomRulesNameTheRuleAndTheCause(t *testing.T) {
	for rule, cause := range map[string]string{
		`"name": "a", "deny": "new.x == nwe.x"`:                   `custom-rules: rule "a": deny, line 1, column 10: undeclared reference to 'nwe'`,
		`"name": "a", "deny": "new.x <"`:                          `rule "a": deny, line 1, column 8: Syntax error`,
		`"name": "a", "deny": "inputs.x"`:                         `column 1: there is no inputs here`,
		`"name": "a", "deny": "1 + 1"`:                            `its result is of type int`,
		`"name": "a", "deny": true`:                               `deny has the wrong type`,
		`"name": "a"`:                                             `it needs a deny expression`,
		`"deny": "true"`:                                          `rule number 1: it needs a name`,
		`"name": "change-budget", "deny": "true"`:                 `another rule has that name`,
		`"name": "a", "deny": "true", "operations": ["remove"]`:   `"remove" is not an operation`,
		`"name": "a", "deny": "true", "type": ["a"]`:              `did you mean "types"`,
		`"name": "a", "deny": "true", "types": []`:                `it would never apply`,
		`"name": "a", "deny": "true", "enforcementLevel": "warn"`: `warn is not an enforcement level`,
	} {
		assert.ErrorContains(t, checkText(t, `{"custom-rules": {"rules": [{`+rule+`}]}}`), cause, rule)
	}
}

func TestConfigCheckReportsIneffectiveExemptions(t *testing.T) {
	for exemption, warning := range map[string]string{
		`"urn": "*::db", "until": "2020-01-01"`: "expired after 2020-01-01", `"urn": "db"`: "can match no URN", `"urn": "scratch-*"`: "can match no URN",
		`"urn": "urn:pulumi:dev"`: "can match no URN", `"type": "Bucket"`: "can match no type",
		`"urn": "*::db", "until": "2999-01-01"`: "", `"urn": "urn:pulumi:dev::*"`: "", `"urn": "urn:pulumi:dev::shop::a:b:C::db"`: "", `"type": "*Bucket"`: "",
	} {
		output, err := runCommand("config", "check", writeFile(t, `{"all": {"enforcementLevel": "advisory", "exempt": [{"reason": "why", `+exemption+`}]}}`))
		require.NoError(t, err)
		assert.Contains(t, output, warning, exemption)
		assert.Equal(t, min(len(warning), 1), strings.Count(output, `Warning: the exemption "why"`), exemption)
	}
}

func TestSummarize(t *testing.T) {
	const current = `{"version": 1, "organization": "acme", "project": "shop", "stack": "a|b", "complete": true, "findings": [
		{"rule": "own", "status": "advisory", "certainty": "will", "wouldBlock": true},
		{"rule": "ghost-update", "status": "advisory", "certainty": "will", "wouldBlock": false}]}`
	const earlier = `{"version": 1, "organization": "acme", "project": "shop", "stack": "dev", "complete": false, "findings": [
		{"rule": "stateful-deletion", "status": "advisory", "certainty": "will"}, {"rule": "stateful-deletion", "status": "advisory", "certainty": "might"},
		{"rule": "stateful-deletion", "status": "exempt", "certainty": "will"}, {"rule": "ghost-update", "status": "advisory", "certainty": "will"}]}`
	for _, text := range listEncodings(t, earlier) {
		output, err := runCommand("report", "summarize", writeFile(t, current), writeFile(t, text))
		require.NoError(t, err)
		assert.Equal(t, `Reports: 2 (1 incomplete). Stacks: 2, of which 2 would be blocked at default levels.

RULE               WOULD BLOCK  BLOCKED  APPROVED  ADVISORY  EXEMPT  STACKS
stateful-deletion  1            0        0         2         1       1
own                1            0        0         1         0       1
ghost-update       0            0        0         2         0       2

STACK          WOULD BLOCK  BLOCKED  APPROVED  ADVISORY  EXEMPT  REPORTS  INCOMPLETE
acme/shop/dev  1            0        0         3         1       1        1
acme/shop/a|b  1            0        0         2         0       1        0
`, output)
	}
	for format, expected := range map[string]string{"markdown": "| `acme/shop/a\\|b` | 1 | 0 | 0 | 2 | 0 | 1 | 0 |", "json": "\"own\": {\n      \"wouldBlock\": 1,"} {
		output, err := runCommand("report", "summarize", "--format", format, writeFile(t, current))
		require.NoError(t, err)
		assert.Contains(t, output, expected)
	}
	for text, cause := range map[string]string{
		"## holdfast preview": "a Markdown report", `{"all": "advisory"}`: "not a report", `{"version": 2, "findings": []}`: "a later release", `{"version"`: "not a JSON report",
	} {
		_, err := runCommand("report", "summarize", writeFile(t, text))
		assert.ErrorContains(t, err, cause)
	}
}
