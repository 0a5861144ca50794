package main

import (
	"cmp"
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

const (
	noPack       = "no pack"
	emptyPack    = "empty analyzer"
	exportPack   = "empty, with export"
	policyxPack  = "Go policyx"
	nodePack     = "Node @pulumi/policy"
	holdfastPack = "Holdfast"
	wrapperPack  = "Holdfast, wrapper"
	// cliDecryptionPack has the CLI decrypt the state, as it does for every secrets provider but a passphrase in the environment.
	cliDecryptionPack = "Holdfast, CLI decrypts"
)

// A pack is a policy pack under comparison.
type pack struct {
	name string
	// command is shell code that execs the pack, given the engine's arguments in "$@".
	command string
	// directory is set instead for a folder pack. noPack has neither.
	directory string
	// wrapper is set instead for an executable that is run in place of the CLI.
	wrapper string
	// args are the CLI's, without the flag that names the pack. isBlocking is set if the pack must fail that run.
	args       []string
	isBlocking bool
}

func (p pack) newCommand(ctx context.Context, workspace *testbed.Workspace, args ...string) *exec.Cmd {
	cmd := workspace.NewPulumiCommand(ctx, args...)
	cmd.Path = cmp.Or(p.wrapper, cmd.Path) // Its first argument is still pulumi.
	return cmd
}

func (b *bench) findPack(name string) pack {
	return b.packs[slices.IndexFunc(b.packs, func(p pack) bool { return p.name == name })]
}

func preparePacks(ctx context.Context, directory string) ([]pack, error) {
	empty, err := testbed.BuildPackage(ctx, "./e2e/bench/peers/empty", filepath.Join(directory, "empty"))
	if err != nil {
		return nil, err
	}
	policyx, err := testbed.BuildPackage(ctx, "./e2e/bench/peers/policyx", filepath.Join(directory, "policyx"))
	if err != nil {
		return nil, err
	}
	node, err := prepareNodeCommand(ctx)
	if err != nil {
		return nil, err
	}
	holdfast, err := testbed.BuildHoldfast(ctx, directory)
	if err != nil {
		return nil, err
	}
	return []pack{
		{name: noPack},
		{name: emptyPack, command: formatExecCommand(empty)},
		// The least that any pack which reads the state through the CLI can cost.
		{name: exportPack, command: "GOMAXPROCS=1 pulumi stack export --stack=dev >/dev/null 2>&1 &\n" + formatExecCommand(empty)},
		{name: policyxPack, command: formatExecCommand(policyx)},
		{name: nodePack, command: node},
		{name: previewedNodePack, command: node},
		{name: holdfastPack, command: formatExecCommand(holdfast)},
		{name: wrapperPack, wrapper: holdfast},
		{name: cliDecryptionPack, command: testbed.PassphraseFileScript + "\n" + formatExecCommand(holdfast)},
	}, nil
}

// prepareNodeCommand installs the Node pack and returns shell code that starts it as the Node language host would.
// Omitting the host's startup favors Node.
func prepareNodeCommand(ctx context.Context) (string, error) {
	node, err := testbed.FindProgram(ctx, "node")
	if err != nil {
		return "", err
	}
	directory, err := testbed.InstallNodePackage(ctx, "node-pack", "e2e/bench/peers/node")
	if err != nil {
		return "", err
	}
	return fmt.Sprintf(`cd %s && exec %s node_modules/@pulumi/pulumi/cmd/run-policy-pack "$@" "$PWD"`,
		testbed.ShellQuote(directory), testbed.ShellQuote(node)), nil
}

func formatExecCommand(executable string) string {
	return "exec " + testbed.ShellQuote(executable) + ` "$@"`
}
