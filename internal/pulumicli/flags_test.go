package pulumicli

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

// flagHelp matches a line such as `  -r, --refresh string[="true"]   Refresh the state`.
var flagHelp = regexp.MustCompile(`(?m)^  (?:-(\w),|   ) --([\w-]+)(?: ([^\s\[]+))?(\[=)?`)

// readFlags returns the flags in a command's help, which leaves out the hidden ones.
func readFlags(t *testing.T, workspace *testbed.Workspace, command string) []flagSpec {
	t.Helper()
	help, err := testbed.RunCommand(workspace.NewPulumiCommand(t.Context(), command, "--help"))
	require.NoError(t, err)
	var specs []flagSpec
	for _, groups := range flagHelp.FindAllStringSubmatch(help, -1) {
		// A remote run starts no pack on this machine.
		if strings.HasPrefix(groups[2], "remote") || groups[2] == "suppress-stream-logs" {
			continue
		}
		kind := map[string]flagKind{"": boolFlag, "stringArray": arrayFlag, "strings": csvFlag}[groups[3]]
		if kind != boolFlag && groups[4] != "" {
			kind = optionalFlag
		}
		specs = append(specs, flagSpec{groups[2], groups[1], kind})
	}
	require.Greater(t, len(specs), len(planFlags), help)
	return specs
}

func TestFlagTableMatchesPinnedCLI(t *testing.T) {
	if testing.Short() {
		t.Skip("requires the real CLI")
	}
	workspace, err := testbed.NewWorkspace(t.Context(), t.TempDir())
	require.NoError(t, err)
	workspace.Env = append(workspace.Env, "PULUMI_EXPERIMENTAL=true")
	parseArgs := func(args ...string) error {
		_, err := testbed.RunCommand(workspace.NewPulumiCommand(t.Context(), args...))
		return err
	}

	table := slices.Concat(planFlags, otherFlags)
	documented := slices.Concat(readFlags(t, workspace, UpCommand), readFlags(t, workspace, PreviewCommand), readFlags(t, workspace, DestroyCommand))
	for _, spec := range documented {
		// A shorthand can exist on only one of the commands.
		isListed := slices.ContainsFunc(table, func(listed flagSpec) bool {
			return listed == spec || spec == flagSpec{listed.name, "", listed.kind} && slices.Contains(documented, listed)
		})
		assert.True(t, isListed, "the table lacks %+v", spec)
	}

	// A hidden flag shows whether it takes a value when it is the last argument.
	for _, spec := range table {
		if slices.Contains(documented, spec) {
			continue
		}
		command := []string{UpCommand}
		if slices.Contains([]string{"force", "preserve-config", "remove-backups"}, spec.name) {
			command = []string{"stack", "rm"}
		}
		if err := parseArgs(append(command, "--help", "--"+spec.name)...); spec.kind == boolFlag || spec.kind == optionalFlag {
			assert.NoError(t, err, spec.name)
		} else {
			assert.ErrorContains(t, err, "flag needs an argument", spec.name)
		}
	}

	line := CommandLine{values: map[string][]string{}}
	for _, spec := range planFlags {
		line.values[spec.name] = []string{"1"}
	}
	child := NewEngine().NewCommand(t.Context(), nil, append(line.BuildPreviewArgs("dev"), "--json", "--help")...)
	assert.NoError(t, parseArgs(child.Args[1:]...), "every flag of a preflight exists on preview")
}
