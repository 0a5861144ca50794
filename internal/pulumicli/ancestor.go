package pulumicli

import (
	"debug/buildinfo"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/shirou/gopsutil/v4/process"
)

const (
	// maxAncestorDepth allows for a language host, a launcher and shells between a pack, its engine and that engine's parent.
	maxAncestorDepth = 12
	cliPackage       = "github.com/pulumi/pulumi/pkg/v3/cmd/pulumi"
)

// iterateAncestors yields the processes above this one, nearest first, with their arguments.
func iterateAncestors() iter.Seq2[*process.Process, []string] {
	return func(yield func(*process.Process, []string) bool) {
		ancestor, err := process.NewProcess(int32(os.Getppid()))
		for depth := 0; err == nil && depth < maxAncestorDepth; depth++ {
			if args, _ := ancestor.CmdlineSlice(); len(args) > 0 && !yield(ancestor, args) {
				return
			}
			ancestor, err = ancestor.Parent()
		}
	}
}

func getProgramName(args []string) string { return strings.TrimSuffix(filepath.Base(args[0]), ".exe") }

// isCLI also recognizes a CLI whose executable was renamed.
func isCLI(p *process.Process, args []string) bool {
	if getProgramName(args) == "pulumi" {
		return true
	}
	executable, err := p.Exe()
	if err != nil {
		return false
	}
	info, err := buildinfo.ReadFile(executable)
	return err == nil && info.Path == cliPackage
}

// IsStartedBy reports whether the process with that PID started the engine, and not a program under another engine.
func (e *Engine) IsStartedBy(pid int) bool {
	engineCount := 0
	for ancestor, args := range iterateAncestors() {
		if int(ancestor.Pid) == pid {
			return engineCount == 1
		}
		if isCLI(ancestor, args) {
			engineCount++
		}
	}
	return false
}

// EnterProgramDirectory makes the Pulumi program's directory the working directory, as it is for the engine's providers.
// The Node language host runs there itself, but starts a pack in the pack's directory, from which relative paths of
// charts and kubeconfigs do not resolve.
func EnterProgramDirectory() error {
	for ancestor, args := range iterateAncestors() {
		if isCLI(ancestor, args) {
			break
		}
		if getProgramName(args) == "pulumi-language-nodejs" {
			directory, err := ancestor.Cwd()
			if err != nil {
				return fmt.Errorf("reading the working directory of the Node language host: %w", err)
			}
			return os.Chdir(directory)
		}
	}
	return nil
}
