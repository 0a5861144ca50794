package testbed

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Fault is a failure injected into the policy pack only. The engine is unaffected.
type Fault struct {
	// setupScript is shell code that runs before the pack starts.
	setupScript string
	// exportScript is shell code that replaces `pulumi stack export`. The real CLI is $real.
	exportScript string
	// providerScript is shell code that replaces every resource plugin.
	providerScript string
	// diffMode is the mode of the faultyprovider command that replaces every resource plugin.
	diffMode string
	// noProviders leaves the plugin cache empty.
	noProviders bool
}

// PassphraseFileScript is shell code that moves a workspace's passphrase from the environment to a file.
const PassphraseFileScript = `export PULUMI_CONFIG_PASSPHRASE_FILE="$HOME/passphrase"
printf %s "$PULUMI_CONFIG_PASSPHRASE" >"$PULUMI_CONFIG_PASSPHRASE_FILE" && unset PULUMI_CONFIG_PASSPHRASE`

const (
	// memoryLimit allows 2 GiB of writable memory. A limit on address space would stop the Go runtime from starting.
	memoryLimit  = "ulimit -d 2097152; unset GOGC" // The limit holds for the default, which the workspace raises.
	exportPrefix = `echo '{"version": 3, "deployment": {"resources": ['; `
)

var faults = map[string]Fault{
	"none":             {},
	"no-pulumi":        {setupScript: `export PATH="$HOME/no-such-directory" HOLDFAST_PULUMI=pulumi`},
	"no-passphrase":    {setupScript: `unset PULUMI_CONFIG_PASSPHRASE PULUMI_CONFIG_PASSPHRASE_FILE`},
	"wrong-passphrase": {setupScript: `export PULUMI_CONFIG_PASSPHRASE=not-the-passphrase`},
	// An ESC environment sets its variables after the CLI has read its options.
	"late-options":    {setupScript: `export PULUMI_OPTION_REFRESH=true PULUMI_OPTION_EXCLUDE='**::data'`},
	"passphrase-file": {setupScript: PassphraseFileScript},
	// As with another secrets provider, the variable is set and only the CLI can decrypt.
	"passphrase-unused": {
		setupScript:  `export REAL_PASSPHRASE="$PULUMI_CONFIG_PASSPHRASE" PULUMI_CONFIG_PASSPHRASE=unused`,
		exportScript: `PULUMI_CONFIG_PASSPHRASE="$REAL_PASSPHRASE" "$real" "$@"`,
	},
	"export-no-secrets": {exportScript: `case "$*" in *--show-secrets*) false ;; *) "$real" "$@" ;; esac`},
	"no-tmpdir":         {setupScript: `export TMPDIR="$HOME/no-such-directory"`},
	"other-backend":     {setupScript: `export PULUMI_BACKEND_URL="$OTHER_BACKEND"`},
	"export-slow":       {exportScript: `exec sleep 600`},
	"export-truncated":  {exportScript: `state=$("$real" "$@") && printf %s "$state" | head -c $((${#state} / 2))`},
	"export-refused":    {exportScript: `echo 'error: [403] You do not have permission to export this stack.' >&2; false`},
	"export-newer":      {exportScript: `"$real" "$@" | sed '1,/"version"/s/"version": *[0-9][0-9]*/"version": 99/'`},
	"export-old-backend": {exportScript: `case "$*" in */*) echo 'error: a stack name may only contain alphanumeric, hyphens, ` +
		`underscores, or periods' >&2; false ;; *) "$real" "$@" ;; esac`},
	"export-endless":    {setupScript: memoryLimit, exportScript: exportPrefix + `yes "{\"urn\": \"urn:pulumi:a::b::c:d:E::f\", \"inputs\": {\"a\": \"$(printf %04000d 0)\"}},"`},
	"export-bottomless": {setupScript: memoryLimit, exportScript: exportPrefix + `yes '{"inputs":'`},
	"provider-missing":  {noProviders: true},
	"provider-mute":     {providerScript: `exec sleep 600`},
	"provider-nonsense": {providerScript: `echo 'this is not a port'; exec sleep 600`},
	"provider-crash":    {diffMode: "crash"},
	"provider-hang":     {diffMode: "hang"},
	"provider-leak":     {diffMode: "leak"},
}

// LookupFault returns a fault, or an error that lists the valid names.
func LookupFault(name string) (Fault, error) {
	fault, ok := faults[name]
	if !ok {
		return Fault{}, fmt.Errorf("unknown fault %q: expected one of %s", name, strings.Join(slices.Sorted(maps.Keys(faults)), ", "))
	}
	return fault, nil
}

// InjectFault returns a wrapper executable that runs pack with fault injected.
func (w *Workspace) InjectFault(ctx context.Context, pack string, fault Fault) (string, error) {
	if fault == (Fault{}) {
		return pack, nil
	}
	directory, err := os.MkdirTemp(w.privateDirectory, "fault-")
	if err != nil {
		return "", err
	}
	setupScript := fault.setupScript
	switch {
	case fault.exportScript != "":
		setupScript += "\nexport HOLDFAST_PULUMI=" + ShellQuote(filepath.Join(directory, "bin", "pulumi"))
		err = w.writeFaultyCLI(filepath.Join(directory, "bin", "pulumi"), fault)
	case fault.providerScript != "" || fault.diffMode != "" || fault.noProviders:
		setupScript += "\nexport PULUMI_HOME=" + ShellQuote(filepath.Join(directory, "pulumi-home"))
		err = w.writeFaultyHome(ctx, filepath.Join(directory, "pulumi-home"), fault)
	}
	if err != nil {
		return "", err
	}
	wrapper := filepath.Join(directory, filepath.Base(pack))
	return wrapper, WriteShellScript(wrapper, setupScript+"\nexec "+ShellQuote(pack)+` "$@"`)
}

func (w *Workspace) writeFaultyCLI(path string, fault Fault) error {
	return WriteShellScript(path, fmt.Sprintf(`real=%s
case " $* " in
*" stack "*"export "*) %s ;;
*) exec "$real" "$@" ;;
esac`, ShellQuote(w.GetCLIPath()), fault.exportScript))
}

// writeFaultyHome creates a PULUMI_HOME with the workspace's selected stack and stubs of its providers.
func (w *Workspace) writeFaultyHome(ctx context.Context, home string, fault Fault) error {
	if err := replaceSymlink(filepath.Join(w.PulumiHome(), "workspaces"), filepath.Join(home, "workspaces")); err != nil {
		return err
	}
	if fault.noProviders {
		return nil
	}
	stubScript := fault.providerScript
	if fault.diffMode != "" {
		executable, err := faultyProvider.EnsureBuilt(ctx)
		if err != nil {
			return err
		}
		stubScript = "exec " + ShellQuote(executable) + " " + fault.diffMode
	}
	plugins, err := fs.Glob(os.DirFS(w.PulumiHome()), "plugins/resource-*/pulumi-resource-*")
	if err != nil {
		return err
	}
	for _, plugin := range plugins {
		if err := WriteShellScript(filepath.Join(home, plugin), stubScript); err != nil {
			return err
		}
	}
	return nil
}
