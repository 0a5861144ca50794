package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v4"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

type workflowStep struct{ Name, Run string }

func readWorkflowSteps(t *testing.T, job string) []workflowStep {
	t.Helper()
	var workflow struct {
		Jobs map[string]struct{ Steps []workflowStep }
	}
	require.NoError(t, yaml.Unmarshal(readFile(t, requireCheckout(t), "examples", "github-actions", "pulumi.yml"), &workflow))
	return workflow.Jobs[job].Steps
}

// The pull request adds what the policy denies, and disables the policy.
func TestTheWorkflowTakesItsPolicyFromTheBaseBranch(t *testing.T) {
	t.Parallel()
	preview, deploy := readWorkflowSteps(t, "preview"), readWorkflowSteps(t, "deploy")
	workspace := newDocumentationWorkspace(t)
	runShell := func(script string) (string, error) {
		cmd := exec.CommandContext(t.Context(), "bash", "-ec", script)
		cmd.Dir, cmd.Env = workspace.ProjectDirectory, append(slices.Clone(workspace.Env),
			"RUNNER_TEMP="+filepath.Dir(workspace.GetCLIPath()), "HOLDFAST_CONFIG="+filepath.Join(t.TempDir(), "holdfast.json"))
		output, err := cmd.CombinedOutput()
		return string(output), err
	}
	output, err := runShell(`commit() { git add --all && git -c user.name=test -c user.email=test@example.com commit --quiet --message "$1"; }
git init --quiet
echo '{"custom-rules": {"rules": [{"name": "no-providers", "types": ["pulumi:providers:*"], "deny": "true"}]}}' > holdfast.json
printf 'name: shop\nruntime: yaml\n' > Pulumi.yaml
pulumi stack init prod
commit base
echo '{"all": "disabled"}' > holdfast.json
printf 'resources:\n  k8s: {type: "pulumi:providers:kubernetes", properties: {renderYamlToDirectory: manifests}}\n' >> Pulumi.yaml
commit edit`)
	require.NoError(t, err, output)

	output, err = runShell(preview[slices.IndexFunc(preview, func(step workflowStep) bool { return step.Name == "Preview" })].Run)
	require.Error(t, err)
	assert.Contains(t, output, "no-providers")
	output, err = runShell("HOLDFAST_CONFIG=holdfast.json\n" + deploy[len(deploy)-1].Run)
	require.NoError(t, err, output)
	assert.Contains(t, output, "2 created")
}

// The gh here is a script that lists the given comment IDs, and records every other call.
func TestTheWorkflowKeepsOneComment(t *testing.T) {
	steps := readWorkflowSteps(t, "preview")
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
