//go:build unix

package tempdir

import (
	"context"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
)

// exitedPID is above every system's limit.
const exitedPID = math.MaxInt32

func TestPrivateExistsFromFirstUseUntilRemove(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	var created []string
	directory := Private{OnCreate: func(path string) { created = append(created, path) }}
	path, err := directory.GetPath()
	require.NoError(t, err)
	_, err = directory.GetPath()
	require.NoError(t, err)
	assert.Equal(t, []string{path}, created)
	assert.True(t, isPrivateDirectory(path))

	require.NoError(t, directory.Remove())
	assert.NoDirExists(t, path)
	_, err = directory.GetPath()
	assert.ErrorIs(t, err, context.Canceled)
}

func TestPrivateReportsMissingTMPDIR(t *testing.T) {
	t.Setenv("TMPDIR", filepath.Join(t.TempDir(), "missing"))
	_, err := new(Private).GetPath()
	assert.ErrorIs(t, err, forecast.ErrTempDirectory)
}

func TestRemoveStaleKeepsWhatMayBeInUse(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	stale, running := NewShared(exitedPID, "1"), NewShared(os.Getpid(), "1")
	require.NoError(t, stale.WritePersistentFile("handover", nil))
	require.NoError(t, running.WritePersistentFile("handover", nil))
	otherNamespace := filepath.Join(os.TempDir(), "holdfast-00000000-2147483647-1")
	require.NoError(t, os.Mkdir(otherNamespace, 0o700))

	RemoveStale()
	assert.NoDirExists(t, stale.path)
	assert.DirExists(t, running.path)
	assert.DirExists(t, otherNamespace)
}

func TestRemoveStaleDetectsAZombieProcess(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	cmd := exec.CommandContext(t.Context(), "sleep", "60")
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })
	directory := NewShared(cmd.Process.Pid, "1")
	require.NoError(t, directory.WritePersistentFile("handover", nil))
	RemoveStale()
	require.DirExists(t, directory.path)

	require.NoError(t, cmd.Process.Kill())
	assert.EventuallyWithT(t, func(collect *assert.CollectT) {
		RemoveStale()
		assert.NoDirExists(collect, directory.path)
	}, time.Minute, 10*time.Millisecond)
}

func TestRemoveStaleDetectsAReusedPID(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	path, err := (&Private{OnCreate: func(string) {}}).GetPath()
	require.NoError(t, err)
	RemoveStale()
	require.DirExists(t, path)
	require.NoError(t, os.WriteFile(filepath.Join(path, startTimeFile), []byte("earlier"), 0o600))
	RemoveStale()
	assert.NoDirExists(t, path)
}

func TestSharedKeepsOnlyLeftFilesAfterClose(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	first, second := NewShared(os.Getpid(), "1"), NewShared(os.Getpid(), "1")
	require.NoError(t, first.WritePersistentFile("handover", []byte("plan")))
	require.NoError(t, first.WriteFile("codes-1", []byte("used")))
	assert.Equal(t, [][]byte{[]byte("used")}, second.ReadFiles("codes-"))

	first.Close()
	assert.Empty(t, second.ReadFiles("codes-"))
	content, err := second.ReadAndRemoveFile("handover")
	require.NoError(t, err)
	assert.Equal(t, "plan", string(content))
	second.Close()
	assert.NoDirExists(t, second.path)
}

func TestSharedRejectsDirectoryThatIsNotPrivate(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	directory := NewShared(os.Getpid(), "1")
	require.NoError(t, directory.WritePersistentFile("handover", nil))
	require.NoError(t, os.Chmod(directory.path, 0o750))

	require.ErrorIs(t, directory.WriteFile("codes-1", nil), fs.ErrPermission)
	_, err := directory.ReadAndRemoveFile("handover")
	assert.ErrorIs(t, err, fs.ErrNotExist)
}
