//go:build !unix

package process

import (
	"context"
	"os/exec"
)

// Watchdog does nothing on Windows, where the CLI's job object ends all of its descendants with it.
type Watchdog struct{}

// Start does nothing.
func (*Watchdog) Start(context.Context, string, SharedDirectory) {}

// Update does nothing.
func (*Watchdog) Update() {}

// KillGroups does nothing.
func (*Watchdog) KillGroups() {}

// JoinGroup does nothing: Ctrl-C reaches every process of a console.
func JoinGroup(*exec.Cmd, int) {}
