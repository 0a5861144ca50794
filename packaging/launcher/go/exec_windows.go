package main

import (
	"os"
	"os/signal"
)

// execBinary returns only if it fails. Windows cannot replace a process, so this one waits and forwards the exit code.
func execBinary(executable string) error {
	// The console interrupts Holdfast as well, which needs time to terminate its child processes.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	holdfast, err := os.StartProcess(executable, append([]string{executable}, os.Args[1:]...),
		&os.ProcAttr{Files: []*os.File{os.Stdin, os.Stdout, os.Stderr}})
	if err != nil {
		return err
	}
	state, err := holdfast.Wait()
	if err == nil {
		os.Exit(state.ExitCode())
	}
	return err
}
