// Package wrapper runs the Pulumi CLI with the guard on. It replaces its own process with the CLI, which thus has its
// streams, terminal, signals and exit status. Whatever must run beside the CLI is this executable under another name.
package wrapper

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/internal/plugin"
	"github.com/holdfast-policy/holdfast/internal/pulumicli"
	"github.com/holdfast-policy/holdfast/internal/terminal"
)

// The names under which the executable has another role than a pack's.
const (
	cliName            = "pulumi"
	languageHostPrefix = "pulumi-language-"
	inlineProxyName    = "holdfast-inline-proxy"
	commandCheckName   = "holdfast-command-check"
)

// Role is a main function. It returns an [exec.ExitError] if a child process has printed the error.
type Role func(driver.Pack) error

// FindRole returns nil if the process's arguments are those of a pack or of another subcommand.
func FindRole(args []string) Role {
	switch name := getProgramName(args[0]); {
	case name == commandCheckName:
		return func(pack driver.Pack) error { return checkCommand(pack, pulumicli.NewFutureEngine(args[1], args[2:])) }
	case name == inlineProxyName:
		return func(driver.Pack) error { return serveInheritedProxy(args[1:]) }
	case strings.HasPrefix(name, languageHostPrefix):
		return func(driver.Pack) error { return serveLanguageHost(name, args[1:]) }
	case name == cliName && !isEngineCall(args[1:]):
		return func(pack driver.Pack) error { return wrapCLI(pack, args[1:]) }
	case len(args) > 1 && args[1] == cliName:
		return func(pack driver.Pack) error { return wrapCLI(pack, args[2:]) }
	}
	return nil
}

func getProgramName(path string) string { return strings.TrimSuffix(filepath.Base(path), ".exe") }

// isEngineCall is for a copy that is named pulumi, which is also the pack that it attaches.
func isEngineCall(args []string) bool {
	_, _, err := net.SplitHostPort(pulumicli.ParseCommandLine(args, os.LookupEnv).Command)
	return err == nil
}

func wrapCLI(pack driver.Pack, args []string) error {
	self, err := os.Executable()
	if err == nil {
		self, err = filepath.EvalSymlinks(self)
	}
	if err != nil {
		return err
	}
	executable, err := findCLI(self)
	if err != nil {
		return err
	}
	switch engine := pulumicli.NewFutureEngine(executable, args); {
	case engine.IsHelp():
	case engine.IsDestroy() || engine.Command == pulumicli.RefreshCommand:
		// The check ends all descendants of its process. Those of this one can be a shell's.
		check := newRoleCommand(self, commandCheckName, append([]string{executable}, args...)...)
		check.Stderr = os.Stderr
		err = check.Run()
	case engine.Command == pulumicli.PreviewCommand || engine.Command == pulumicli.UpCommand:
		args, err = prepareRun(pack.Name, self, engine, args)
	}
	if err != nil {
		return err
	}
	return replaceProcess(executable, args)
}

func checkCommand(pack driver.Pack, engine *pulumicli.Engine) error {
	ctx, cancel := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer cancel()
	configPath, err := findConfig(engine)
	if err == nil {
		err = plugin.CheckCommand(ctx, pack, engine, configPath)
	}
	if err != nil {
		return errors.New(terminal.Escape(err.Error()))
	}
	return nil
}

// prepareRun returns the arguments with the pack attached, and for an update sets up the proxy.
func prepareRun(packName, self string, engine *pulumicli.Engine, args []string) (_ []string, err error) {
	proxyValue := ""
	if engine.Command == pulumicli.UpCommand && engine.IsInline() {
		var address string
		address, proxyValue, err = startInlineProxy(self, engine.GetClient())
		args = appendFlags(args, "--client="+address)
	} else if engine.Command == pulumicli.UpCommand {
		err = linkLanguageHost(self, engine.ReadRuntime())
	}
	if err := errors.Join(err, os.Setenv(plugin.WrapperVariable, proxyValue)); err != nil {
		return nil, fmt.Errorf("the proxy for the last check cannot be set up: %w", err)
	}
	return attachPack(packName, self, engine, args)
}

// findCLI starts its search after this executable's own entry, so that two wrappers on PATH make no cycle.
func findCLI(self string) (string, error) {
	if configured := os.Getenv(pulumicli.ExecutableVariable); configured != "" {
		path, err := exec.LookPath(configured)
		if err == nil && pulumicli.IsSameFile(path, self) {
			err = errors.New("it is this wrapper")
		}
		if err != nil {
			return "", fmt.Errorf("%s must name the Pulumi CLI: %w", pulumicli.ExecutableVariable, err)
		}
		return filepath.Abs(path)
	}
	var before, after []string
	candidates := &before
	for _, directory := range filepath.SplitList(os.Getenv("PATH")) {
		// As in os/exec, a relative entry does not count.
		if path, err := exec.LookPath(filepath.Join(directory, cliName)); err != nil || !filepath.IsAbs(path) {
			continue
		} else if pulumicli.IsSameFile(path, self) {
			candidates = &after
		} else {
			*candidates = append(*candidates, path)
		}
	}
	if found := slices.Concat(after, before); len(found) > 0 {
		return found[0], nil
	}
	return "", fmt.Errorf("there is no Pulumi CLI on PATH: install it, or set %s to its path", pulumicli.ExecutableVariable)
}

func newRoleCommand(self, role string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(context.Background(), self, args...)
	cmd.Args[0] = role
	return cmd
}
