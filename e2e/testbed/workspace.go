package testbed

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// A Workspace is a Pulumi project with a home, a backend and plugins of its own.
type Workspace struct {
	// ProjectDirectory is the directory of the Pulumi program.
	ProjectDirectory string
	// Env is the whole environment of its commands. None of it is inherited, so no command can reach
	// the user's clusters, clouds or backends.
	Env []string

	// privateDirectory contains everything except the project.
	privateDirectory string
}

// NewWorkspace creates a workspace under root with the pinned CLI, YAML host and Kubernetes provider.
func NewWorkspace(ctx context.Context, root string) (*Workspace, error) {
	pulumi, err := Pulumi.EnsureBuilt(ctx)
	if err != nil {
		return nil, err
	}
	w, err := NewWorkspaceWithCLI(ctx, root, pulumi)
	if err != nil {
		return nil, err
	}
	return w, w.addPlugin(ctx, yamlHost, yamlHost.Version)
}

// NewWorkspaceWithCLI is NewWorkspace for an installed CLI, which includes its own YAML host.
func NewWorkspaceWithCLI(ctx context.Context, root, pulumi string) (*Workspace, error) {
	w := &Workspace{ProjectDirectory: filepath.Join(root, "project"), privateDirectory: filepath.Join(root, ".testbed")}
	for _, directory := range []string{w.ProjectDirectory, w.joinPrivatePath("home"), w.GetStateDirectory(), w.joinPrivatePath("tmp")} {
		if err := os.MkdirAll(directory, 0o750); err != nil {
			return nil, err
		}
	}
	if err := writeFile(w.joinPrivatePath("empty-kubeconfig"), "", 0o600); err != nil {
		return nil, err
	}
	w.Env = []string{
		"PATH=" + w.joinPrivatePath("bin") + ":/usr/bin:/bin",
		"HOME=" + w.joinPrivatePath("home"),
		"TMPDIR=" + w.joinPrivatePath("tmp"),
		"USER=testbed",
		"NO_COLOR=1",
		"NPM_CONFIG_OFFLINE=true",
		"NPM_CONFIG_UPDATE_NOTIFIER=false",
		"KUBECONFIG=" + w.joinPrivatePath("empty-kubeconfig"),
		"PULUMI_HOME=" + w.PulumiHome(),
		"PULUMI_BACKEND_URL=file://" + w.GetStateDirectory(),
		"PULUMI_SKIP_UPDATE_CHECK=true",
		"PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=true",
		"PULUMI_DISABLE_REGISTRY_RESOLVE=true",
		"PULUMI_DIY_BACKEND_DISABLE_CHECKPOINT_BACKUPS=true",
		"PULUMI_DEBUG_COMMANDS=true", // for --event-log
		"GOGC=400",                   // The processes are short-lived.
	}
	w.Env = append(w.Env, listVaultVariables()...)
	if err := w.AddToPath("pulumi", pulumi); err != nil {
		return nil, err
	}
	return w, w.AddProvider(ctx, "kubernetes", providers["kubernetes"].Version)
}

// AddToPath adds executable to the workspace's PATH as name.
func (w *Workspace) AddToPath(name, executable string) error {
	return replaceSymlink(executable, w.joinPrivatePath("bin", name))
}

// LinkWrapper returns the path of a link named pulumi to the pack's executable, in a directory of its own.
func (w *Workspace) LinkWrapper(pack string) (string, error) {
	link := w.joinPrivatePath("wrapper", "pulumi")
	return link, replaceSymlink(pack, link)
}

// GetCLIPath returns the path of the real CLI.
func (w *Workspace) GetCLIPath() string { return w.joinPrivatePath("bin", "pulumi") }

// AddProvider installs a built provider as the given version. The code is the same for every version:
// this exercises what depends on a version's number, not that version's behavior.
func (w *Workspace) AddProvider(ctx context.Context, name, version string) error {
	tool, ok := providers[name]
	if !ok {
		return fmt.Errorf("the testbed builds no provider %q", name)
	}
	return w.addPlugin(ctx, tool, version)
}

// addPlugin uses the plugin cache, because the engine warns about a plugin on PATH.
func (w *Workspace) addPlugin(ctx context.Context, tool Tool, version string) error {
	executable, err := tool.EnsureBuilt(ctx)
	if err != nil {
		return err
	}
	pluginDirectory := strings.TrimPrefix(tool.Name, "pulumi-") + "-v" + strings.TrimPrefix(version, "v")
	return replaceSymlink(executable, filepath.Join(w.PulumiHome(), "plugins", pluginDirectory, tool.Name))
}

// PulumiHome is the workspace's $PULUMI_HOME.
func (w *Workspace) PulumiHome() string { return w.joinPrivatePath("pulumi-home") }

func (w *Workspace) joinPrivatePath(parts ...string) string {
	return filepath.Join(append([]string{w.privateDirectory}, parts...)...)
}

// GetStateDirectory returns the root of the file backend.
func (w *Workspace) GetStateDirectory() string { return w.joinPrivatePath("state") }
