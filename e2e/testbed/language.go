package testbed

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
)

var stubLanguageHost = Tool{Name: "languagehost", Version: "0", Module: ".", Package: "./e2e/testbed/languagehost"}

// AddRuntime lets the workspace start folder packs of the runtime "go" or "nodejs": with the real language host if one
// is on PATH, and otherwise with a stub.
func (w *Workspace) AddRuntime(ctx context.Context, runtime string) error {
	name := "pulumi-language-" + runtime
	host, err := exec.LookPath(name)
	if err != nil {
		if host, err = stubLanguageHost.EnsureBuilt(ctx); err != nil {
			return err
		}
	}
	if err := replaceSymlink(host, filepath.Join(w.PulumiHome(), "plugins", "language-"+runtime+"-v"+Pulumi.Version, name)); err != nil {
		return err
	}
	if runtime == "go" {
		return w.addGoToPath(ctx)
	}
	for _, program := range []string{"node", "npm"} {
		path, err := FindProgram(ctx, program)
		if err != nil {
			return err
		}
		if err := w.AddToPath(program, path); err != nil {
			return err
		}
	}
	return nil
}

// addGoToPath shares the user's caches and disables downloads. A GOCACHE in the workspace's environment takes precedence.
func (w *Workspace) addGoToPath(ctx context.Context) error {
	settings, err := runGo(ctx, "", "env", "GOROOT", "GOMODCACHE", "GOCACHE")
	if err != nil {
		return err
	}
	values := strings.Split(settings, "\n")
	return WriteShellScript(w.joinPrivatePath("bin", "go"), fmt.Sprintf(
		`CGO_ENABLED=0 GOPROXY=off GOTOOLCHAIN=local GOFLAGS=%s GOMODCACHE=%s GOCACHE=${GOCACHE:-%s} exec %s "$@"`,
		noDebugInfoFlag, ShellQuote(values[1]), ShellQuote(values[2]), ShellQuote(filepath.Join(values[0], "bin", "go"))))
}

// BuildBundle runs `make bundle`'s command for the host platform only.
func BuildBundle(ctx context.Context, launcher, directory string) error {
	repositoryRoot, err := FindRepositoryRoot()
	if err != nil {
		return err
	}
	platform, err := runGo(ctx, repositoryRoot, "env", "GOHOSTOS", "GOHOSTARCH")
	if err != nil {
		return err
	}
	_, err = runGo(ctx, repositoryRoot, "run", "-trimpath", "./packaging/bundle",
		"-launcher", launcher, "-platforms", strings.Replace(platform, "\n", "/", 1), "-out", directory)
	return err
}
