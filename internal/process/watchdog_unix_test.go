//go:build unix

package process

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

type emptyDirectory string

func (d emptyDirectory) GetPath() string        { return string(d) }
func (emptyDirectory) ListOwnedFiles() []string { return nil }

// startOrphan starts a plugin that exits and leaves a child running. The returned pipe reaches EOF when that child exits.
func startOrphan(t *testing.T, watchdog *Watchdog, attributes *syscall.SysProcAttr) *os.File {
	t.Helper()
	reader, writer, err := os.Pipe()
	require.NoError(t, err)
	defer writer.Close()
	t.Cleanup(func() { _ = reader.Close() })

	cmd := exec.CommandContext(t.Context(), "/bin/sh", "-c", "sleep 60 & cat")
	cmd.Stdout, cmd.SysProcAttr = writer, attributes
	stdin, err := cmd.StdinPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) })
	watchdog.Update()
	require.NoError(t, stdin.Close())
	require.NoError(t, cmd.Wait())
	watchdog.Update()
	return reader
}

func waitForEOF(reader *os.File, timeout time.Duration) error {
	if err := reader.SetReadDeadline(time.Now().Add(timeout)); err != nil {
		return err
	}
	_, err := io.ReadAll(reader)
	return err
}

func TestTheChildOfAnExitedPluginIsKilled(t *testing.T) {
	for name, endPack := range map[string]func(*Watchdog){
		"the pack closes":    (*Watchdog).KillGroups,
		"the pack is killed": func(w *Watchdog) { _ = w.stdin.(io.Closer).Close() },
	} {
		t.Run(name, func(t *testing.T) {
			var watchdog Watchdog
			watchdog.Start(t.Context(), filepath.Join(t.TempDir(), "private"), emptyDirectory(t.TempDir()))
			t.Cleanup(func() { _ = syscall.Kill(watchdog.pid, syscall.SIGKILL) })
			child := startOrphan(t, &watchdog, &syscall.SysProcAttr{Setpgid: true})
			daemon := startOrphan(t, &watchdog, &syscall.SysProcAttr{Setsid: true})

			endPack(&watchdog)
			require.NoError(t, waitForEOF(child, 20*time.Second))
			require.ErrorIs(t, waitForEOF(daemon, 100*time.Millisecond), os.ErrDeadlineExceeded)
		})
	}
}

func TestWatchdogKillsAChildThatItWasNotToldOf(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("requires /proc")
	}
	var watchdog Watchdog
	ctx, cancel := context.WithCancel(t.Context())
	cancel() // This stops the periodic updates.
	directory := t.TempDir()
	watchdog.Start(ctx, directory, emptyDirectory(filepath.Join(t.TempDir(), "shared")))
	cmd := exec.CommandContext(t.Context(), "sleep", "60")
	cmd.Env = []string{"TMPDIR=" + directory}
	require.NoError(t, cmd.Start())
	require.NoError(t, watchdog.stdin.(io.Closer).Close())
	require.ErrorContains(t, cmd.Wait(), "killed")
}
