package testbed

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/kballard/go-shellquote"
)

// flagsFile holds a module's own build flags, which the Makefile reads too. They must match no package that another
// module's build can share.
const flagsFile = "goflags"

// noDebugInfoFlag spares the compiler the debug information that the linker would discard.
const noDebugInfoFlag = "-gcflags=all=-dwarf=false"

// EnsureBuilt returns the tool's executable, building it unless the cache has a build of the same module files and sources.
func (t Tool) EnsureBuilt(ctx context.Context) (string, error) {
	repositoryRoot, err := FindRepositoryRoot()
	if err != nil {
		return "", err
	}
	module := filepath.Join(repositoryRoot, t.Module)
	inputs, err := t.readBuildInputs(module)
	if err != nil {
		return "", err
	}
	directory, err := EnsureCached(t.Name+"-"+t.Version, inputs, func(directory string) error {
		return t.build(ctx, module, directory)
	})
	if err != nil {
		return "", err
	}
	return filepath.Join(directory, t.Name), nil
}

// readBuildInputs returns the cache key's inputs. Reordering the fields of Tool invalidates every cached build.
func (t Tool) readBuildInputs(module string) ([]string, error) {
	sources := []string{filepath.Join(module, "go.mod"), filepath.Join(module, "go.sum")}
	if strings.HasPrefix(t.Package, "./") {
		sources = append(sources, filepath.Join(module, t.Package))
	}
	contents, err := ReadContents(sources...)
	return append([]string{fmt.Sprint(t)}, contents...), err
}

func (t Tool) build(ctx context.Context, module, directory string) error {
	if err := t.compile(ctx, module, filepath.Join(directory, t.Name)); err != nil {
		return err
	}
	for _, asset := range t.Assets {
		source, err := runGo(ctx, module, "list", "-m", "-f", "{{.Dir}}", asset.Module)
		if err != nil {
			return err
		}
		if err := CopyFiles(filepath.Join(source, asset.Path), filepath.Join(directory, filepath.Base(asset.Path))); err != nil {
			return err
		}
	}
	return nil
}

// BuildHoldfast builds the checkout's executable pack into directory.
// $HOLDFAST_EXECUTABLE, if set, overrides the build, for example with a release's executable.
func BuildHoldfast(ctx context.Context, directory string) (string, error) {
	if path := os.Getenv("HOLDFAST_EXECUTABLE"); path != "" {
		return filepath.Abs(path)
	}
	return BuildPackage(ctx, ".", filepath.Join(directory, "holdfast"))
}

// BuildPackage builds pkg, a package of the root module, to the path executable, and returns that path.
func BuildPackage(ctx context.Context, pkg, executable string) (string, error) {
	repositoryRoot, err := FindRepositoryRoot()
	if err != nil {
		return "", err
	}
	return executable, Tool{Name: filepath.Base(executable), Package: pkg}.compile(ctx, repositoryRoot, executable)
}

// compile uses the Makefile's flags for everything, so that all builds share compiled packages.
func (t Tool) compile(ctx context.Context, module, executable string) error {
	flags, linkerFlags := []string{"-trimpath", noDebugInfoFlag}, "-s -w"
	content, _ := os.ReadFile(filepath.Join(module, flagsFile)) // Most modules have none.
	moduleFlags, err := shellquote.Split(string(content))
	if err != nil {
		return fmt.Errorf("%s: %w", flagsFile, err)
	}
	flags = append(flags, moduleFlags...)
	if t.VersionVariable != "" {
		linkerFlags += " -X " + t.VersionVariable + "=" + t.Version
	}
	var log buildLog
	step := strings.TrimSpace("building " + t.Name + " " + t.Version)
	defer logStatus(os.Stderr, step, func() string { return step + ": " + log.formatStatus() })()
	stale, err := runGo(ctx, module, slices.Concat([]string{"list", "-deps", "-f", "{{if .Stale}}{{.ImportPath}}{{end}}"}, flags, []string{t.Package})...)
	if err != nil {
		return err
	}
	log.staleCount.Store(int64(len(strings.Fields(stale))))
	cmd := newGoCommand(ctx, module, slices.Concat([]string{"build", "-v", "-ldflags", linkerFlags, "-o", executable}, flags, []string{t.Package})...)
	if cmd.Stderr = &log; cmd.Run() != nil {
		return fmt.Errorf("%s: %s\n%s", strings.Join(cmd.Args, " "), cmd.ProcessState, &log.text)
	}
	return nil
}

// buildLog is the output of `go build -v`, which names each package that it compiles on a line.
type buildLog struct {
	text                  bytes.Buffer
	lineCount, staleCount atomic.Int64
}

func (l *buildLog) Write(content []byte) (int, error) {
	l.lineCount.Add(int64(bytes.Count(content, []byte("\n"))))
	return l.text.Write(content)
}

func (l *buildLog) formatStatus() string {
	if l.staleCount.Load() == 0 {
		return "downloading modules"
	}
	return fmt.Sprintf("package %d of %d", l.lineCount.Load(), l.staleCount.Load())
}

func newGoCommand(ctx context.Context, module string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = module
	// The compiler collects garbage less often, for as long as it uses less memory than the limit.
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0", "GOWORK=off", "GOGC=400", "GOMEMLIMIT=3GiB")
	return cmd
}

func runGo(ctx context.Context, module string, args ...string) (string, error) {
	return RunCommand(newGoCommand(ctx, module, args...))
}
