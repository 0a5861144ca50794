// Package pulumicli knows the Pulumi CLI process that runs the pack: its executable, directory and command line.
// It also runs the CLI as a child process.
package pulumicli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	"github.com/shirou/gopsutil/v4/process"
	"go.yaml.in/yaml/v4"

	"github.com/holdfast-policy/holdfast/forecast"
	ownprocess "github.com/holdfast-policy/holdfast/internal/process"
)

// ExecutableVariable names a CLI to run as a child in place of the engine's own executable.
const ExecutableVariable = "HOLDFAST_PULUMI"

// Engine is a Pulumi CLI process.
type Engine struct {
	CommandLine
	// Executable and Directory are those of a child process.
	Executable, Directory string
	// Process is nil if the engine was not found, or the pack runs without one.
	Process *process.Process
	// LoadProject returns the project that Directory belongs to. It reads the file once.
	LoadProject func() (Project, error)
}

// Project is a parsed Pulumi.yaml.
type Project struct {
	*workspace.Project
	Path string
}

// NewEngine returns an engine with no process, whose children run the pulumi on PATH in the working directory.
func NewEngine() *Engine {
	engine := &Engine{Executable: cmp.Or(os.Getenv(ExecutableVariable), "pulumi"), Directory: "."}
	engine.LoadProject = sync.OnceValues(engine.loadProject)
	return engine
}

// NewFutureEngine returns the engine that the executable would be, if it were started here with these arguments.
func NewFutureEngine(executable string, args []string) *Engine {
	engine := NewEngine()
	engine.Executable, engine.CommandLine = executable, ParseCommandLine(args, os.LookupEnv)
	engine.Directory = cmp.Or(engine.getValue("cwd"), engine.Directory)
	return engine
}

// FindEngine returns the nearest Pulumi CLI among the ancestors of this process, or else [NewEngine].
func FindEngine() *Engine {
	engine := NewEngine()
	for ancestor, args := range iterateAncestors() {
		if !isCLI(ancestor, args) {
			continue
		}
		engine.Process = ancestor
		// The CLI reads its options before it adds the variables of an ESC environment, which only its children get.
		environment := engine.ReadEnvironment()
		engine.CommandLine = ParseCommandLine(args[1:], func(name string) (string, bool) { return lookupVariable(environment, name) })
		// The CLI changes its directory for --cwd. The pack's own is that of the project's main, if it has one.
		if directory, err := ancestor.Cwd(); err == nil {
			engine.Directory = directory
		}
		// The file is gone if the CLI was upgraded since it started.
		if executable, err := ancestor.Exe(); err == nil && os.Getenv(ExecutableVariable) == "" {
			if _, err := os.Stat(executable); err == nil {
				engine.Executable = executable
			}
		}
		break
	}
	return engine
}

func lookupVariable(environment []string, name string) (value string, isSet bool) {
	for _, variable := range environment {
		if value, isSet = strings.CutPrefix(variable, name+"="); isSet {
			return value, true
		}
	}
	return "", false
}

// FindProjectPath returns the absolute path of the project file.
func (e *Engine) FindProjectPath() (string, error) {
	directory, err := filepath.Abs(e.Directory)
	if err != nil {
		return "", err
	}
	return workspace.DetectProjectPathFrom(directory)
}

func (e *Engine) loadProject() (Project, error) {
	path, err := e.FindProjectPath()
	if err != nil {
		return Project{}, err
	}
	project, err := workspace.LoadProject(path)
	return Project{project, path}, err
}

// ReadStackSettings returns the path and the content of the stack's configuration file. Either can be empty.
func (e *Engine) ReadStackSettings(stack string) (path string, content []byte) {
	if configFile := e.getValue("config-file"); configFile != "" {
		path = e.ResolvePath(configFile)
	} else if project, err := e.loadProjectSettings("stackConfigDir", "\nconfig:"); err == nil {
		path = workspace.ProjectStackPath(project.Path, project.Project, tokens.QName(stack))
	}
	content, _ = os.ReadFile(path) // A stack need not have the file.
	return path, content
}

// loadProjectSettings parses the project file only if it can have one of the keys. That of a YAML program holds all its
// resources, and takes long to parse.
func (e *Engine) loadProjectSettings(keys ...string) (Project, error) {
	path, err := e.FindProjectPath()
	if err != nil {
		return Project{}, err
	}
	if content, err := os.ReadFile(path); err == nil && !slices.ContainsFunc(keys, func(key string) bool { return bytes.Contains(content, []byte(key)) }) {
		return Project{&workspace.Project{}, path}, nil
	}
	return e.LoadProject()
}

// ReadRuntime returns the name of the project's runtime, or "". It takes a fraction of the time of LoadProject.
func (e *Engine) ReadRuntime() string {
	var project struct {
		Runtime workspace.ProjectRuntimeInfo `yaml:"runtime"`
	}
	// The engine reports each of these errors itself.
	path, _ := e.FindProjectPath()
	content, _ := os.ReadFile(path)
	_ = yaml.Unmarshal(content, &project)
	return project.Runtime.Name()
}

