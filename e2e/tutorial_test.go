package e2e

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	// tutorialStep matches a block of commands, and the block of output that may follow it.
	tutorialStep = regexp.MustCompile("(?s)```sh\n(.*?)```\n(?:\n```text\n(.*?)```)?")
	printedCode  = regexp.MustCompile(`pulumi config set holdfast:approve-(\w+)`)
)

func TestTheTutorialRunsAsTyped(t *testing.T) {
	repositoryRoot := requireCheckout(t)
	workspace := newDocumentationWorkspace(t)
	steps := tutorialStep.FindAllStringSubmatch(string(readFile(t, repositoryRoot, "docs", "tutorial.md")), -1)
	require.Len(t, steps, 6)
	// Each step has a shell of its own, so the exported variables pass through a file.
	workspace.Env = append(workspace.Env, "EXPORTS="+filepath.Join(t.TempDir(), "exports"))
	var code string
	for _, step := range steps {
		commands, expected := strings.ReplaceAll(step[1], "CODE", code), step[2]
		cmd := exec.CommandContext(t.Context(), "sh", "-ec", `touch "$EXPORTS"; . "$EXPORTS"; trap 'export -p > "$EXPORTS"' EXIT`+"\n"+commands)
		cmd.Dir, cmd.Env = workspace.ProjectDirectory, workspace.Env
		output, err := cmd.CombinedOutput()
		require.Equal(t, strings.Contains(expected, "[mandatory]"), err != nil, "%s\n%s", commands, output)
		if match := printedCode.FindSubmatch(output); match != nil {
			code = string(match[1])
		}
		for line := range strings.Lines(strings.ReplaceAll(expected, "CODE", code)) {
			assert.Contains(t, string(output), strings.TrimSpace(line))
		}
	}
}
