//go:build linux

package e2e

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

// answerPrompt runs the command on a pseudo-terminal, types keys at its confirmation prompt, and returns its exit status.
func answerPrompt(t *testing.T, cmd *exec.Cmd, keys string) int {
	t.Helper()
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Rows: 40, Cols: 120})
	require.NoError(t, err)
	defer terminal.Close()
	defer time.AfterFunc(runTimeout, func() { _ = cmd.Process.Kill() }).Stop()
	reader, output := bufio.NewReader(terminal), ""
	for !strings.Contains(output, "details") {
		character, err := reader.ReadByte()
		require.NoError(t, err, output)
		output += string(character)
	}
	// The prompt is printed before the terminal enters raw mode. Until then Ctrl-C is a signal, and not a key.
	require.Eventually(t, func() bool {
		settings, err := unix.IoctlGetTermios(int(terminal.Fd()), unix.TCGETS)
		return err == nil && settings.Lflag&unix.ISIG == 0
	}, runTimeout, 10*time.Millisecond)
	_, err = io.WriteString(terminal, keys)
	require.NoError(t, err)
	_, _ = io.Copy(io.Discard, reader) // It fails when the last process has closed the terminal.
	_ = cmd.Wait()
	return cmd.ProcessState.ExitCode()
}

func TestTheWrapperKeepsThePromptAndCtrlC(t *testing.T) {
	t.Parallel()
	s := newSuite(t)
	workspace, err := testbed.NewWorkspace(t.Context(), t.TempDir())
	require.NoError(t, err)
	t.Cleanup(workspace.KillProcesses)
	wrapper, err := workspace.LinkWrapper(s.holdfast)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(workspace.ProjectDirectory, "Pulumi.yaml"), []byte("name: prompt\nruntime: yaml\noutputs: {color: blue}"), 0o600))
	runPulumi := func(args ...string) string {
		output, err := testbed.RunCommand(workspace.NewPulumiCommand(t.Context(), args...))
		require.NoError(t, err)
		return output
	}
	runPrompt := func(program, command, keys string) int {
		cmd := workspace.NewPulumiCommand(t.Context(), command)
		cmd.Path, cmd.Args[0], cmd.Env = program, program, append(cmd.Env, "TERM=screen")
		defer runPulumi("cancel", "--yes") // Pulumi leaves the stack locked after Ctrl-C at its prompt.
		return answerPrompt(t, cmd, keys)
	}
	runPulumi("stack", "init", "dev")

	const ctrlC, no, yes = "\x03", "\r", "yes\r"
	for _, keys := range []string{ctrlC, no} {
		assert.Equal(t, runPrompt(workspace.GetCLIPath(), "up", keys), runPrompt(wrapper, "up", keys), "exit status after %q", keys)
		assert.NotContains(t, runPulumi("stack", "output"), "blue")
	}
	assert.Zero(t, runPrompt(wrapper, "up", yes))
	assert.Contains(t, runPulumi("stack", "output"), "blue")
	assert.Zero(t, runPrompt(wrapper, "destroy", yes))
	assert.NotContains(t, runPulumi("stack", "output"), "blue")
	orphans, err := workspace.FindOrphans(orphanGracePeriod)
	require.NoError(t, err)
	assert.Empty(t, orphans)
}
