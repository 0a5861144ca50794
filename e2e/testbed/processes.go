package testbed

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/shirou/gopsutil/v4/process"
)

// A Process is a live process that was started under a workspace.
type Process struct {
	PID     int
	Command string
}

// ListProcesses finds the workspace's processes by their PULUMI_HOME, which is unaffected by reparenting
// and by a change of process group. It requires Linux.
func (w *Workspace) ListProcesses() ([]Process, error) {
	entries, err := os.ReadDir("/proc")
	if err != nil {
		return nil, fmt.Errorf("listing processes requires Linux: %w", err)
	}
	// A prefix, because InjectFault gives the pack another PULUMI_HOME under the same directory.
	marker := []byte("\x00PULUMI_HOME=" + w.privateDirectory + "/")
	var processes []Process
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		// A process that cannot be read has exited, or belongs to another user.
		environment, err := os.ReadFile(filepath.Join("/proc", entry.Name(), "environ"))
		if err != nil || !bytes.Contains(append([]byte{0}, environment...), marker) {
			continue
		}
		if command, err := os.ReadFile(filepath.Join("/proc", entry.Name(), "cmdline")); err == nil {
			processes = append(processes, Process{pid, strings.TrimSpace(strings.ReplaceAll(string(command), "\x00", " "))})
		}
	}
	return processes, nil
}

// FindOrphans returns the workspace's processes that are still running after gracePeriod.
func (w *Workspace) FindOrphans(gracePeriod time.Duration) ([]Process, error) {
	for deadline := time.Now().Add(gracePeriod); ; time.Sleep(100 * time.Millisecond) {
		processes, err := w.ListProcesses()
		if len(processes) == 0 || time.Now().After(deadline) {
			return processes, err
		}
	}
}

// KillProcesses sends SIGKILL to every process that ListProcesses returns.
func (w *Workspace) KillProcesses() {
	processes, _ := w.ListProcesses()
	for _, p := range processes {
		_ = syscall.Kill(p.PID, syscall.SIGKILL) // It may have exited already.
	}
}

// ReadParentPID returns 0 if the process has exited.
func (p Process) ReadParentPID() int {
	parent, _ := (&process.Process{Pid: int32(p.PID)}).Ppid()
	return int(parent)
}
