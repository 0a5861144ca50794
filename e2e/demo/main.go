// Command demo shows Holdfast blocking three hazards under the real Pulumi CLI, and their fixes passing.
// It needs no cluster and no account.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

func main() {
	log.SetFlags(0)
	if err := runDemo(); err != nil {
		log.Fatal("demo: ", err)
	}
}

func runDemo() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	repositoryRoot, err := testbed.FindRepositoryRoot()
	if err != nil {
		return err
	}
	tempDirectory, err := os.MkdirTemp("", "holdfast-demo-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(tempDirectory)

	go testbed.DownloadModules(ctx)
	holdfast, err := testbed.BuildHoldfast(ctx, tempDirectory)
	if err != nil {
		return err
	}
	runner := runner{repositoryRoot: repositoryRoot, holdfast: holdfast, installedPulumi: findInstalledPulumi(ctx, tempDirectory)}
	for i, scenario := range scenarios {
		workspace, err := runner.createWorkspace(ctx, filepath.Join(tempDirectory, scenario.example), scenario)
		if err != nil {
			return err
		}
		fmt.Printf("\n=== %d of %d: %s (examples/%s)\n", i+1, len(scenarios), scenario.title, scenario.example)
		if err := runner.runScenario(ctx, workspace, scenario); err != nil {
			return fmt.Errorf("examples/%s: %w", scenario.example, err)
		}
	}
	fmt.Println("\nEvery hazard was blocked before anything changed, and every fix passed.")
	return nil
}
