//go:build !unix

package wrapper

import (
	"context"
	"errors"
	"net"
	"os"
	"os/exec"
	"os/signal"

	"github.com/holdfast-policy/holdfast/internal/proxy"
)

const executableSuffix = ".exe"

// replaceProcess waits for a child, because Windows cannot replace a process.
func replaceProcess(executable string, args []string) error {
	signal.Notify(make(chan os.Signal, 1), os.Interrupt) // The console interrupts the CLI as well.
	cmd := exec.CommandContext(context.Background(), executable, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	return cmd.Run()
}

func serveBesideCLI(_ string, language proxy.Language, listener net.Listener, programAddress string) error {
	go func() { _ = language.Serve(listener, programAddress) }() // If it fails, so do the engine's calls.
	return nil
}

func serveInheritedProxy([]string) error { return errors.ErrUnsupported }
