package pulumicli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// parseLine parses a shell line that may start with variable assignments.
func parseLine(t *testing.T, line string) *Engine {
	t.Helper()
	args, environment := strings.Fields(line), map[string]string{}
	for ; strings.HasPrefix(args[0], "PULUMI_"); args = args[1:] {
		name, value, _ := strings.Cut(args[0], "=")
		environment[name] = value
	}
	engine := NewEngine()
	engine.Directory = t.TempDir()
	engine.CommandLine = ParseCommandLine(args, func(name string) (string, bool) {
		value, isSet := environment[name]
		return value, isSet
	})
	return engine
}

func TestAFlagValueIsNotTheCommand(t *testing.T) {
	for line, expected := range map[string]string{
		"destroy --run-program":         DestroyCommand,
		"--non-interactive -C infra dn": DestroyCommand,
		"destroy --stack preview":       DestroyCommand,
		"-s up refresh --preview-only":  RefreshCommand,
		"stack -s dev rm -yf":           RemoveCommand,
		"stack remove --force dev":      RemoveCommand,
		"stack rm --yes dev":            "stack",
		"up --refresh":                  UpCommand,
		"update --message destroy":      UpCommand,
		"--stack preview up":            UpCommand,
		"--stack refresh pre":           PreviewCommand,
	} {
		engine := parseLine(t, line)
		assert.Equal(t, expected, engine.Command, line)
		assert.Equal(t, expected == DestroyCommand || expected == RemoveCommand, engine.IsDestroy(), line)
	}
}

func TestEveryWayOfEnablingARefresh(t *testing.T) {
	for line, expected := range map[string]bool{
		"up --refresh": true, "up --yes -r --stack prod": true, "up -yr": true, "up -ysdev -r": true, "up -r=1": true,
		"up --diff --refresh=false": false, "up --stack refresh --replace urn": false, "preview --message=--refresh": false,
		"up -m --refresh": false, "up -sprod": false,
		"PULUMI_OPTION_REFRESH=1 up": true, "PULUMI_OPTION_REFRESH=true up --refresh=false": false,
	} {
		assert.Equal(t, expected, parseLine(t, line).BuildRunOptions().IsRefreshEnabled(), line)
	}
	for line, expected := range map[string]bool{"up": true, "up --refresh=false": false} {
		engine := parseLine(t, line)
		project := "name: test\nruntime: yaml\noptions: {refresh: always}\n"
		require.NoError(t, os.WriteFile(filepath.Join(engine.Directory, "Pulumi.yaml"), []byte(project), 0o600))
		assert.Equal(t, expected, engine.BuildRunOptions().IsRefreshEnabled(), line)
	}
}

func TestTargetsAddUpFromFlagsAndEnvironment(t *testing.T) {
	options := parseLine(t, "PULUMI_OPTION_TARGET=a,b PULUMI_RUN_PROGRAM=1 PULUMI_OPTION_IGNORE_PROTECT=TRUE "+
		"up -t c,d --target-replace e --replace=f --target-dependents").BuildRunOptions()
	assert.Equal(t, []string{"a", "b", "c,d", "e"}, options.Targets)
	assert.Equal(t, []string{"f", "e"}, options.Replaces)
	assert.True(t, options.TargetDependents && options.RunProgram && options.IgnoreProtect)
	assert.False(t, options.ExcludeDependents)
}

func TestAChildInheritsNoOptions(t *testing.T) {
	cmd := NewEngine().NewCommand(t.Context(), []string{"PULUMI_OPTION_FILE=x", "PULUMI_DEBUG_PROVIDERS=aws:1", "HOME=/home"}, "version")
	assert.Equal(t, []string{"HOME=/home", "PULUMI_SKIP_UPDATE_CHECK=true"}, cmd.Env)
}

func TestBuildPreviewArgsKeepsOnlyPlanFlags(t *testing.T) {
	for line, expected := range map[string]string{
		"up -yf -c password=secret --plan plan.json --event-log log -C infra --expect-no-changes": "preview --stack=selected",
		"up -s prod -r -p 4 --client 127.0.0.1:1":                                                 "preview --stack=prod --client=127.0.0.1:1 --refresh=true --parallel=4",
		"up -t a,b -t c --target-dependents --ignore-protect=false":                               "preview --stack=selected --target=a,b --target=c --target-dependents=true --ignore-protect=false",
		"PULUMI_OPTION_EXCLUDE=a,b PULUMI_OPTION_STACK=prod PULUMI_OPTION_YES=1 up -x c":          "preview --stack=prod --exclude=a --exclude=b --exclude=c",
		// An empty configuration keeps the later ones aligned with their packs.
		`up --policy-pack one,"t,wo" --policy-pack-config ,two.json`: `preview --stack=selected --policy-pack="one" --policy-pack="t,wo" ` +
			`--policy-pack-config="" --policy-pack-config="two.json"`,
	} {
		assert.Equal(t, strings.Fields(expected), parseLine(t, line).BuildPreviewArgs("selected"), line)
	}
}
