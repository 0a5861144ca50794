//go:build unix

package process

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// watchdogScript keeps the last line of its standard input, "PIDS:SHARED_FILES". The kernel closes that when this
	// process exits, however it does. If that was too sudden to remove the directory, a child can be newer than the last
	// line. On Linux its TMPDIR identifies it.
	watchdogScript = `while read -r line; do pids=${line%:*} files=${line#*:}; done
[ -d "$1" ] && pids="$pids $(grep -lsF "TMPDIR=$1" /proc/[0-9]*/environ | cut -d/ -f3)"
for pid in $pids; do kill -KILL -"$pid" "$pid"; done 2>/dev/null
rm -rf -- "$1"
for file in $files; do rm -f -- "$2/$file"; done
rmdir -- "$2"`
	updateInterval = time.Second
)

// Watchdog is a process that cleans up after this one is killed with SIGKILL. The zero value is not started.
type Watchdog struct {
	mu     sync.Mutex
	pid    int
	stdin  io.Writer
	shared SharedDirectory
	// groups are the process groups that a descendant has led, and that still have a member. A group can outlive its
	// leader, as a Terraform provider outlives a bridge that crashes.
	groups []int
}

// Start starts the watchdog, which will also remove the directory and this process's files in shared. A failure leaves
// that to the next run.
func (w *Watchdog) Start(ctx context.Context, directory string, shared SharedDirectory) {
	w.mu.Lock()
	defer w.mu.Unlock()
	cmd := exec.CommandContext(context.WithoutCancel(ctx), "/bin/sh", "-c", watchdogScript, "holdfast-watchdog", directory, shared.GetPath())
	// The engine kills the pack's whole process group.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	stdin, err := cmd.StdinPipe()
	if err != nil || cmd.Start() != nil {
		return
	}
	w.pid, w.stdin, w.shared = cmd.Process.Pid, stdin, shared
	go func() {
		for {
			select {
			case <-time.After(updateInterval):
				w.Update()
			case <-ctx.Done():
				return
			}
		}
	}()
}

// Update tells the watchdog which processes, process groups and shared files belong to this one now.
func (w *Watchdog) Update() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.stdin == nil {
		return
	}
	pids := slices.DeleteFunc(listDescendants(os.Getpid()), func(pid int) bool { return pid == w.pid })
	// The ID of an empty group can be reused.
	w.groups = slices.DeleteFunc(w.groups, func(group int) bool { return syscall.Kill(-group, 0) != nil })
	for _, pid := range pids {
		// A process in another session is a daemon, which is meant to outlive its parent.
		if group, _ := syscall.Getpgid(pid); group == pid && isSameSession(pid) && !slices.Contains(w.groups, pid) {
			w.groups = append(w.groups, pid)
		}
	}
	files := strings.Join(w.shared.ListOwnedFiles(), " ")
	_, _ = fmt.Fprintf(w.stdin, "%s:%s\n", strings.Trim(fmt.Sprint(slices.Concat(pids, w.groups)), "[]"), files) // It fails once the watchdog is killed.
}

// KillGroups kills what remains of the descendants' process groups. [KillDescendants] misses a process whose parent has exited.
func (w *Watchdog) KillGroups() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, group := range w.groups {
		_ = syscall.Kill(-group, syscall.SIGKILL) // It fails if the group is empty.
	}
	w.groups = nil
}

// JoinGroup makes a command start in the process group of another process.
func JoinGroup(cmd *exec.Cmd, pid int) {
	group, err := syscall.Getpgid(pid)
	// A group in another PID namespace is 0, and one in another session cannot be joined.
	if err == nil && group > 0 && isSameSession(pid) {
		cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: group}
	}
}

func isSameSession(pid int) bool {
	other, otherErr := unix.Getsid(pid)
	own, ownErr := unix.Getsid(0)
	return otherErr == nil && ownErr == nil && other == own
}
