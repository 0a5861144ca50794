package plugin

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/internal/preflight"
	"github.com/holdfast-policy/holdfast/internal/pulumicli"
	"github.com/holdfast-policy/holdfast/rules"
)

const stateText = `{"version": 3, "deployment": {"resources": [
	{"urn": "urn:pulumi:dev::test::pulumi:pulumi:Stack::test-dev"},
	{"urn": "urn:pulumi:dev::test::aws:s3/bucket:Bucket::bucket", "custom": true, "id": "bucket"}]}}`

var rootDeclaration = forecast.Declaration{URN: "urn:pulumi:dev::test::pulumi:pulumi:Stack::test-dev"}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte(content), 0o700))
}

// enterProject makes a project the working directory. Its CLI prints a state with one bucket.
func enterProject(t *testing.T) {
	t.Helper()
	cli := filepath.Join(t.TempDir(), "pulumi")
	writeFile(t, cli, "#!/bin/sh\necho '"+stateText+"'")
	t.Chdir(t.TempDir())
	t.Setenv("TMPDIR", t.TempDir())
	t.Setenv(pulumicli.ExecutableVariable, cli)
	t.Setenv("HOLDFAST_REPORT", "report.json")
	writeFile(t, "Pulumi.yaml", "name: test\nruntime: nodejs")
	writeFile(t, "Pulumi.dev.yaml", "config: {}")
	writeFile(t, "src/index.js", "before")
}

// startPlugin configures a pack process for an engine with these arguments.
func startPlugin(t *testing.T, mode forecast.Mode, args ...string) *Plugin {
	t.Helper()
	p, err := New(driver.Pack{Name: "test", Rules: []*rules.Rule{rules.StatefulDeletion}}, pulumicli.FindEngine(), nil)
	require.NoError(t, err)
	t.Cleanup(p.Close)
	p.engine.CommandLine = pulumicli.ParseCommandLine(args, func(string) (string, bool) { return "", false })
	p.ConfigureStack(config.Stack{Project: "test", Name: "dev"}, mode, property.Map{})
	return p
}

func TestASummaryServesOnlyAnUnchangedProject(t *testing.T) {
	for path, expected := range map[string]struct {
		isCurrent bool
		err       error
	}{
		"report.json":             {true, nil},
		"node_modules/.cache/ast": {true, nil},
		"src/index.js":            {false, nil},
		"src/new.js":              {false, nil},
		".env":                    {false, nil},
		// The engine keeps the configuration that it has read, which a new preview would not have.
		"Pulumi.dev.yaml": {true, forecast.ErrConfigChanged},
	} {
		t.Run(path, func(t *testing.T) {
			enterProject(t)
			preview := startPlugin(t, forecast.Preview, "up")
			writeFile(t, path, "{}")
			preview.options.SaveSummary(driver.PreviewSummary{})
			preview.Close()

			update := startPlugin(t, forecast.Deploy, "up")
			assert.Equal(t, expected.isCurrent, update.options.Summary != nil)
			assert.Equal(t, expected.err, update.options.Preflight.(*preflight.Runner).CheckOptions())
			assert.Nil(t, startPlugin(t, forecast.Deploy, "up").options.Summary, "the summary of a second update")
		})
	}
}

func TestOnlyThePreviewOfAnUpdateSavesASummary(t *testing.T) {
	enterProject(t)
	for _, command := range []string{"preview", "neo"} {
		assert.Nil(t, startPlugin(t, forecast.Preview, command).options.SaveSummary, command)
	}
}

func TestAnUnknownCommandIsNotPresumedPreviewed(t *testing.T) {
	for command, expectedCount := range map[string]int{"neo": 1, "import": 0} {
		t.Run(command, func(t *testing.T) {
			enterProject(t)
			p := startPlugin(t, forecast.Deploy, command)
			require.NoError(t, p.Configure(t.Context(), nil))
			decisions := p.Analyze(rootDeclaration).Decisions
			require.Len(t, decisions, expectedCount)
			for _, decision := range decisions {
				assert.True(t, decision.StopsRun())
				assert.Contains(t, decision.Render(), "not run by `pulumi up`")
			}
		})
	}
}

func TestAnInvalidEnvironmentLeavesAnIncompleteReport(t *testing.T) {
	for name, value := range map[string]string{"HOLDFAST_TIMEOUT": "-1s", "HOLDFAST_LOG": "loud"} {
		t.Run(name, func(t *testing.T) {
			enterProject(t)
			t.Setenv(name, value)
			_, err := New(driver.Pack{Name: "test"}, pulumicli.FindEngine(), nil)
			require.ErrorContains(t, err, name)
			report, err := os.ReadFile("report.json")
			require.NoError(t, err)
			assert.Contains(t, string(report), `"complete": false`)
		})
	}
}
