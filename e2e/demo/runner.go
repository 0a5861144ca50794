package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

const scenarioTimeout = 5 * time.Minute

// A runner runs scenarios and checks the result of every command.
type runner struct {
	repositoryRoot, holdfast string
	// installedPulumi is empty to use the pinned CLI.
	installedPulumi string
}

func (r runner) createWorkspace(ctx context.Context, root string, scenario scenario) (workspace *testbed.Workspace, err error) {
	if r.installedPulumi != "" {
		workspace, err = testbed.NewWorkspaceWithCLI(ctx, root, r.installedPulumi)
	} else {
		workspace, err = testbed.NewWorkspace(ctx, root)
	}
	if err != nil {
		return nil, err
	}
	for _, version := range scenario.providerVersions {
		if err := workspace.AddProvider(ctx, "kubernetes", version); err != nil {
			return nil, err
		}
	}
	return workspace, nil
}

func (r runner) runScenario(ctx context.Context, workspace *testbed.Workspace, scenario scenario) error {
	ctx, cancel := context.WithTimeout(ctx, scenarioTimeout)
	defer cancel()
	exampleDirectory := filepath.Join(r.repositoryRoot, "examples", scenario.example)
	if err := deployBaseline(ctx, workspace, exampleDirectory, scenario.importState); err != nil {
		return fmt.Errorf("deploying before: %w", err)
	}
	if err := printEdit(exampleDirectory, scenario); err != nil {
		return err
	}

	fmt.Println("$ pulumi preview --policy-pack holdfast")
	result, err := r.runStep(ctx, workspace, exampleDirectory, step{"after", "preview"})
	if err != nil {
		return err
	}
	isExpected := func(f testbed.Finding) bool { return f.Rule == scenario.expectedRule && f.Level == "mandatory" }
	if result.ExitCode == 0 || !slices.ContainsFunc(result.Findings, isExpected) {
		return fmt.Errorf("after: expected %s to block the preview, which exited with code %d:\n%s",
			scenario.expectedRule, result.ExitCode, result.Output)
	}
	for _, finding := range result.Findings {
		printFinding(finding)
	}

	for _, step := range scenario.fixSteps {
		result, err := r.runStep(ctx, workspace, exampleDirectory, step)
		if err != nil {
			return err
		}
		if result.ExitCode != 0 {
			return fmt.Errorf("%s: pulumi %s exited with code %d, expected 0:\n%s", step.directory, step.command, result.ExitCode, result.Output)
		}
	}
	fmt.Printf("The fix passed: %s.\n", scenario.fixSummary)
	return nil
}

func deployBaseline(ctx context.Context, workspace *testbed.Workspace, exampleDirectory string, importState bool) error {
	if err := testbed.CopyFiles(filepath.Join(exampleDirectory, "before"), workspace.ProjectDirectory); err != nil {
		return err
	}
	if _, err := testbed.RunCommand(workspace.NewPulumiCommand(ctx, "stack", "init", "dev")); err != nil {
		return err
	}
	args := []string{"up", "--yes", "--skip-preview"}
	if importState {
		args = []string{"stack", "import", "--file", "state.json"}
	}
	_, err := testbed.RunCommand(workspace.NewPulumiCommand(ctx, args...))
	return err
}

func (r runner) runStep(ctx context.Context, workspace *testbed.Workspace, exampleDirectory string, step step) (testbed.Result, error) {
	if err := testbed.CopyFiles(filepath.Join(exampleDirectory, step.directory), workspace.ProjectDirectory); err != nil {
		return testbed.Result{}, err
	}
	return workspace.RunPulumi(ctx, step.command, "--policy-pack", r.holdfast, "--suppress-progress")
}
