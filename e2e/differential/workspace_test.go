package differential

import (
	"encoding/json/v2"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

const (
	projectName = "differential"
	stackName   = "dev"
	projectFile = "name: " + projectName + "\nruntime: yaml\n"
)

// buildRecorders returns the flags that load the recorder under both its names.
func buildRecorders(t *testing.T) []string {
	t.Helper()
	if testing.Short() {
		t.Skip("requires the Pulumi CLI")
	}
	directory := t.TempDir()
	eager, lazy := filepath.Join(directory, Eager), filepath.Join(directory, Lazy)
	_, err := testbed.BuildPackage(t.Context(), "./e2e/differential/recorder", eager)
	require.NoError(t, err)
	require.NoError(t, os.Link(eager, lazy))
	return []string{"--policy-pack", eager, "--policy-pack", lazy}
}

func startCluster(t *testing.T) *testbed.Cluster {
	t.Helper()
	if testing.Short() {
		t.Skip("requires a cluster")
	}
	cluster, err := testbed.StartCluster(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, cluster.Stop()) })
	widgets, err := filepath.Abs("testdata/widgets.yaml")
	require.NoError(t, err)
	_, err = cluster.RunKubectl(t.Context(), "apply", "--filename", widgets)
	require.NoError(t, err)
	return cluster
}

// A stack is an isolated workspace in which programs are run.
type stack struct {
	t         *testing.T
	workspace *testbed.Workspace
	recorders []string
	runOptions
	// lastOutput is the output of the last runProgram call.
	lastOutput string
}

func newStack(t *testing.T, recorders []string, cluster *testbed.Cluster) *stack {
	t.Helper()
	workspace, err := testbed.NewWorkspace(t.Context(), t.TempDir())
	require.NoError(t, err)
	t.Cleanup(workspace.KillProcesses)
	for _, name := range []string{"aws", "kubernetes"} {
		for _, version := range versions[name] {
			require.NoError(t, workspace.AddProvider(t.Context(), name, version))
		}
	}
	s := &stack{t: t, workspace: workspace, recorders: recorders, cluster: cluster}
	s.writeFile("Pulumi.yaml", projectFile)
	require.NoError(t, testbed.CopyFiles("testdata/chart", s.getPath("chart")))
	if cluster != nil {
		s.writeFile("kubeconfig", cluster.FormatKubeconfig(cluster.Server, cluster.Token, "default"))
		workspace.Env = append(workspace.Env, "KUBECONFIG="+s.getPath("kubeconfig"))
	}
	s.runPulumi("stack", "init", stackName)
	return s
}

func (s *stack) getPath(name string) string { return filepath.Join(s.workspace.ProjectDirectory, name) }

func (s *stack) writeFile(name, content string) {
	require.NoError(s.t, os.WriteFile(s.getPath(name), []byte(content), 0o600))
}

func (s *stack) runPulumi(args ...string) {
	output, err := s.workspace.NewPulumiCommand(s.t.Context(), args...).CombinedOutput()
	require.NoError(s.t, err, "%s", output)
}

// A runResult holds the engine's steps and the recorded forecasts of one run of a program.
type runResult struct {
	*execution
	*steps

	mode      runMode
	isPreview bool
	records   map[string]Record
}

var updateArgs = []string{"up", "--yes", "--skip-preview"}

// deployWithoutRecorders deploys p, and then deletes the objects of the nodes marked deletedExternally.
func (s *stack) deployWithoutRecorders(p *program) {
	_, err := s.runProgram(p, runMode{}, updateArgs...)
	require.NoError(s.t, err)
	for _, n := range p.filterNodes(func(n *node) bool { return n.deletedExternally }) {
		_, err := s.cluster.RunKubectl(s.t.Context(), "delete", string(n.kind.Type.Name()), n.physicalName.text)
		require.NoError(s.t, err)
	}
}

func (s *stack) runPreview(p *program, mode runMode) (*runResult, error) {
	return s.runWithRecorders(p, mode, "preview")
}

func (s *stack) runUpdate(p *program, mode runMode) (*runResult, error) {
	return s.runWithRecorders(p, mode, updateArgs...)
}

func (s *stack) runWithRecorders(p *program, mode runMode, args ...string) (*runResult, error) {
	result, err := s.runProgram(p, mode, slices.Concat(args, s.recorders)...)
	if err != nil {
		return nil, err
	}
	for _, name := range []string{Eager, Lazy} {
		result.records[name] = s.takeRecord(name)
	}
	return result, nil
}

func (s *stack) takeRecord(name string) (record Record) {
	encoded, err := os.ReadFile(s.getPath(name + ".json"))
	require.NoError(s.t, err)
	require.NoError(s.t, os.Remove(s.getPath(name+".json")))
	require.NoError(s.t, json.Unmarshal(encoded, &record))
	return record
}

func (s *stack) runProgram(p *program, mode runMode, args ...string) (*runResult, error) {
	e := &execution{program: p, runOptions: s.runOptions}
	address := startServer(s.t, func(server *grpc.Server) {
		pulumirpc.RegisterLanguageRuntimeServer(server, languageHost{run: e.registerAll})
	})
	s.writeFile("Pulumi.yaml", projectFile+mode.refresh.projectOptions)
	command := s.workspace.NewPulumiCommand(s.t.Context(), slices.Concat(args, mode.buildFlags(), []string{
		"--client", address, "--event-log", s.getPath("events.json"), "--config", "aws:region=" + p.defaultRegion,
		"--parallel", "32", "--suppress-progress",
	})...)
	command.Env = slices.Concat(command.Env, mode.refresh.environment)
	output, commandErr := command.CombinedOutput()
	s.lastOutput = string(output)
	engineSteps, err := readSteps(s.getPath("events.json"))
	require.NoError(s.t, err, "%s", output)
	if commandErr != nil {
		return nil, fmt.Errorf("%w: %q", commandErr, engineSteps.errors)
	}
	require.Equal(s.t, mode.refresh.isEnabled(), len(engineSteps.refreshed) > 0, "refresh steps in mode %q", mode)
	return &runResult{execution: e, steps: engineSteps, mode: mode, isPreview: args[0] == "preview", records: map[string]Record{}}, nil
}
