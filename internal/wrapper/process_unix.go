//go:build unix

package wrapper

import (
	"fmt"
	"net"
	"os"
	"strconv"
	"syscall"
	"time"

	"github.com/holdfast-policy/holdfast/internal/proxy"
	"github.com/holdfast-policy/holdfast/internal/tempdir"
)

const (
	executableSuffix = ""
	// listenerDescriptor is the first of a command's ExtraFiles.
	listenerDescriptor = 3
	parentPollInterval = 100 * time.Millisecond
)

// replaceProcess returns only with an error.
func replaceProcess(executable string, args []string) error {
	return fmt.Errorf("starting %s: %w", executable, syscall.Exec(executable, append([]string{executable}, args...), os.Environ()))
}

// serveBesideCLI passes the listener to a child, which outlives replaceProcess and starts while the CLI does.
func serveBesideCLI(self string, language proxy.Language, listener net.Listener, programAddress string) error {
	file, err := listener.(*net.TCPListener).File()
	if err != nil {
		return err
	}
	defer file.Close()
	cmd := newRoleCommand(self, inlineProxyName, strconv.Itoa(os.Getpid()), language.Directory.GetPath(), programAddress)
	// After Ctrl-C the engine still has to hear from the program.
	cmd.ExtraFiles, cmd.SysProcAttr = []*os.File{file}, &syscall.SysProcAttr{Setpgid: true}
	return cmd.Start()
}

// serveInheritedProxy is the child of serveBesideCLI.
func serveInheritedProxy(args []string) error {
	parentPID, directory, programAddress := args[0], args[1], args[2]
	listener, err := net.FileListener(os.NewFile(listenerDescriptor, "listener"))
	if err != nil {
		return err
	}
	failed := make(chan error, 1)
	go func() {
		failed <- proxy.Language{Directory: tempdir.OpenShared(directory)}.Serve(listener, programAddress)
	}()
	for strconv.Itoa(os.Getppid()) == parentPID {
		select {
		case err := <-failed:
			return err
		case <-time.After(parentPollInterval):
		}
	}
	tempdir.RemoveStale()
	return nil
}
