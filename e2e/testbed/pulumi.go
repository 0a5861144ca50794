package testbed

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"slices"
	"time"
)

// A Result is the outcome of one CLI invocation.
type Result struct {
	// Output is standard output and standard error, as a terminal would show them.
	Output   string
	ExitCode int
	// Findings are those of the last phase that ran: of an update, unless its preview stopped it.
	Findings []Finding
}

// RunPulumi runs pulumi in the project. A non-zero exit code is reported in Result, not as an error.
func (w *Workspace) RunPulumi(ctx context.Context, args ...string) (Result, error) {
	args, err := w.PrepareRun(args)
	if err != nil {
		return Result{}, err
	}
	var output bytes.Buffer
	cmd := w.NewPulumiCommand(ctx, args...)
	cmd.Stdout, cmd.Stderr = &output, &output
	if err := cmd.Run(); ctx.Err() != nil {
		return Result{}, ctx.Err()
	} else if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		return Result{}, err
	}
	findings, err := w.ReadFindings()
	return Result{Output: output.String(), ExitCode: cmd.ProcessState.ExitCode(), Findings: findings}, err
}

// NewPulumiCommand returns pulumi with exactly these arguments, to be run in the project.
func (w *Workspace) NewPulumiCommand(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, w.GetCLIPath(), args...)
	cmd.Dir, cmd.Env = w.ProjectDirectory, w.Env
	// On SIGINT the engine terminates its plugins; SIGKILL would orphan them.
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 10 * time.Second
	return cmd
}

// PrepareRun is for a caller that starts pulumi itself. It truncates the event log, and returns args
// with the flags that answer prompts and record findings.
func (w *Workspace) PrepareRun(args []string) ([]string, error) {
	if len(args) == 0 {
		return nil, errors.New("args is empty: expected a pulumi subcommand")
	}
	args = slices.Clone(args)
	switch args[0] {
	case "up", "destroy", "refresh":
		if !slices.Contains(args, "--preview-only") {
			args = append(args, "--yes")
		}
		fallthrough
	case "preview":
		args = append(args, "--event-log", w.GetEventLogPath())
	}
	return args, writeFile(w.GetEventLogPath(), "", 0o600)
}

// ReadFindings returns the findings of the run since PrepareRun.
// The engine truncates the event log for each phase, so an update's findings do not include its preview's.
func (w *Workspace) ReadFindings() ([]Finding, error) {
	log, err := os.Open(w.GetEventLogPath())
	if err != nil {
		return nil, err
	}
	defer log.Close()
	return ParseFindings(log)
}

// GetEventLogPath returns the file that ReadFindings reads.
func (w *Workspace) GetEventLogPath() string { return w.joinPrivatePath("events.json") }
