package e2e

import (
	"math"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                "testdata",
		Setup:              newSuite(t).setUp,
		RequireUniqueNames: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"cluster":      newCommand("cluster", 0, 0, (*script).useCluster),
			"othercluster": newCommand("othercluster", 0, 0, (*script).startOtherCluster),
			"aws":          newCommand("aws", 0, 0, (*script).useAWS),
			"awsapi":       newCommand("[!] awsapi SERVICE OPERATION PARAMETERS", 3, 3, (*script).callAWS),
			"program":      newCommand("program SOURCE [NAME=VALUE...]", 1, unlimited, (*script).loadProgram),
			"passphrase":   newCommand("passphrase", 0, 0, (*script).usePassphrase),
			"install":      newCommand("install PROGRAM", 1, 1, (*script).installProgram),
			"plugin":       newCommand("plugin NAME VERSION", 2, 2, (*script).addPlugin),
			"pack":         newCommand("pack PACKAGE", 1, 1, (*script).buildPack),
			"runtime":      newCommand("runtime go|nodejs", 1, 1, (*script).addRuntime),
			"bundle":       newCommand("bundle go|node DIRECTORY", 2, 2, (*script).buildBundle),
			"cloud":        newCommand("cloud", 0, 0, (*script).startFakeCloud),
			"bucket":       newCommand("bucket", 0, 0, (*script).useS3Backend),
			"damage":       newCommand("damage KIND", 1, 1, (*script).corruptState),
			"cloudmode":    newCommand("cloudmode normal|conflict|stale", 1, 1, (*script).setCloudMode),
			"except":       newCommand("except RULE URN", 2, 2, (*script).setException),
			"start":        newCommand("start PROCESS|FIFO ARGS...", 2, unlimited, (*script).startInBackground),
			"signal":       newCommand("signal INT|KILL engine|group|pack|all|PROGRAM", 2, 2, (*script).sendSignal),
			"closefifo":    newCommand("closefifo", 0, 0, (*script).closeFIFO),
			"waitfail":     newCommand("waitfail", 0, 0, (*script).waitForFailure),
			"nosecret":     newCommand("nosecret TEXT", 1, 1, (*script).assertNoSecret),
			"inline":       newCommand("[!] inline PROGRAM.js [NAME=VALUE...]", 1, unlimited, (*script).runInlineProgram),
			"publish":      newCommand("publish CHART.tgz NAME VERSION [PASSWORD]", 3, 4, (*script).publishChart),
			"wrapper":      newCommand("wrapper", 0, 0, (*script).useWrapper),
			"pulumi":       newCommand("[!] pulumi ARGS...", 1, unlimited, (*script).runUnguarded),
			"guarded":      newCommand("[!] guarded ARGS...", 1, unlimited, (*script).runGuarded),
			"fault":        newCommand("fault KIND", 1, 1, (*script).setFault),
			"findings":     newCommand("findings [LEVEL:RULE[:RESOURCE]...]", 0, unlimited, (*script).checkFindings),
			"says":         newCommand("[!] says RULE REGEXP", 2, 2, (*script).assertMessage),
			"capture":      newCommand("capture RULE REGEXP VARIABLE", 3, 3, (*script).captureMessage),
			"golden":       newCommand("golden NAME", 1, 1, (*script).compareGolden),
			"extract":      newCommand("extract FILE REGEXP VARIABLE", 3, 3, (*script).extractGroup),
			"uid":          newCommand("uid KIND NAME VARIABLE", 3, 3, (*script).storeUID),
			"sameuid":      newCommand("[!] sameuid KIND NAME VARIABLE", 3, 3, (*script).assertSameUID),
			"noorphans":    newCommand("noorphans", 0, 0, (*script).assertNoOrphans),
		},
	})
}

// A suite is the state that all scripts share.
type suite struct {
	repositoryRoot, holdfast, kubectl string
	getSharedCluster                  func() (*testbed.Cluster, error)
}

func newSuite(t *testing.T) *suite {
	t.Helper()
	if testing.Short() {
		t.Skip("requires the real CLI and a cluster")
	}
	var (
		s   suite
		err error
	)
	s.repositoryRoot, err = testbed.FindRepositoryRoot()
	require.NoError(t, err)
	s.holdfast, err = testbed.BuildHoldfast(t.Context(), t.TempDir())
	require.NoError(t, err)
	s.kubectl, err = testbed.FindProgram(t.Context(), "kubectl")
	require.NoError(t, err)
	// Creating one workspace first builds the tools, so that a broken build fails once and not in every script.
	_, err = testbed.NewWorkspace(t.Context(), t.TempDir())
	require.NoError(t, err)

	s.getSharedCluster = sync.OnceValues(func() (*testbed.Cluster, error) {
		cluster, err := testbed.StartCluster(t.Context())
		if err == nil {
			t.Cleanup(func() { assert.NoError(t, cluster.Stop()) })
		}
		return cluster, err
	})
	return &s
}

// A script is the state of one running script.
type script struct {
	*suite
	*testscript.TestScript

	t         testing.TB
	workspace *testbed.Workspace
	// negated is whether the current line starts with "!".
	negated  bool
	hasStack bool
	fault    testbed.Fault
	// wrapper is the link that guarded runs start, or "" if they start the real CLI with the pack.
	wrapper string
	// moto is nil until `aws`.
	moto *testbed.Moto
	// originalState is the stack's state before the first corruption.
	originalState string
	// lastRun is nil until the first guarded run.
	lastRun *guardedRun
	// background is the run of the last start command.
	background *backgroundRun
	cloud      *fakeCloud
}

type scriptKey struct{}

func (s *suite) setUp(env *testscript.Env) error {
	t := env.T().(testing.TB)
	workspace, err := testbed.NewWorkspace(t.Context(), env.WorkDir)
	if err != nil {
		return err
	}
	setVariables(env.Setenv, workspace.Env)
	env.Setenv("HOLDFAST", s.holdfast)
	env.Setenv("REPO", s.repositoryRoot)
	env.Setenv("EXAMPLES", filepath.Join(s.repositoryRoot, "examples"))
	env.Cd = workspace.ProjectDirectory

	state := &script{suite: s, t: t, workspace: workspace}
	env.Values[scriptKey{}] = state
	env.Defer(func() {
		workspace.KillProcesses()
		if !t.Failed() {
			assert.NoError(t, state.lastRun.verifyChecked())
		}
	})
	return workspace.AddToPath("kubectl", s.kubectl)
}

func setVariables(setenv func(name, value string), variables []string) {
	for _, variable := range variables {
		name, value, _ := strings.Cut(variable, "=")
		setenv(name, value)
	}
}

const unlimited = math.MaxInt

// newCommand returns a script command that validates its argument count and negation before it calls run.
func newCommand(usage string, minArgs, maxArgs int, run func(*script, []string)) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		if len(args) < minArgs || len(args) > maxArgs || negated && !strings.HasPrefix(usage, "[!]") {
			ts.Fatalf("usage: %s", usage)
		}
		s := ts.Value(scriptKey{}).(*script)
		s.TestScript, s.negated = ts, negated
		run(s, args)
	}
}

// assertCondition fails the script if condition is false, or under "!" if it is true.
func (s *script) assertCondition(condition bool, description, details string) {
	switch {
	case condition && s.negated:
		s.Fatalf("did not expect that %s\n%s", description, details)
	case !condition && !s.negated:
		s.Fatalf("expected that %s\n%s", description, details)
	}
}
