//go:build !windows

package main

import (
	"fmt"
	"os"
	"syscall"
)

// execBinary returns only if it fails. Holdfast replaces this process, and so owns its signals, streams and exit code.
func execBinary(executable string) error {
	err := syscall.Exec(executable, append([]string{executable}, os.Args[1:]...), os.Environ())
	return fmt.Errorf("starting %s: %w", executable, err)
}
