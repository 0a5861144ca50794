package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

// buildConsumerScenario removes a stack output, which makes Holdfast read every other stack.
func buildConsumerScenario(otherStackCount int) scenario {
	program := stackSpec{resources: 20}.buildScenario().before
	return scenario{before: program + "outputs: {address: db.example.test}\n", after: program, otherStackCount: otherStackCount}
}

// copyStack adds stacks to a file backend, each with the state of dev.
func copyStack(workspace *testbed.Workspace, count int) error {
	directory := filepath.Join(workspace.GetStateDirectory(), ".pulumi", "stacks", "bench")
	state, err := os.ReadFile(filepath.Join(directory, "dev.json"))
	for i := 0; i < count && err == nil; i++ {
		err = os.WriteFile(filepath.Join(directory, fmt.Sprintf("other-%d.json", i)), state, 0o600)
	}
	return err
}
