package main

import (
	"bufio"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

// stubScript replaces Holdfast. It prints its working directory and arguments, and exits with 42 on a signal.
const stubScript = `#!/bin/sh
trap 'exit 42' INT TERM HUP
echo "$(pwd -P)|$1|$2"
if [ "$1" = wait ]; then for tick in $(seq 600); do sleep 0.05; done; fi
if [ "$1" = kill ]; then kill -KILL $$; fi
exit 7
`

var hostPlatform = platform{runtime.GOOS, runtime.GOARCH}

// A commandFactory returns the command that runs the launcher with args.
type commandFactory func(args ...string) *exec.Cmd

func forEachLauncher(t *testing.T, bundled platform, test func(*testing.T, commandFactory)) {
	t.Helper()
	if testing.Short() {
		t.Skip("requires Node.js, and builds the Go launcher")
	}
	node, err := testbed.FindProgram(t.Context(), "node")
	require.NoError(t, err)
	t.Chdir("../..")
	for name, launcher := range launchers {
		t.Run(name, func(t *testing.T) {
			bundle, path := t.TempDir(), filepath.Join(t.TempDir(), "script")
			require.NoError(t, os.WriteFile(path, []byte(stubScript), 0o600))
			require.NoError(t, os.Mkdir(filepath.Join(bundle, "bin"), 0o700))
			require.NoError(t, launcher.write(bundle, "1.2.3", []executable{{bundled, path}}))
			clearExecutableBits(t, bundle)

			command := []string{node, filepath.Join(bundle, "index.js")}
			if name == "go" {
				command = []string{filepath.Join(t.TempDir(), "launcher")}
				build := exec.CommandContext(t.Context(), "go", "build", "-trimpath", "-o", command[0])
				build.Dir = bundle
				output, err := build.CombinedOutput()
				require.NoError(t, err, "%s", output)
			}
			t.Setenv("PULUMI_HOME", t.TempDir())
			test(t, func(args ...string) *exec.Cmd {
				return exec.CommandContext(t.Context(), command[0], append(command[1:], args...)...)
			})
		})
	}
}

func clearExecutableBits(t *testing.T, bundle string) {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(bundle, "bin", "*"))
	require.NoError(t, err)
	for _, file := range files {
		require.NoError(t, os.Chmod(file, 0o644))
	}
}

func TestLaunchersForwardArgumentsSignalsAndExitCode(t *testing.T) {
	signals := []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP}
	// A shell cannot trap a signal that it inherits as ignored, as under nohup. A caught signal is reset to its default on exec.
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, signals...)
	defer signal.Stop(caught)
	forEachLauncher(t, hostPlatform, func(t *testing.T, newCommand commandFactory) { //nolint:thelper // This is the test.
		directory, err := filepath.EvalSymlinks(t.TempDir())
		require.NoError(t, err)
		// Concurrent first runs, as on a runner that previews many stacks.
		outputs := make(chan string)
		const runs = 4
		for range runs {
			go func() {
				cmd := newCommand("-v=9", "two words")
				cmd.Dir = directory
				output, _ := cmd.CombinedOutput()
				outputs <- string(output) + cmd.ProcessState.String()
			}()
		}
		for range runs {
			assert.Equal(t, directory+"|-v=9|two words\nexit status 7", <-outputs)
		}

		for _, sent := range signals {
			cmd := newCommand("wait")
			stdout, err := cmd.StdoutPipe()
			require.NoError(t, err)
			require.NoError(t, cmd.Start())
			require.True(t, bufio.NewScanner(stdout).Scan())
			require.NoError(t, cmd.Process.Signal(sent))
			assert.EqualError(t, cmd.Wait(), "exit status 42", sent.String())
		}
	})
}

func TestLaunchersReportMissingPlatform(t *testing.T) {
	forEachLauncher(t, platform{"windows", "arm64"}, func(t *testing.T, newCommand commandFactory) { //nolint:thelper // This is the test.
		output, err := newCommand().CombinedOutput()
		require.EqualError(t, err, "exit status 1")
		assert.Equal(t, "holdfast: this bundle has no executable for "+hostPlatform.String()+
			": its publisher must add that to PLATFORMS in `make bundle`\n", string(output))
	})
}

func TestLaunchersReportTerminationBySignal(t *testing.T) {
	forEachLauncher(t, hostPlatform, func(t *testing.T, newCommand commandFactory) { //nolint:thelper // This is the test.
		expected := map[string]string{"go": "signal: killed", "node": "exit status 137"}[filepath.Base(t.Name())]
		require.EqualError(t, newCommand("kill").Run(), expected)
	})
}

func TestNodeLauncherRejectsOldNode(t *testing.T) {
	if testing.Short() {
		t.Skip("requires Node.js")
	}
	node, err := testbed.FindProgram(t.Context(), "node")
	require.NoError(t, err)
	output, err := exec.CommandContext(t.Context(), node, "--eval",
		`Object.defineProperty(process.versions, "node", {value: "25.9.0"}); require("../launcher/node/index.js")`).CombinedOutput()
	require.EqualError(t, err, "exit status 1")
	assert.Equal(t, "holdfast: this bundle requires Node.js 26 or later, but node is version 25.9.0\n", string(output))
}
