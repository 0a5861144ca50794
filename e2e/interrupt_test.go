package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/shirou/gopsutil/v4/net"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

var signals = map[string]syscall.Signal{"INT": syscall.SIGINT, "KILL": syscall.SIGKILL}

const (
	startTimeout = time.Minute
	// interruptTimeout is much shorter than the pack's own timeouts.
	interruptTimeout = 20 * time.Second
)

// A backgroundRun is a guarded run that a script can signal.
type backgroundRun struct {
	engine *exec.Cmd
	// fifoWriter keeps the reader of the FIFO blocked while it is open.
	fifoWriter *os.File
}

// startInBackground starts a guarded run in a process group of its own, as a shell does.
func (s *script) startInBackground(args []string) {
	program, pulumiArgs := s.buildGuardedCommand(args[1:])
	engine := s.workspace.NewPulumiCommand(s.t.Context(), pulumiArgs...)
	engine.Path, engine.Args[0] = program, program
	engine.Env = append(slices.Clone(engine.Env), "HOLDFAST_REPORT="+s.Getenv("HOLDFAST_REPORT"), "KUBECONFIG="+s.Getenv("KUBECONFIG"))
	engine.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	s.Check(engine.Start())
	s.background = &backgroundRun{engine: engine}
	if filepath.IsAbs(args[0]) {
		s.waitForReader(args[0])
	} else {
		s.waitUntil("process "+args[0]+" starts", func() bool { return slices.ContainsFunc(s.listProcesses(), matchProgram(args[0])) })
	}

	sockets, err := net.ConnectionsPid("all", int32(s.findPackPID()))
	s.Check(err)
	listening := slices.DeleteFunc(sockets, func(socket net.ConnectionStat) bool { return socket.Status != "LISTEN" })
	exposed := slices.ContainsFunc(listening, func(socket net.ConnectionStat) bool { return socket.Laddr.IP != "127.0.0.1" })
	s.assertCondition(len(listening) > 0 && !exposed, "the pack listens on loopback only", "")
}

func (s *script) waitForReader(fifo string) {
	s.waitUntil("a process reads "+fifo, func() bool {
		writer, err := os.OpenFile(fifo, os.O_WRONLY|syscall.O_NONBLOCK, 0)
		if err == nil {
			s.background.fifoWriter = writer
			s.Defer(func() { _ = writer.Close() }) // It may be closed already.
		}
		return err == nil
	})
}

func (s *script) getBackgroundRun() *backgroundRun {
	if s.background == nil {
		s.Fatalf("the script has not run `start`")
	}
	return s.background
}

func (s *script) closeFIFO([]string) { s.Check(s.getBackgroundRun().fifoWriter.Close()) }

func (s *script) sendSignal(args []string) {
	engine, signal := s.getBackgroundRun().engine, signals[args[0]]
	if signal == 0 {
		s.Fatalf("unknown signal %q", args[0])
	}
	packPID := s.findPackPID()
	enginePlugins := slices.DeleteFunc(s.listEngineChildren(engine.Process.Pid), func(p testbed.Process) bool { return p.PID == packPID })
	switch args[1] {
	case "engine":
		s.Check(engine.Process.Signal(signal))
		// The plugins of a killed engine would keep running for five minutes.
		if signal == syscall.SIGKILL {
			for _, plugin := range enginePlugins {
				_ = syscall.Kill(-plugin.PID, signal) // Each leads a process group, which may have exited.
			}
		}
	case "group":
		s.Check(syscall.Kill(-engine.Process.Pid, signal))
	case "pack":
		s.Check(syscall.Kill(packPID, signal))
	case "all":
		// Stopping them first keeps one from cleaning up after another.
		signalProcesses(s.listProcesses(), syscall.SIGSTOP)
		signalProcesses(s.listProcesses(), signal)
	default:
		// A proxy has the name of the language host that it has started, and is its parent.
		name, isProxy := strings.CutSuffix(args[1], "-proxy")
		matches := slices.DeleteFunc(s.listProcesses(), func(p testbed.Process) bool {
			return !matchProgram(name)(p) || isProxy != (p.ReadParentPID() == engine.Process.Pid)
		})
		s.assertCondition(len(matches) > 0, args[1]+" is running", "")
		signalProcesses(matches, signal)
	}
}

func (s *script) waitForFailure([]string) {
	engine := s.getBackgroundRun().engine
	watchdog := time.AfterFunc(interruptTimeout, s.workspace.KillProcesses)
	exitErr := engine.Wait()
	_ = s.background.fifoWriter.Close() // It may be nil or closed. While it is open, no later reader gets to the end.
	s.assertCondition(watchdog.Stop(), "pulumi exits within the timeout", "")
	s.assertCondition(exitErr != nil, "pulumi fails", "")
}

func signalProcesses(processes []testbed.Process, signal syscall.Signal) {
	for _, p := range processes {
		_ = syscall.Kill(p.PID, signal) // It may have exited already.
	}
}

func (s *script) listProcesses() []testbed.Process {
	processes, err := s.workspace.ListProcesses()
	s.Check(err)
	return processes
}

func (s *script) listEngineChildren(enginePID int) []testbed.Process {
	return slices.DeleteFunc(s.listProcesses(), func(p testbed.Process) bool { return p.ReadParentPID() != enginePID })
}

// findPackPID returns the pack process of the background engine, not that of a preflight.
func (s *script) findPackPID() int {
	children := s.listEngineChildren(s.background.engine.Process.Pid)
	index := slices.IndexFunc(children, matchProgram("holdfast"))
	if index < 0 {
		s.Fatalf("the pack is not among the engine's children: %v", children)
	}
	return children[index].PID
}

func matchProgram(name string) func(testbed.Process) bool {
	return func(p testbed.Process) bool {
		program, _, _ := strings.Cut(p.Command, " ")
		return filepath.Base(program) == name
	}
}

func (s *script) waitUntil(description string, isDone func() bool) {
	for deadline := time.Now().Add(startTimeout); !isDone(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.Fatalf("expected that %s within %s", description, startTimeout)
		}
	}
}
