package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/auto"
	"github.com/pulumi/pulumi/sdk/v3/go/auto/optup"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

// An automationStack is a stack that is run through the Go Automation API.
type automationStack struct {
	auto.Stack
	*suite
	cluster   *testbed.Cluster
	isWrapped bool
}

func (s *suite) newInlineStack(t *testing.T, namespace string, program pulumi.RunFunc) automationStack {
	t.Helper()
	return s.newAutomationStack(t, namespace, func(directory string) (auto.Stack, error) {
		return auto.NewStackInlineSource(t.Context(), "dev", "inline", program, auto.WorkDir(directory))
	})
}

// newAutomationStack calls create with the project directory of a new workspace.
func (s *suite) newAutomationStack(t *testing.T, namespace string, create func(directory string) (auto.Stack, error)) automationStack {
	t.Helper()
	cluster, err := s.getSharedCluster()
	require.NoError(t, err)
	root := t.TempDir()
	workspace, err := testbed.NewWorkspace(t.Context(), root)
	require.NoError(t, err)
	t.Cleanup(workspace.KillProcesses)

	// The Automation API passes this process's environment to the CLI, so it must equal the workspace's.
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "PULUMI_") {
			t.Setenv(name, "")
		}
	}
	for _, variable := range workspace.Env {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
	kubeconfig := filepath.Join(root, "kubeconfig")
	require.NoError(t, os.WriteFile(kubeconfig, []byte(cluster.FormatKubeconfig(cluster.Server, cluster.Token, namespace)), 0o600))
	t.Setenv("KUBECONFIG", kubeconfig)

	stack, err := create(workspace.ProjectDirectory)
	require.NoError(t, err)
	return automationStack{Stack: stack, suite: s, cluster: cluster}
}

func (s automationStack) runGuardedUp(t *testing.T, otherPacks ...string) error {
	t.Helper()
	if s.isWrapped || os.Getenv("PULUMI_OPTION_POLICY_PACK") != "" {
		_, err := s.Up(t.Context())
		return err
	}
	_, err := s.Up(t.Context(), optup.PolicyPacks(append(otherPacks, s.holdfast)...))
	return err
}

func (s automationStack) runKubectl(t *testing.T, args ...string) string {
	t.Helper()
	output, err := s.cluster.RunKubectl(t.Context(), args...)
	require.NoError(t, err)
	return output
}
