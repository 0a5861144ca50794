// Package tempdir owns the pack's temporary directories. Each is private to the user and named after a process, so
// that a later run can remove it once that process is gone.
package tempdir

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/process"
)

// getPrefix identifies the PID namespace, because containers can share a temporary directory.
var getPrefix = sync.OnceValue(func() string {
	hostname, _ := os.Hostname()
	namespace, _ := os.Readlink("/proc/self/ns/pid")
	return fmt.Sprintf("holdfast-%.4x-", sha256.Sum256([]byte(hostname+namespace)))
})

// RemoveStale removes the directories of processes that have exited.
func RemoveStale() {
	entries, _ := os.ReadDir(os.TempDir()) // Without a temporary directory nothing is stale.
	for _, entry := range entries {
		rest, isOurs := strings.CutPrefix(entry.Name(), getPrefix())
		pidText, _, _ := strings.Cut(rest, "-")
		if pid, err := strconv.ParseInt(pidText, 10, 32); isOurs && err == nil {
			path := filepath.Join(os.TempDir(), entry.Name())
			if isPrivateDirectory(path) && (process.HasExited(int(pid)) || isPIDReused(path, int(pid))) {
				_ = os.RemoveAll(path) // The next run tries again.
			}
		}
	}
}

// startTimeFile is in a private directory, and holds the start time of its process.
const startTimeFile = "start-time"

func isPIDReused(path string, pid int) bool {
	recorded, _ := os.ReadFile(filepath.Join(path, startTimeFile)) // Without it, the PID alone decides.
	current := process.ReadStartTime(pid)
	return len(recorded) > 0 && current != "" && current != string(recorded)
}

// Private is the directory of this process. It is created on first use.
type Private struct {
	// OnCreate is called with the path of the new directory.
	OnCreate func(path string)

	mu        sync.Mutex
	path      string
	isRemoved bool
}

// GetPath creates the directory if it does not exist yet.
func (d *Private) GetPath() (string, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.isRemoved {
		return "", context.Canceled
	}
	if d.path == "" {
		path, err := os.MkdirTemp("", fmt.Sprintf("%s%d-", getPrefix(), os.Getpid()))
		if err != nil {
			return "", fmt.Errorf("%w: %w", forecast.ErrTempDirectory, err)
		}
		d.path = path
		_ = os.WriteFile(filepath.Join(path, startTimeFile), []byte(process.ReadStartTime(os.Getpid())), 0o600) // It only speeds up a cleanup.
		d.OnCreate(path)
	}
	return d.path, nil
}

// Remove deletes the directory, and makes GetPath fail from now on.
func (d *Private) Remove() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.isRemoved = true
	return os.RemoveAll(d.path)
}
