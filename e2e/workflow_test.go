package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v4"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

// The gh here is a script that lists the given comment IDs, and records every other call.
func TestTheWorkflowKeepsOneComment(t *testing.T) {
	var workflow struct {
		Jobs map[string]struct {
			Steps []struct{ Name, Run string }
		}
	}
	require.NoError(t, yaml.Unmarshal(readFile(t, requireCheckout(t), "examples", "github-actions", "preview.yml"), &workflow))
	steps := workflow.Jobs["preview"].Steps
	for ids, expected := range map[string]string{"": "POST issues/7/comments", "12\n34": "PATCH issues/comments/12 "} {
		directory := t.TempDir()
		require.NoError(t, testbed.WriteShellScript(filepath.Join(directory, "gh"), `if [ "$2" = --paginate ]; then echo "$IDS"; else echo "$@" >> calls; fi`))
		require.NoError(t, os.WriteFile(filepath.Join(directory, "holdfast.md"), []byte("report\n"), 0o600))
		cmd := exec.CommandContext(t.Context(), "bash", "-ec", steps[len(steps)-2].Run+steps[len(steps)-1].Run)
		cmd.Dir, cmd.Env = directory, []string{
			"PATH=" + directory + ":" + os.Getenv("PATH"), "RUNNER_TEMP=" + directory, "GITHUB_STEP_SUMMARY=summary",
			"IDS=" + ids, "ISSUES=issues", "NUMBER=7", "MARKER=marker",
		}
		_, err := testbed.RunCommand(cmd)
		require.NoError(t, err)
		assert.Regexp(t, "^[^\n]*"+expected+"[^\n]*\n$", string(readFile(t, directory, "calls")))
		assert.Equal(t, "marker\nreport\n", string(readFile(t, directory, "comment.md")))
		assert.Equal(t, "report\n", string(readFile(t, directory, "summary")))
	}
}
