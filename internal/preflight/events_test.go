package preflight

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/driver"
)

const claimURN = "urn:pulumi:dev::stack::kubernetes:core/v1:PersistentVolumeClaim::data"

func readEvents(lines ...string) *eventReader {
	reader := newEventReader("holdfast", func() {})
	reader.readAll(strings.NewReader(strings.Join(lines, "\n")))
	return reader
}

// formatStep returns an event for claimURN. oldFields are further members of its old state, each after a comma.
func formatStep(op, oldFields string) string {
	return fmt.Sprintf(`{"resourcePreEvent": {"metadata": {"op": %q, "urn": %q, "old": {"urn": %[2]q%s}, "new": null}}}`, op, claimURN, oldFields)
}

func TestEventsGiveTheStep(t *testing.T) {
	create, replace, remove := formatStep("create-replacement", ""), formatStep("replace", ""), formatStep("delete-replaced", "")
	for name, test := range map[string]struct {
		lines    []string
		expected forecast.Step
	}{
		"after a refresh":       {[]string{formatStep("refresh", ""), formatStep("update", "")}, forecast.Step{Op: forecast.Update}},
		"create first":          {[]string{create, replace, remove}, forecast.Step{Op: forecast.Replace, DeleteFirst: new(false)}},
		"delete first":          {[]string{remove, replace, create}, forecast.Step{Op: forecast.Replace, DeleteFirst: new(true)}},
		"a pending deletion":    {[]string{formatStep("delete-replaced", `, "delete": true`), create}, forecast.Step{Op: forecast.Replace, DeleteFirst: new(false)}},
		"a read, now managed":   {[]string{formatStep("create-replacement", `, "external": true`)}, forecast.Step{Op: forecast.Create}},
		"an import":             {[]string{formatStep("import", ""), formatStep("update", "")}, forecast.Step{Op: forecast.Create}},
		"after other output":    {[]string{"Installing a plugin...", "{", formatStep("same", "")}, forecast.Step{Op: forecast.Same}},
		"a long, invalid value": {[]string{formatStep("same", `, "id": "`+strings.Repeat("\xff", 1<<17)+`"`)}, forecast.Step{Op: forecast.Same}},
	} {
		test.expected.RetainOnDelete = new(false)
		assert.Equal(t, test.expected, readEvents(test.lines...).result.Steps[claimURN], name)
	}
}

func TestEventsGiveOnlyThisPacksExceptions(t *testing.T) {
	const format = `{"policyEvent": {"resourceUrn": "` + claimURN + `", "policyPackName": %q, "policyName": %q, "exceptions": [%s]}}`
	reader := readEvents(
		fmt.Sprintf(format, "holdfast", "excepted", `{"id": "EXC-1"}`),
		fmt.Sprintf(format, "holdfast", "blocking", ""),
		fmt.Sprintf(format, "other", "of-another-pack", `{"id": "EXC-2"}`),
	)
	assert.Equal(t, map[driver.Exception]bool{{Rule: "excepted", URN: claimURN}: true}, reader.result.Exceptions)
}

func TestEventsGiveTheFirstError(t *testing.T) {
	const format = `{"diagnosticEvent": {"urn": %q, "severity": %q, "message": %q}}`
	reader := readEvents(
		fmt.Sprintf(format, "", "warning", "deprecated"),
		fmt.Sprintf(format, claimURN, "error", "invalid size\n"),
		fmt.Sprintf(format, "", "error", "preview failed"),
	)
	assert.Equal(t, "data: invalid size", reader.firstError)
}
