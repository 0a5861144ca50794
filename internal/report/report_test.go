package report_test

import (
	"encoding/json/v2"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/internal/report"
	"github.com/holdfast-policy/holdfast/rules"
)

var update = flag.Bool("update", false, "rewrite testdata/report.md")

const markupText = "a|b `c` ``` \"]; click root <img src=x> **d** [e](f) @all #1 %%{init}%%\n# g"

func buildURN(kind, name string) resource.URN {
	return resource.URN("urn:pulumi:prod::shop::kubernetes:core/v1:" + kind + "::" + name)
}

func writeReports(t *testing.T, decisions ...enforcement.Decision) (jsonPath, markdown string) {
	t.Helper()
	base := filepath.Join(t.TempDir(), "report")
	recorder := report.NewRecorder(base+".json,"+base+".md", "holdfast", "0.1.0")
	recorder.Begin(config.Stack{Organization: "acme", Project: "shop", Name: "prod"}, forecast.Preview)
	for _, decision := range decisions {
		recorder.Add(decision)
	}
	recorder.Finish(true)
	require.NoError(t, recorder.Err())
	return base + ".json", readFile(t, base+".md")
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

var sample = []enforcement.Decision{
	{
		Rule: rules.StatefulDeletion, Status: enforcement.Exempt, ExemptionReason: markupText,
		URN: buildURN("PersistentVolumeClaim", markupText), Message: "It will be deleted: " + markupText,
	},
	{
		Rule: rules.CascadeDeletion, Status: enforcement.Blocked, Code: "habcdefghj",
		URN: buildURN("Namespace", "shop"), Subject: forecast.Subject{Op: forecast.Delete},
		Affected: []resource.URN{buildURN("ConfigMap", markupText), buildURN("Secret", "credentials")},
		Message:  "Namespace \"shop\" will be deleted.\nTo approve this one change: pulumi config set holdfast:approve habcdefghj",
	},
}

// version1.json is a report as users have stored it. It must stay valid, and is never rewritten.
func TestJSONKeepsItsFormat(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile("../../docs/report.schema.json")
	require.NoError(t, err)
	written, _ := writeReports(t, sample...)
	empty, _ := writeReports(t)
	for _, path := range []string{
		written, empty, "testdata/version1.json",
		"../../e2e/testdata/v0.1.0/project/report.json", "../../e2e/testdata/v0.2.0/report.json",
	} {
		document, err := jsonschema.UnmarshalJSON(strings.NewReader(readFile(t, path)))
		require.NoError(t, err)
		require.NoError(t, schema.Validate(document), path)
	}
	// A version can gain fields.
	addedField := regexp.MustCompile(`"wouldBlock": (\w+),`)
	assert.Equal(t, []string{`"wouldBlock": true,`, `"wouldBlock": false,`}, addedField.FindAllString(readFile(t, written), -1))
	assert.JSONEq(t, readFile(t, "testdata/version1.json"), addedField.ReplaceAllString(readFile(t, written), ""))
}

func TestMarkdownKeepsNamesAsText(t *testing.T) {
	_, markdown := writeReports(t, sample...)
	if *update {
		require.NoError(t, os.WriteFile("testdata/report.md", []byte(markdown), 0o600))
	}
	assert.Equal(t, readFile(t, "testdata/report.md"), markdown)
}

func TestMarkdownFitsInAComment(t *testing.T) {
	var many []enforcement.Decision
	for i := range 1000 {
		decision := sample[1]
		decision.URN, decision.Message = buildURN("Namespace", fmt.Sprint(i)), strings.Repeat("word ", 600)
		many = append(many, decision)
	}
	_, markdown := writeReports(t, many...)
	assert.Less(t, len(markdown), 65536)
	assert.Contains(t, markdown, "1000 blocked")
	assert.Contains(t, markdown, "more findings are left out")
}

func TestPacksOfOneRunShareTheFiles(t *testing.T) {
	base := filepath.Join(t.TempDir(), "report")
	begin := func(pack, run string) *report.Recorder {
		recorder := report.NewRecorder(base+".json,"+base+".md", pack, "1.0.0")
		recorder.ShareFiles(run, func() func() { return func() {} })
		recorder.Begin(config.Stack{Project: "shop", Name: "prod"}, forecast.Preview)
		return recorder
	}
	read := func() (decoded report.Report) {
		require.NoError(t, json.Unmarshal([]byte(readFile(t, base+".json")), &decoded))
		return decoded
	}
	shipped, own := begin("holdfast", "1"), begin("acme", "1")
	shipped.Add(sample[1])
	shipped.Finish(true)
	assert.False(t, read().Complete)
	own.Add(sample[0])
	own.Finish(true)

	shared := read()
	assert.True(t, shared.Complete && shared.Blocked)
	require.Len(t, shared.Findings, 2)
	assert.Equal(t, []string{"holdfast", "acme"}, []string{shared.Findings[0].Pack, shared.Findings[1].Pack})
	assert.Regexp(t, "(?s)^## acme preview.*1 exempt.*\n## holdfast preview.*1 blocked", readFile(t, base+".md"))

	begin("acme", "2")
	assert.Empty(t, read().Findings)
	assert.NotContains(t, readFile(t, base+".md"), "holdfast")
}

func TestOnlyAReportIsOverwritten(t *testing.T) {
	for name, test := range map[string]struct {
		content       string
		isOverwritten bool
	}{
		"config.json":    {`{"all": "advisory"}`, false},
		"versioned.json": {`{"version": 2, "policies": {}}`, false},
		"README.md":      {"## Notes on `holdfast`", false},
		"empty.json":     {"", true},
		"report.json":    {readFile(t, "testdata/version1.json"), true},
		"report.md":      {readFile(t, "testdata/report.md"), true},
	} {
		path := filepath.Join(t.TempDir(), name)
		require.NoError(t, os.WriteFile(path, []byte(test.content), 0o600))
		recorder := report.NewRecorder(path, "holdfast", "1.0.0")
		recorder.Begin(config.Stack{}, forecast.Preview)
		assert.Equal(t, test.isOverwritten, readFile(t, path) != test.content, name)
		assert.Equal(t, test.isOverwritten, recorder.Err() == nil, name)
	}
}
