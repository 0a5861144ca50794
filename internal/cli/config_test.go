package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/internal/driver"
	pack "github.com/holdfast-policy/holdfast/policy-pack"
)

func checkText(t *testing.T, config string) error {
	t.Helper()
	path := filepath.Join(t.TempDir(), "config.json")
	require.NoError(t, os.WriteFile(path, []byte(config), 0o600))
	_, err := loadConfig(driver.Pack{Rules: pack.Rules}, path)
	return err
}

// Users keep these files, so every form here must stay valid.
func TestConfigCheckAccepts(t *testing.T) {
	for _, config := range []string{
		``,
		"{\r\n\t\"all\": \"advisory\"\r\n}\r\n",
		`{"version": 2, "policies": {"change-budget": {"max": 0}, "patch-under-component": {"anyVersion": true}}}`,
		`{"all": {"enforcementLevel": "advisory", "types": ["a:*"], "ignoreTypes": [], "approvals": false, "approved": [" H123456789 "],
			"mandatoryFor": [{"project": "a*", "stack": "prod", "tags": {"env": "*"}}], "advisoryFor": [],
			"exempt": [{"urn": "*::db", "type": "aws:*", "reason": "why", "until": "2027-03-31"}]}}`,
	} {
		assert.NoError(t, checkText(t, config), config)
	}
}

func TestConfigCheckNamesTheCause(t *testing.T) {
	for config, cause := range map[string]string{
		`{"statefull-deletion": "advisory"}`:                                          `did you mean "stateful-deletion"`,
		`{"change-budget": {"maximum": 3}}`:                                           `did you mean "max"`,
		`{"change-budget": {"level": "advisory"}}`:                                    `unknown option "level"`,
		`{"change-budget": {"max": "3"}}`:                                             `max has the wrong type`,
		`{"change-budget": {"max": -1}}`:                                              `max has the wrong type`,
		`{"change-budget": {"max": null}}`:                                            `max: Invalid type`,
		`{"version": 2, "all": "mandatory"}`:                                          `"all" is ignored`,
		"{\"change-budget\": \"advisory\",\n\"change-budget\": \"disabled\"}":         `line 2: "change-budget" is there twice`,
		`{"change-budget": "warn"}`:                                                   `"warn" is not a valid enforcement level`,
		`{"all": {"approvals": false}}`:                                               `needs an "enforcementLevel"`,
		`{"ghost-update": {"exempt": [{"urn": "*"}]}}`:                                `needs a reason`,
		`{"ghost-update": {"exempt": [{"reason": "x"}]}}`:                             `needs a urn or a type`,
		`{"ghost-update": {"exempt": [{"urn": "*", "reason": "x", "till": "x"}]}}`:    `unknown field "till"`,
		`{"ghost-update": {"exempt": [{"urn": "*", "reason": "x", "until": "1/2"}]}}`: `must be a date`,
		`{"ghost-update": {"mandatoryFor": [{}]}}`:                                    `needs a project, a stack or tags`,
		`{"ghost-update": {"approved": ["yes"]}}`:                                     `not an approval code`,
		"\ufeff{}":                     `byte order mark`,
		"\xff\xfe{\x00}\x00":           `UTF-16`,
		"{\n\"all\": \"advisory\",\n}": `line 3`,
	} {
		assert.ErrorContains(t, checkText(t, config), cause, config)
	}
}

func TestConfigCheckNotesALevelThatAnOrganizationWouldLose(t *testing.T) {
	const all = `"all": {"enforcementLevel": "advisory", "mandatoryFor": [{"stack": "prod"}]}, `
	for entry, expectsNote := range map[string]bool{
		`"stateful-deletion": "advisory"`:  true,
		`"stateful-deletion": "mandatory"`: false,
		`"stateful-deletion": {"enforcementLevel": "advisory", "advisoryFor": [{"stack": "*"}]}`: false,
	} {
		path := filepath.Join(t.TempDir(), "config.json")
		require.NoError(t, os.WriteFile(path, []byte("{"+all+entry+"}"), 0o600))
		output, err := runCommand("config", "check", path)
		require.NoError(t, err)
		assert.Equal(t, expectsNote, strings.Contains(output, "Note:"), entry)
	}
}
