package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

const previewedNodePack = "Node, with a preview"

var (
	previewArgs     = []string{"preview"}
	updateArgs      = []string{"up", "--yes"}
	skipPreviewArgs = []string{"up", "--yes", "--skip-preview"}
	auditArgs       = []string{"policy", "analyze"}
)

// A scenario deploys one program, and runs a command on another.
type scenario struct {
	before, after string
	// args are previewArgs by default.
	args []string
	// files are written to the project directory.
	files                map[string]string
	usesAWS, usesCluster bool
	// isInline puts the program in the project file, which every Pulumi process then parses.
	isInline bool
	// config is Holdfast's policy pack configuration, and isBlocked is set if Holdfast must fail the run.
	config    string
	isBlocked bool
	// otherStackCount is the number of copies of the stack in its backend.
	otherStackCount int
	// extraPacks are measured besides no pack, the Node pack and Holdfast.
	extraPacks []string
}

func (s scenario) withArgs(args []string) scenario {
	s.args = args
	return s
}

func (s scenario) withConfig(config string) scenario {
	s.config = config
	return s
}

func (s scenario) withInlineProgram() scenario {
	s.isInline = true
	return s
}

func (s scenario) withPacks(names ...string) scenario {
	s.extraPacks = names
	return s
}

func (s scenario) comparePacks(ctx context.Context, b *bench) error {
	workspace, err := b.getWorkspace(ctx, s)
	if err != nil {
		return err
	}
	packs, peer, err := s.listPacks(b)
	if err != nil {
		return err
	}
	deployed, isUpdate := s.before, packs[0].args[0] == updateArgs[0]
	samples, err := runInterleaved(packs, b.repeats, b.minDuration, func(p pack) (sample, error) {
		if err := writeProgram(workspace, s.after, s.isInline); err != nil {
			return sample{}, err
		}
		// Each update reverts the previous one, so that all have the same amount of work.
		if isUpdate {
			s.before, s.after = s.after, s.before
		}
		return measureRun(ctx, workspace, p)
	})
	if err == nil && isUpdate {
		err = deployProgram(ctx, workspace, deployed)
	}
	if err == nil {
		fmt.Print(formatReport(b.name, packs, samples, peer))
	}
	return err
}

// listPacks returns the baseline first, and the name of the pack that ratios refer to.
func (s scenario) listPacks(b *bench) (packs []pack, peer string, _ error) {
	if s.args == nil {
		s.args = previewArgs
	}
	names := slices.Concat([]string{noPack}, s.extraPacks, []string{nodePack, holdfastPack})
	if slices.Equal(s.args, auditArgs) {
		names[0] = emptyPack // An audit needs a pack.
	}
	for _, name := range names {
		p := b.findPack(name)
		p.args = s.args
		if name == previewedNodePack {
			p.args, peer = updateArgs, name
		}
		packs = append(packs, p)
	}
	holdfast := &packs[len(packs)-1]
	holdfast.isBlocking = s.isBlocked
	if s.config == "" {
		return packs, cmp.Or(peer, nodePack), nil
	}
	path := filepath.Join(b.tempDirectory, b.name+".json")
	holdfast.args = slices.Concat(s.args, []string{"--policy-pack-config", path})
	return packs, cmp.Or(peer, nodePack), os.WriteFile(path, []byte(s.config), 0o600)
}

// getWorkspace returns a workspace in which s.before is deployed. Each scenario leaves it so, for the next.
func (b *bench) getWorkspace(ctx context.Context, s scenario) (*testbed.Workspace, error) {
	if workspace := b.workspaces[s.before]; workspace != nil {
		return workspace, nil
	}
	workspace, err := newWorkspace(ctx, filepath.Join(b.tempDirectory, b.name))
	if err != nil {
		return nil, err
	}
	if s.usesCluster {
		err = b.prepareCluster(ctx, workspace, s.files)
	} else if s.usesAWS {
		err = b.prepareAWS(ctx, workspace)
	}
	if err := cmp.Or(err, writeProgram(workspace, s.before, false)); err != nil {
		return nil, err
	}
	if _, err := testbed.RunCommand(workspace.NewPulumiCommand(ctx, "stack", "init", "dev")); err != nil {
		return nil, err
	}
	b.workspaces[s.before] = workspace
	if err := deployProgram(ctx, workspace, s.before); err != nil {
		return nil, err
	}
	return workspace, copyStack(workspace, s.otherStackCount)
}

// newWorkspace undoes what the testbed sets to make the tests faster.
func newWorkspace(ctx context.Context, root string) (*testbed.Workspace, error) {
	workspace, err := testbed.NewWorkspace(ctx, root)
	if err == nil {
		workspace.Env = slices.Concat(workspace.Env, testbed.PassphraseVariables, []string{"GOGC=100"})
	}
	return workspace, err
}

func deployProgram(ctx context.Context, workspace *testbed.Workspace, program string) error {
	if err := writeProgram(workspace, program, false); err != nil {
		return err
	}
	up := workspace.NewPulumiCommand(ctx, skipPreviewArgs...)
	// Writing the whole state after every step would make a large deployment quadratic.
	up.Env = slices.Concat(up.Env, []string{"PULUMI_EXPERIMENTAL=true", "PULUMI_SKIP_CHECKPOINTS=true"})
	_, err := testbed.RunCommand(up)
	return err
}

// writeProgram keeps the project file as small as it is in any other language, unless isInline is set.
func writeProgram(workspace *testbed.Workspace, program string, isInline bool) error {
	projectPath, programPath := filepath.Join(workspace.ProjectDirectory, "Pulumi.yaml"), filepath.Join(workspace.ProjectDirectory, "Main.yaml")
	if isInline {
		return errors.Join(os.WriteFile(projectPath, []byte(projectFile+program), 0o600), os.RemoveAll(programPath))
	}
	return errors.Join(os.WriteFile(projectPath, []byte(projectFile), 0o600), os.WriteFile(programPath, []byte(program), 0o600))
}
