package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const samplingInterval = 25 * time.Millisecond

// processUsage describes a pack's process and its descendants.
type processUsage struct {
	// peakMiB is the highest sum of the resident memory peaks of the processes that were running at one time.
	peakMiB float64
	// providerCount is the highest number of the pack's own provider plugins at one time.
	providerCount int
	exportCount   int
}

// watchProcesses polls, because the kernel's high-water mark is lost when a process exits. pidFile names the current
// pack process, of which an update has two in sequence.
func watchProcesses(ctx context.Context, pidFile string) (usage processUsage) {
	exports := map[string]bool{}
	for ticks := time.Tick(samplingInterval); ctx.Err() == nil; <-ticks {
		pid, _ := os.ReadFile(pidFile) // It is missing until the pack starts.
		if len(pid) == 0 {
			continue
		}
		totalMiB, providerCount := readPeakMiB(string(pid)), 0
		for _, child := range listChildren(string(pid)) {
			command, _ := os.ReadFile(filepath.Join("/proc", child, "cmdline")) // The process may have exited.
			if bytes.Contains(command, []byte("pulumi-resource-")) {
				providerCount++
			} else if bytes.Contains(command, []byte("stack\x00export")) {
				exports[child] = true
			}
			totalMiB += sumPeakMiB(child)
		}
		usage = processUsage{max(usage.peakMiB, totalMiB), max(usage.providerCount, providerCount), len(exports)}
	}
	return usage
}

// reapExitingChildren waits for each child that has begun to exit, which takes long for a large one. A server keeps its
// command line, and is left running.
func reapExitingChildren() error {
	isExiting := func(pid string) bool {
		command, _ := os.ReadFile(filepath.Join("/proc", pid, "cmdline"))
		return len(command) == 0
	}
	for {
		children := listChildren("self")
		index := slices.IndexFunc(children, isExiting)
		if index < 0 {
			return nil
		}
		pid, err := strconv.Atoi(children[index])
		if err == nil {
			_, err = syscall.Wait4(pid, nil, 0, nil)
		}
		if err != nil && !errors.Is(err, syscall.EINTR) {
			return err
		}
	}
}

func listChildren(pid string) (children []string) {
	paths, _ := filepath.Glob(filepath.Join("/proc", pid, "task", "*", "children"))
	for _, path := range paths {
		content, _ := os.ReadFile(path) // The thread may have exited.
		children = append(children, strings.Fields(string(content))...)
	}
	return children
}

func sumPeakMiB(pid string) float64 {
	total := readPeakMiB(pid)
	for _, child := range listChildren(pid) {
		total += sumPeakMiB(child)
	}
	return total
}

// readPeakMiB returns 0 after the process exits.
func readPeakMiB(pid string) float64 {
	status, err := os.ReadFile(filepath.Join("/proc", pid, "status"))
	if err != nil {
		return 0
	}
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	if _, err := fmt.Sscan(rest, &kibibytes); err != nil {
		return 0
	}
	return kibibytes / 1024
}
