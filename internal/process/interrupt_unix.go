//go:build unix

package process

import (
	"context"
	"os/exec"
)

// WatchGroupInterrupt calls onInterrupt if a signal such as Ctrl-C's reaches the process group of pid before stop is
// called. It keeps an idle shell in that group, which the signal ends.
func WatchGroupInterrupt(ctx context.Context, pid int, onInterrupt func()) (stop func()) {
	ctx, stop = context.WithCancel(ctx)
	cmd := exec.CommandContext(ctx, "/bin/sh", "-c", "read -r line", "holdfast-interrupt")
	JoinGroup(cmd, pid)
	// The pipe ends the shell if this process is killed.
	if _, err := cmd.StdinPipe(); err == nil && cmd.Start() == nil {
		go func() {
			if err := cmd.Wait(); err != nil && ctx.Err() == nil {
				onInterrupt()
			}
		}()
	}
	return stop
}
