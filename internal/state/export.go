package state

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/pulumicli"
)

// Why an export did not complete.
var (
	ErrTimeout      = errors.New("`pulumi stack export` did not finish")
	errExportFailed = errors.New("`pulumi stack export` failed")
)

// Exporter reads a stack's state through the Pulumi CLI, which supports every backend and secrets provider.
type Exporter struct {
	Engine *pulumicli.Engine
	// Stack is "" for the selected one.
	Stack string
	// Timeout applies to each run of the CLI.
	Timeout time.Duration
}

// Export returns the state with its secrets. If only decryption fails, [forecast.Snapshot.DecryptionError] is set.
// onEncrypted, which may be nil, gets a state with secrets before a passphrase's key is derived for them.
func (e Exporter) Export(ctx context.Context, onEncrypted func(*forecast.Snapshot)) (*forecast.Snapshot, error) {
	var encrypted *forecast.Snapshot
	var err error
	// For --show-secrets the CLI decodes and encodes the whole state once more, and derives the key even if it has no secret.
	if passphrase, isSet := os.LookupEnv(passphraseVariable); isSet {
		if encrypted, err = e.ExportEncrypted(ctx); err != nil {
			return encrypted, err
		}
		if onEncrypted != nil && hasEncryptedSecrets(encrypted) {
			onEncrypted(encrypted)
		}
		if encrypted = Decrypt(encrypted, passphrase); !hasEncryptedSecrets(encrypted) {
			return encrypted, nil
		}
	}
	decrypted, decryptionErr := e.runExport(ctx, "--show-secrets")
	if !errors.Is(decryptionErr, errExportFailed) {
		return decrypted, decryptionErr
	}
	if encrypted == nil {
		encrypted, err = e.ExportEncrypted(ctx)
	}
	if err == nil && hasEncryptedSecrets(encrypted) {
		encrypted = new(*encrypted) // onEncrypted may have shared it.
		encrypted.DecryptionError = decryptionErr
	}
	return encrypted, err
}

// ExportEncrypted returns the state with no secret decrypted.
func (e Exporter) ExportEncrypted(ctx context.Context) (*forecast.Snapshot, error) {
	return e.runExport(ctx)
}

func hasEncryptedSecrets(snapshot *forecast.Snapshot) bool {
	return slices.ContainsFunc(snapshot.Entries, func(e forecast.Entry) bool { return e.HasEncryptedSecrets })
}

func (e Exporter) runExport(ctx context.Context, flags ...string) (*forecast.Snapshot, error) {
	snapshot, err := e.runCommand(ctx, flags)
	// The engine names an organization and a project even on a legacy DIY backend, which accepts neither.
	if errors.Is(err, errExportFailed) && strings.Contains(e.Stack, "/") && strings.Contains(forecast.GetErrorOutput(err), "a stack name may only contain") {
		e.Stack = path.Base(e.Stack)
		return e.runCommand(ctx, flags)
	}
	return snapshot, err
}

func (e Exporter) runCommand(ctx context.Context, flags []string) (*forecast.Snapshot, error) {
	ctx, cancel := context.WithTimeout(ctx, e.Timeout)
	defer cancel()
	args := append([]string{"stack", "export"}, flags...)
	if e.Stack != "" {
		args = append(args, "--stack="+e.Stack)
	}
	// The export is sequential. A second thread would only collect garbage, at the engine's expense.
	cmd := e.Engine.NewCommand(ctx, append([]string{"GOMAXPROCS=1"}, os.Environ()...), args...)
	var stderr bytes.Buffer
	stdout, stdoutWriter := io.Pipe()
	cmd.Stdout, cmd.Stderr = stdoutWriter, &stderr
	if err := pulumicli.StartCommand(cmd); errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("%w within %s", ErrTimeout, e.Timeout)
	} else if err != nil {
		return nil, err
	}
	exited := make(chan error, 1)
	go func() {
		exited <- cmd.Wait()
		_ = stdoutWriter.Close() // Closing a pipe cannot fail.
	}()

	snapshot, parseErr := Parse(stdout)
	_ = stdout.Close() // Ends the command if parsing stopped early.
	exitErr := <-exited
	reason := pulumicli.ExtractError(stderr.String())
	switch {
	case exitErr != nil && errors.Is(ctx.Err(), context.DeadlineExceeded):
		return nil, fmt.Errorf("%w within %s", ErrTimeout, e.Timeout)
	case parseErr != nil && (!errors.Is(parseErr, ErrCorrupt) || exitErr == nil):
		return nil, parseErr
	case exitErr != nil && reason != "":
		return nil, forecast.OutputError{Err: errExportFailed, Output: reason}
	case exitErr != nil && !errors.Is(exitErr, exec.ErrWaitDelay):
		return nil, fmt.Errorf("%w: %w", errExportFailed, exitErr)
	}
	return snapshot, parseErr
}