// ResolvePath interprets a path as the engine does.
func (e *Engine) ResolvePath(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(e.Directory, path)
}

// BuildRunOptions returns the options that affect the engine's steps.
func (e *Engine) BuildRunOptions() forecast.RunOptions {
	targetReplaces := e.getValues("target-replace")
	return forecast.RunOptions{
		IsUnknown: !e.HasKnownOptions(), IsRefreshEnabled: sync.OnceValue(e.isRefreshEnabled), RunProgram: e.isTrue("run-program"),
		Targets: slices.Concat(e.getValues("target"), targetReplaces), Excludes: e.getValues("exclude"),
		Replaces:         slices.Concat(e.getValues("replace"), targetReplaces),
		TargetDependents: e.isTrue("target-dependents"), ExcludeDependents: e.isTrue("exclude-dependents"),
		HasNoUpdate:   e.Command == PreviewCommand,
		IgnoreProtect: e.isTrue("ignore-protect"), IsDestroy: e.IsDestroy(), ExcludeProtected: e.Command == DestroyCommand && e.isTrue("exclude-protected"),
		CanDeclareInApply: sync.OnceValue(func() bool { return e.IsInline() || e.ReadRuntime() != "yaml" }),
	}
}

func (e *Engine) isRefreshEnabled() bool {
	if refresh, err := strconv.ParseBool(e.getValue("refresh")); err == nil {
		return refresh
	}
	project, err := e.loadProjectSettings("refresh")
	return err == nil && project.Options != nil && project.Options.Refresh == "always"
}

// FindLocalPack looks for the running pack, whose files are in packDirectory, among the --policy-pack flags. It returns
// the path of its configuration, or "" if it has none.
func (e *Engine) FindLocalPack(packDirectory string) (configPath string, isFound bool) {
	executable, _ := os.Executable()
	configs := e.getValues("policy-pack-config")
	for index, path := range e.getValues("policy-pack") {
		path = e.ResolvePath(path)
		info, err := os.Stat(path)
		isExact := IsSameFile(path, packDirectory) || IsSameFile(path, executable)
		// A script that starts the pack is known only by its directory, which other packs may share.
		if isExact || !isFound && err == nil && !info.IsDir() && IsSameFile(filepath.Dir(path), packDirectory) {
			if configPath, isFound = "", true; index < len(configs) && configs[index] != "" {
				configPath = e.ResolvePath(configs[index])
			}
		}
		if isExact {
			break
		}
	}
	return configPath, isFound
}

// IsSameFile follows links, and is false if either path does not exist.
func IsSameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// ReadEnvironment returns the environment that the engine started with, or where that cannot be read the pack's own.
func (e *Engine) ReadEnvironment() []string {
	if e.Process != nil {
		if environment, err := e.Process.Environ(); err == nil && len(environment) > 0 {
			return slices.DeleteFunc(environment, func(variable string) bool { return variable == "" })
		}
	}
	return os.Environ()
}

// NewCommand returns the CLI as a child process with exactly these options. environment is typically [os.Environ].
func (e *Engine) NewCommand(ctx context.Context, environment []string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, e.Executable, append(args, "--non-interactive", "--color=never")...)
	cmd.Dir = e.Directory
	cmd.Env = slices.DeleteFunc(slices.Clone(environment), func(variable string) bool {
		// A child that attached to a provider under a debugger would reconfigure and then cancel the engine's instance.
		return strings.HasPrefix(variable, optionPrefix) || strings.HasPrefix(variable, "PULUMI_DEBUG_PROVIDERS=")
	})
	cmd.Env = append(cmd.Env, "PULUMI_SKIP_UPDATE_CHECK=true")
	cmd.WaitDelay = time.Second // The children of a wrapper script can keep the pipes open.
	return cmd
}

// StartCommand starts a command from [Engine.NewCommand].
func StartCommand(cmd *exec.Cmd) error {
	err := cmd.Start()
	if errors.Is(err, exec.ErrNotFound) || errors.Is(err, os.ErrNotExist) {
		return fmt.Errorf("%w: %q", forecast.ErrNoCLI, cmd.Args[0])
	} else if err != nil {
		return fmt.Errorf("starting pulumi: %w", err)
	}
	return nil
}

// ExtractError returns the first line of the last error in the CLI's standard error, which also has its warnings.
func ExtractError(stderr string) string {
	if _, message, isFound := strings.CutLast(stderr, "error: "); isFound {
		stderr = message
	}
	line, _, _ := strings.Cut(strings.TrimSpace(stderr), "\n")
	return fmt.Sprintf("%.400s", line)
}

// ReadIdentity returns the PID and the start time of the engine, or without one those of this process.
func (e *Engine) ReadIdentity() (pid int, startTime string) {
	engine := cmp.Or(e.Process, &process.Process{Pid: int32(os.Getpid())})
	return int(engine.Pid), ownprocess.ReadStartTime(int(engine.Pid))
}
