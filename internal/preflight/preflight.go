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
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/internal/process"
	"github.com/holdfast-policy/holdfast/internal/provider"
	"github.com/holdfast-policy/holdfast/internal/pulumicli"
	"github.com/holdfast-policy/holdfast/internal/tempdir"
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
type ServeFunc func(driver.Handler) (port int, stop func(), err error)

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
	// GetTempDirectory returns a directory that is removed with all that the child's plugins leave in it.
	GetTempDirectory func() (string, error)
	// LockProgram excludes the other packs of the run from an inline program.
	LockProgram func() (unlock func())
	Log         hclog.Logger
}

// IsInline implements [driver.Preflight].
func (r *Runner) IsInline() bool { return r.Engine.IsInline() }

// RunPreview implements [driver.Preflight].
func (r *Runner) RunPreview(handler driver.Handler) (driver.PreviewResult, error) {
	if r.Engine.Process == nil {
		return driver.PreviewResult{}, errors.New("the Pulumi CLI is not among the pack's parent processes, so its options cannot be read")
	}
	if r.IsInline() {
		defer r.LockProgram()()
	}
	startTime := time.Now()
	ctx, cancel := context.WithCancelCause(r.Context)
	defer cancel(nil)
	timer := time.AfterFunc(r.IdleTimeout, func() { cancel(fmt.Errorf("it made no progress for %s", r.IdleTimeout)) })
	defer timer.Stop()
	resetTimer := func() { timer.Reset(r.IdleTimeout) }

	relay := &relay{handler: handler, onCall: resetTimer}
	port, stop, err := r.Serve(relay)
	if err != nil {
		return driver.PreviewResult{}, err
	}
	events := newEventReader(r.PackName, resetTimer)
	stderr, exitErr := r.runChild(ctx, port, events)
	stop()
	isFinished := relay.close()
	r.Log.Debug("ran preflight", "duration", time.Since(startTime), "ok", isFinished)
	switch message := cmp.Or(events.firstError, pulumicli.ExtractError(stderr)); {
	case ctx.Err() != nil:
		err = context.Cause(ctx)
	case isFinished:
		// The child fails for our own findings, and for other errors that the update will meet itself.
	case errors.Is(exitErr, forecast.ErrNoCLI):
		err = exitErr
	case strings.Contains(message, "[409]"):
		err = fmt.Errorf("%w (%s)", forecast.ErrUpdateConflict, provider.Redact(message, r.Secrets))
	case message != "":
		err = errors.New(provider.Redact(message, append(relay.decodeInputs(), r.Secrets)...))
	default:
		err = cmp.Or(exitErr, errors.New("it did not load this policy pack"))
	}
	return events.result, err
}

func (r *Runner) runChild(ctx context.Context, port int, events *eventReader) (stderr string, _ error) {
	environment := slices.DeleteFunc(r.Engine.ReadEnvironment(), func(variable string) bool { return strings.HasPrefix(variable, "HOLDFAST_REPORT=") })
	environment = append(environment, "PULUMI_ENABLE_STREAMING_JSON_PREVIEW=true", fmt.Sprintf("%s=%d %d %q", parentVariable, os.Getpid(), port, r.PackName))
	// Without a directory of ours the child uses the engine's, and reports for itself if it needs one.
	if directory, err := r.GetTempDirectory(); err == nil {
		for name, value := range tempdir.BuildEnvironment(directory) {
			environment = append(environment, name+"="+value)
		}
	}
	cmd := r.Engine.NewCommand(ctx, environment, append(r.Engine.BuildPreviewArgs(r.Stack), "--json")...)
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
