package e2e

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

var (
	shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")
	// The commands that publish to an organization run in the organization scripts, and the builds in install_test.go.
	projectCommand = regexp.MustCompile(`(?m)^(?:.*--policy-pack.*|holdfast .*|echo .*|pulumi stack export.*)$`)
)

// newDocumentationWorkspace has holdfast on PATH.
func newDocumentationWorkspace(t *testing.T) *testbed.Workspace {
	t.Helper()
	workspace, err := testbed.NewWorkspace(t.Context(), t.TempDir())
	require.NoError(t, err)
	t.Cleanup(workspace.KillProcesses)
	pack, err := testbed.BuildHoldfast(t.Context(), t.TempDir())
	require.NoError(t, err)
	require.NoError(t, workspace.AddToPath("holdfast", pack))
	return workspace
}

func TestDocumentedCommandsRunAsTyped(t *testing.T) {
	repositoryRoot := requireCheckout(t)
	workspace := newDocumentationWorkspace(t)
	require.NoError(t, testbed.CopyFiles(filepath.Join(repositoryRoot, "examples", "custom-rules"), workspace.ProjectDirectory))
	runShell := func(command string) {
		cmd := exec.CommandContext(t.Context(), "sh", "-ec", command)
		cmd.Dir, cmd.Env = workspace.ProjectDirectory, append(slices.Clone(workspace.Env), "PULUMI_SKIP_CONFIRMATIONS=true")
		_, err := testbed.RunCommand(cmd)
		require.NoError(t, err, command)
	}
	runShell(`printf 'name: shop\nruntime: yaml\noutputs: {a: b}\n' > Pulumi.yaml; pulumi stack init dev; pulumi up --yes --skip-preview`)
	// docs/configuration.md overwrites holdfast.json, which docs/custom-rules.md then tests.
	runShell(`cp holdfast.json example.json; sed -i s/holdfast.json/example.json/ cases.yaml`)

	pages, err := filepath.Glob(filepath.Join(repositoryRoot, "docs", "*.md"))
	require.NoError(t, err)
	commandCount := 0
	pages = slices.DeleteFunc(pages, func(page string) bool { return filepath.Base(page) == "tutorial.md" })
	for _, page := range append(pages, filepath.Join(repositoryRoot, "README.md")) {
		for _, block := range shellBlock.FindAllSubmatch(readFile(t, page), -1) {
			for _, command := range projectCommand.FindAll(block[1], -1) {
				runShell(string(command))
				commandCount++
			}
		}
	}
	require.GreaterOrEqual(t, commandCount, 10)
}
