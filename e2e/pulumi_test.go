package e2e

import (
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

const (
	// runTimeout makes a hang fail its own script, with its output, and not the whole suite.
	runTimeout        = 4 * time.Minute
	orphanGracePeriod = 5 * time.Second
)

func (s *script) runUnguarded(args []string) {
	s.assertCondition(s.runPulumi(s.workspace.GetCLIPath(), args), "pulumi succeeds", "")
}

func (s *script) useWrapper([]string) {
	link, err := s.workspace.LinkWrapper(s.Getenv("HOLDFAST"))
	s.Check(err)
	s.wrapper = link
	s.Setenv("PATH", filepath.Dir(link)+":"+s.Getenv("PATH"))
}

// buildGuardedCommand returns the program and the arguments of a run with the pack.
func (s *script) buildGuardedCommand(args []string) (string, []string) {
	if s.wrapper != "" {
		return s.wrapper, args
	}
	pack, err := s.workspace.InjectFault(s.t.Context(), s.Getenv("HOLDFAST"), s.fault)
	s.Check(err)
	if pack != "" {
		args = slices.Concat(args, []string{"--policy-pack", pack})
	}
	return s.workspace.GetCLIPath(), args
}

func (s *script) runGuarded(args []string) {
	s.Check(s.lastRun.verifyChecked())
	program, args := s.buildGuardedCommand(args)
	var (
		err       error
		succeeded bool
		findings  []testbed.Finding
	)
	if args[0] == "policy" {
		// `policy analyze` has no event log. It is read-only, so run it once for events and once for text.
		s.runPulumi(program, slices.Concat(args, []string{"--json"}))
		findings, err = testbed.ParseFindings(strings.NewReader(s.ReadFile("stdout")))
		succeeded = s.runPulumi(program, args)
	} else {
		succeeded = s.runPulumi(program, args)
		findings, err = s.workspace.ReadFindings()
	}
	s.Check(err)
	s.lastRun = &guardedRun{findings: findings}
	s.assertCondition(succeeded, "pulumi succeeds", testbed.FormatFindings(findings))
}

func (s *script) runPulumi(program string, args []string) (succeeded bool) {
	args, err := s.workspace.PrepareRun(args)
	s.Check(err)
	return s.runWithTimeout(program, args...)
}

// runWithTimeout goes through testscript, so that the script's env, cd and stdin apply.
func (s *script) runWithTimeout(program string, args ...string) (succeeded bool) {
	watchdog := time.AfterFunc(runTimeout, s.workspace.KillProcesses)
	err := s.Exec(program, args...)
	if !watchdog.Stop() {
		s.Fatalf("%s did not exit within %s", program, runTimeout)
	}
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		s.Check(err)
	}
	return err == nil
}

func (s *script) setFault(args []string) {
	fault, err := testbed.LookupFault(args[0])
	s.Check(err)
	s.fault = fault
}

func (s *script) assertNoOrphans([]string) {
	orphans, err := s.workspace.FindOrphans(orphanGracePeriod)
	s.Check(err)
	s.assertCondition(len(orphans) == 0, "no process is still running", fmt.Sprint(orphans))
}
