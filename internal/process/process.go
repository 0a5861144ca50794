// Package process ends the processes that Holdfast started.
package process

import (
	"os"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/cmdutil"
	"github.com/shirou/gopsutil/v4/process"
)

// SharedDirectory is a directory in which other processes have files too.
type SharedDirectory interface {
	GetPath() string
	// ListOwnedFiles returns the names of this process's files, which contain no space or colon.
	ListOwnedFiles() []string
}

// HasExited is also true for a zombie process, which stays listed for good where the init process reaps none.
func HasExited(pid int) bool {
	exists, err := process.PidExists(int32(pid))
	status, _ := (&process.Process{Pid: int32(pid)}).Status() // Windows has neither a status nor zombies.
	return err == nil && (!exists || slices.Contains(status, process.Zombie))
}

// KillDescendants kills every process below this one. A provider plugin has a process group of its own, so the
// engine's signals miss it, and one that hangs before it prints its port has no handle to close.
func KillDescendants() { killAll(listDescendants(os.Getpid())) }

// KillTree kills a process and every process below it.
func KillTree(pid int) error {
	killAll(append([]int{pid}, listDescendants(pid)...))
	return nil
}

func killAll(pids []int) {
	for _, pid := range pids {
		// Either fails if the process leads no group, or has exited.
		_ = cmdutil.KillChildren(pid)
		if p, err := os.FindProcess(pid); err == nil {
			_ = p.Kill()
		}
	}
}

// listDescendants returns parents before their children.
func listDescendants(root int) []int {
	pids, _ := process.Pids() // Without them there is nothing to list.
	children := map[int][]int{}
	for _, pid := range pids {
		if parent, err := (&process.Process{Pid: pid}).Ppid(); err == nil {
			children[int(parent)] = append(children[int(parent)], int(pid))
		}
	}
	descendants := children[root]
	for i := 0; i < len(descendants); i++ {
		pid := descendants[i]
		descendants = append(descendants, children[pid]...)
		delete(children, pid)
	}
	return descendants
}
