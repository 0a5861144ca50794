package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"sync/atomic"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/auto"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

var approvalCommand = regexp.MustCompile(`holdfast:approve-(\w+)`)

// claimProgram declares the PersistentVolumeClaim "data" until isRemoved is set.
type claimProgram struct {
	isRemoved bool
	runCount  atomic.Int32
}

func (p *claimProgram) run(ctx *pulumi.Context) error {
	if p.runCount.Add(1); p.isRemoved {
		return nil
	}
	return ctx.RegisterResource("kubernetes:core/v1:PersistentVolumeClaim", "data", pulumi.ToMap(map[string]any{
		"apiVersion": "v1", "kind": "PersistentVolumeClaim",
		"metadata": map[string]any{"name": "data", "annotations": map[string]any{"pulumi.com/skipAwait": "true"}},
		"spec":     map[string]any{"accessModes": []any{"ReadWriteOnce"}, "resources": map[string]any{"requests": map[string]any{"storage": "1Gi"}}},
	}), &pulumi.CustomResourceState{})
}

func TestAutomationAPIBlocksDeletionUntilApproved(t *testing.T) {
	s := newSuite(t)
	// The cluster must not start under the environment of a subtest, whose TMPDIR is removed when it ends.
	_, err := s.getSharedCluster()
	require.NoError(t, err)

	t.Run("inline", func(t *testing.T) {
		program := &claimProgram{}
		checkDeletion(t, s.newInlineStack(t, "inline", program.run), "inline", func() { program.isRemoved = true })
	})
	t.Run("local, with the pack in the environment", func(t *testing.T) {
		example := filepath.Join(s.repositoryRoot, "examples", "stateful-deletion")
		stack := s.newAutomationStack(t, "local", func(directory string) (auto.Stack, error) {
			require.NoError(t, testbed.CopyFiles(filepath.Join(example, "before"), directory))
			return auto.NewStackLocalSource(t.Context(), "dev", directory)
		})
		t.Setenv("PULUMI_OPTION_POLICY_PACK", s.holdfast)
		checkDeletion(t, stack, "local", func() {
			require.NoError(t, testbed.CopyFiles(filepath.Join(example, "after"), stack.Workspace().WorkDir()))
		})
	})
	t.Run("inline, through the wrapper", func(t *testing.T) {
		program := &claimProgram{}
		stack := s.newInlineStack(t, "wrapper", program.run)
		link := filepath.Join(t.TempDir(), "pulumi")
		require.NoError(t, os.Symlink(s.holdfast, link))
		t.Setenv("PATH", filepath.Dir(link)+":"+os.Getenv("PATH"))
		var err error
		stack.Stack, err = auto.SelectStackInlineSource(t.Context(), "dev", "inline", program.run, auto.WorkDir(stack.Workspace().WorkDir()))
		require.NoError(t, err)
		stack.isWrapped = true
		checkDeletion(t, stack, "wrapper", func() {
			_, err := stack.Destroy(t.Context())
			require.ErrorContains(t, err, "stateful-deletion")
			program.isRemoved = true
		})
		assert.EqualValues(t, 3, program.runCount.Load(), "runs of the program, one for each update")
	})
	t.Run("two packs", func(t *testing.T) {
		customPack, err := testbed.BuildPackage(t.Context(), "./examples/custom-pack", filepath.Join(t.TempDir(), "custom-pack"))
		require.NoError(t, err)
		program := &claimProgram{}
		output := checkDeletion(t, s.newInlineStack(t, "two-packs", program.run), "two-packs", func() { program.isRemoved = true }, customPack)
		assert.Len(t, regexp.MustCompile(`\[mandatory\].*stateful-deletion`).FindAllString(output, -1), 2, "findings, one of each pack:\n%s", output)
	})
}

// checkDeletion deploys the claim "data", calls removeClaim, and returns the output of the update that is then blocked.
func checkDeletion(t *testing.T, stack automationStack, namespace string, removeClaim func(), otherPacks ...string) string {
	t.Helper()
	getUID := func() string {
		return stack.runKubectl(t, "get", "pvc", "data", "--namespace", namespace, "--ignore-not-found", "--output=jsonpath={.metadata.uid}")
	}
	stack.runKubectl(t, "create", "namespace", namespace)
	require.NoError(t, stack.runGuardedUp(t, otherPacks...))
	initialUID := getUID()
	require.NotEmpty(t, initialUID)

	removeClaim()
	policyErr := stack.runGuardedUp(t, otherPacks...)
	require.ErrorContains(t, policyErr, "stateful-deletion")
	require.NotContains(t, policyErr.Error(), "forecast-unavailable")
	require.Equal(t, initialUID, getUID())

	command := approvalCommand.FindStringSubmatch(policyErr.Error())
	require.NotNil(t, command, policyErr)
	require.NoError(t, stack.SetConfig(t.Context(), "holdfast:approve", auto.ConfigValue{Value: command[1]}))
	require.NoError(t, stack.runGuardedUp(t, otherPacks...))
	assert.Empty(t, getUID())

	// The wrapper's proxy removes its directory after the engine has exited.
	assert.EventuallyWithT(t, func(t *assert.CollectT) {
		remaining, err := filepath.Glob(filepath.Join(os.TempDir(), "holdfast-*"))
		require.NoError(t, err)
		assert.Empty(t, remaining)
	}, orphanGracePeriod, orphanGracePeriod/50)
	return policyErr.Error()
}
