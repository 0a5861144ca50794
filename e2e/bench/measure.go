package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

const previewTimeout = 10 * time.Minute

// A sample is the cost of one run of the CLI.
type sample struct {
	wallSeconds float64
	// cpuSeconds is of the whole process tree.
	cpuSeconds float64
	processUsage
}

func measureRun(ctx context.Context, workspace *testbed.Workspace, pack pack) (sample, error) {
	ctx, cancel := context.WithTimeout(ctx, previewTimeout)
	defer cancel()
	directory, err := os.MkdirTemp("", "holdfast-sample-")
	if err != nil {
		return sample{}, err
	}
	defer os.RemoveAll(directory)

	args := slices.Clone(pack.args)
	launcher, pidFile := filepath.Join(directory, "pack"), filepath.Join(directory, "pid")
	if pack.command != "" {
		// The pack of a preflight is a descendant of the one that is watched.
		if err := testbed.WriteShellScript(launcher, `[ -n "$HOLDFAST_PREFLIGHT" ] || printf $$ >`+testbed.ShellQuote(pidFile)+"\n"+pack.command); err != nil {
			return sample{}, err
		}
		args = append(args, "--policy-pack", launcher)
	} else if pack.directory != "" {
		args = append(args, "--policy-pack", pack.directory)
	}

	cpuBefore, err := readDescendantCPUTime(workspace)
	if err != nil {
		return sample{}, err
	}
	usage := make(chan processUsage, 1)
	go func() { usage <- watchProcesses(ctx, pidFile) }()
	start := time.Now()
	_, err = testbed.RunCommand(pack.newCommand(ctx, workspace, args...))
	wall := time.Since(start)
	if pack.isBlocking && !strings.Contains(fmt.Sprint(err), "stateful-replacement") {
		return sample{}, errors.Join(errors.New("expected a finding of stateful-replacement"), err)
	} else if !pack.isBlocking && err != nil {
		return sample{}, err
	}
	cancel()
	cpuAfter, err := readDescendantCPUTime(workspace)
	return sample{wall.Seconds(), (cpuAfter - cpuBefore).Seconds(), <-usage}, err
}

// timeCommand returns the milliseconds that the pack's executable takes with these arguments.
func timeCommand(ctx context.Context, workspace *testbed.Workspace, pack pack, args []string) (float64, error) {
	cmd := exec.CommandContext(ctx, "sh", append([]string{"-c", pack.command, "pack"}, args...)...)
	cmd.Dir, cmd.Env = workspace.ProjectDirectory, workspace.Env
	start := time.Now()
	_, err := testbed.RunCommand(cmd)
	return time.Since(start).Seconds() * 1000, err
}

// readDescendantCPUTime returns the CPU time of all descendants of this process so far. The kernel counts a process only once
// it is waited for, which the engine does not do for every plugin; so reap the reparented ones first.
func readDescendantCPUTime(workspace *testbed.Workspace) (time.Duration, error) {
	if orphans, err := workspace.FindOrphans(5 * time.Second); err != nil || len(orphans) > 0 {
		return 0, errors.Join(err, fmt.Errorf("processes still running after the preview: %v", orphans))
	}
	if err := reapExitingChildren(); err != nil {
		return 0, err
	}
	var usage syscall.Rusage
	err := syscall.Getrusage(syscall.RUSAGE_CHILDREN, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()), err
}
