package pack_test

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/reference"
	pack "github.com/holdfast-policy/holdfast/policy-pack"
)

var update = flag.Bool("update", false, "rewrite docs/rules.md and docs/catalog")

func TestTheReferenceIsFresh(t *testing.T) {
	pages := map[string]string{"../docs/rules.md": reference.FormatPage(pack.Rules)}
	index, err := os.ReadFile("../docs/catalog.md")
	require.NoError(t, err)
	for _, name := range catalog.ListPackageNames() {
		pages["../docs/catalog/"+name+".md"] = reference.FormatCatalogPage(name)
		assert.Contains(t, string(index), "(catalog/"+name+".md)")
	}
	readme, err := os.ReadFile("../README.md")
	require.NoError(t, err)
	pages["../README.md"] = regexp.MustCompile(`\| Rule \|(.+\n)+`).ReplaceAllLiteralString(string(readme), reference.FormatTable(pack.Rules, "docs/rules.md"))
	for path, expected := range pages {
		if *update {
			require.NoError(t, os.WriteFile(path, []byte(expected), 0o600))
		}
		committed, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, expected, string(committed), "run `make docs`")
	}
}

func TestEveryRuleIsDocumentedAndFiresEndToEnd(t *testing.T) {
	paths, err := filepath.Glob("../e2e/testdata/*.txtar")
	require.NoError(t, err)
	var scripts []byte
	for _, path := range paths {
		script, err := os.ReadFile(path)
		require.NoError(t, err)
		scripts = append(scripts, script...)
	}
	for _, rule := range pack.Rules {
		for _, text := range []string{rule.Summary, rule.Fires, rule.Silent, rule.Fix, string(rule.Level), string(rule.Severity)} {
			assert.NotEmpty(t, text, rule.Name)
		}
		level := rule.Level
		if rule.IsOptIn {
			level = apitype.Mandatory
		}
		fires := regexp.MustCompile(`(?m)^findings.* ` + string(level) + ":" + rule.Name + `\b`)
		assert.True(t, fires.Match(scripts), "no script sees %s fire", rule.Name)
	}
}
