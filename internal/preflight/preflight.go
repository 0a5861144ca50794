// Package preflight runs `pulumi preview` as a child of the pack.
//
// The child engine starts the pack as usual, but that process only gives it the port of its parent. So the parent
// serves the preview itself, with the state, providers and configuration that it has already, and no file is needed.
package preflight

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/go-hclog"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/internal/process"
	"github.com/holdfast-policy/holdfast/internal/provider"
	"github.com/holdfast-policy/holdfast/internal/pulumicli"
)

// parentVariable tells the packs of a child preview the PID, the port and the name of the pack that started it.
const parentVariable = "HOLDFAST_PREFLIGHT"

// FindParent reports whether the engine is a preflight. If so, port is that of the parent pack if it has this name.
// Only a preview can be one, so setting the variable by hand lets no update through.
func FindParent(engine *pulumicli.Engine, packName string) (port int, isPreflight bool) {
	var pid int
	var name string
	_, err := fmt.Sscanf(os.Getenv(parentVariable), "%d %d %q", &pid, &port, &name)
	if err != nil || engine.Command != pulumicli.PreviewCommand || !engine.IsStartedBy(pid) {
		return 0, false
	}
	if name != packName {
		port = 0
	}
	return port, true
}

// ServeFunc serves the analyzer protocol on a new loopback port.
type ServeFunc func(driver.Session) (port int, stop func(), err error)

// Runner implements [driver.Preflight].
type Runner struct {
	Context         context.Context // Cancelling it ends the child.
	Engine          *pulumicli.Engine
	PackName, Stack string
	// IdleTimeout is how long the child may go without an event or a call.
	IdleTimeout time.Duration
	// Secrets are removed from an error.
	Secrets property.Map
	Serve   ServeFunc
	// CheckOptions fails if a preview could not have the options and the configuration of the update.
	CheckOptions func() error
	// GetTempDirectory starts the watchdog, and returns the directory by which that knows its processes.
	GetTempDirectory func() (string, error)
	// LockProgram excludes the other packs of the run from an inline program.
	LockProgram func() (unlock func())
	Log         hclog.Logger
}

// IsInline implements [driver.Preflight].
func (r *Runner) IsInline() bool { return r.Engine.IsInline() }

// RunPreview implements [driver.Preflight].
func (r *Runner) RunPreview(newSession func() driver.Session) (driver.PreviewResult, error) {
	if err := r.CheckOptions(); err != nil {
		return newEventReader(r.PackName, nil).result, err
	}
	if r.IsInline() {
		defer r.LockProgram()()
	}
	attempts, excluded := previewWithExclusions(func(excluded []resource.URN) attempt {
		var session driver.Session
		if newSession != nil {
			session = newSession()
		}
		return r.runAttempt(session, excluded)
	})
	err := attempts[len(attempts)-1].err
	if r.IsInline() {
		if repeatErr := checkRepeatable(attempts, r.runAttempt(nil, excluded)); repeatErr != nil {
			err = repeatErr
		}
	}
	return mergeAttempts(attempts, excluded), cmp.Or(r.Context.Err(), err)
}

var errPreviewFailed = errors.New("`pulumi preview` exited with an error")

func (r *Runner) runAttempt(session driver.Session, excluded []resource.URN) attempt {
	startTime := time.Now()
	ctx, cancel := context.WithCancelCause(r.Context)
	defer cancel(nil)
	timer := time.AfterFunc(r.IdleTimeout, func() { cancel(fmt.Errorf("it made no progress for %s", r.IdleTimeout)) })
	defer timer.Stop()
	resetTimer := func() { timer.Reset(r.IdleTimeout) }

	relay, events := &relay{session: session, onCall: resetTimer, isDeclared: map[resource.URN]bool{}}, newEventReader(r.PackName, resetTimer)
	port, stop, err := r.Serve(relay)
	if err != nil {
		return attempt{PreviewResult: events.result, err: err}
	}
	stderr, exitErr := r.runChild(ctx, port, excluded, events)
	stop()
	relay.close()
	r.Log.Debug("ran preflight", "duration", time.Since(startTime), "ok", relay.isFinished)

	result := attempt{PreviewResult: events.result}
	result.Declarations, result.Final = relay.declarations, relay.final
	switch message := cmp.Or(events.firstError, pulumicli.ExtractError(stderr)); {
	case ctx.Err() != nil:
		result.err = context.Cause(ctx)
	case relay.isFinished:
		// The child fails for our own findings, and for other errors that the update will meet itself.
	case errors.Is(exitErr, forecast.ErrNoCLI):
		result.err = exitErr
	case strings.Contains(message, "[409]"):
		result.err = forecast.OutputError{Err: forecast.ErrUpdateConflict, Output: provider.Redact(message, r.Secrets)}
	case message != "":
		result.err = forecast.OutputError{Err: errPreviewFailed, Output: provider.Redact(message, append(relay.decodeInputs(), r.Secrets)...)}
		// The CLI does not accept --exclude with --target.
		if len(r.Engine.BuildRunOptions().Targets) == 0 {
			result.failed = events.failed
		}
	default:
		result.err = cmp.Or(exitErr, errors.New("it did not load this policy pack"))
	}
	return result
}

func (r *Runner) runChild(ctx context.Context, port int, excluded []resource.URN, events *eventReader) (stderr string, _ error) {
	environment := slices.DeleteFunc(r.Engine.ReadEnvironment(), func(variable string) bool { return strings.HasPrefix(variable, "HOLDFAST_REPORT=") })
	environment = append(environment, "PULUMI_ENABLE_STREAMING_JSON_PREVIEW=true", fmt.Sprintf("%s=%d %d %q", parentVariable, os.Getpid(), port, r.PackName))
	// The program gets the update's own TMPDIR. This variable only lets the watchdog find the child's processes.
	if directory, err := r.GetTempDirectory(); err == nil {
		environment = append(environment, "HOLDFAST_TMPDIR="+directory)
	}
	args := append(r.Engine.BuildPreviewArgs(r.Stack), "--json")
	for _, urn := range excluded {
		args = append(args, "--exclude="+string(urn))
	}
	cmd := r.Engine.NewCommand(ctx, environment, args...)
	var stderrBuffer bytes.Buffer
	stdout, stdoutWriter := io.Pipe()
	cmd.Stdout, cmd.Stderr = stdoutWriter, &stderrBuffer
	cmd.Cancel = func() error { return process.KillTree(cmd.Process.Pid) }
	// Ctrl-C reaches the engine's process group, which the pack is not in.
	process.JoinGroup(cmd, int(r.Engine.Process.Pid))
	if err := pulumicli.StartCommand(cmd); err != nil {
		return "", err
	}
	exited := make(chan error, 1)
	go func() {
		exited <- cmd.Wait()
		_ = stdoutWriter.Close() // Closing a pipe cannot fail.
	}()
	events.readAll(stdout)
	err := <-exited
	return stderrBuffer.String(), err
}
