package testbed

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"
)

// watchdogScript execs the server and forks a watchdog that kills their process group at EOF on standard input.
// The kernel closes the pipe even if this process is killed or panics, so a server is never orphaned.
const watchdogScript = `exec 3<&0; (read -r _ <&3; kill -KILL 0) & exec "$@"`

// A daemon is a running server.
type daemon struct {
	name         string
	logPath      string
	watchdogPipe io.Closer
	exited       chan struct{}
}

func startDaemon(ctx context.Context, directory, name string, args ...string) (*daemon, error) {
	program, err := FindProgram(ctx, name)
	if err != nil {
		return nil, err
	}
	d := &daemon{name: name, logPath: filepath.Join(directory, name+".log"), exited: make(chan struct{})}
	log, err := os.Create(d.logPath)
	if err != nil {
		return nil, err
	}
	defer log.Close()

	cmd := exec.CommandContext(context.WithoutCancel(ctx), "/bin/sh", append([]string{"-c", watchdogScript, name, program}, args...)...)
	cmd.Dir = directory
	cmd.Env = []string{"HOME=" + directory}
	cmd.Stdout, cmd.Stderr = log, log
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if d.watchdogPipe, err = cmd.StdinPipe(); err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = cmd.Wait() // A server exits only on failure or SIGKILL; the log has the cause.
		close(d.exited)
	}()
	return d, nil
}

// waitUntilListening returns nil once address accepts a connection, and an error if the server exits first.
func (d *daemon) waitUntilListening(ctx context.Context, address string) error {
	for ; d.checkRunning() == nil && ctx.Err() == nil; time.Sleep(100 * time.Millisecond) {
		if connection, err := new(net.Dialer).DialContext(ctx, "tcp", address); err == nil {
			return connection.Close()
		}
	}
	return errors.Join(d.checkRunning(), ctx.Err())
}

// checkRunning returns an error with the log's tail if the server has exited, and nil while it runs.
func (d *daemon) checkRunning() error {
	select {
	case <-d.exited:
		return fmt.Errorf("%s exited:\n%s", d.name, d.readLogTail())
	default:
		return nil
	}
}

func (d *daemon) readLogTail() string {
	log, err := os.ReadFile(d.logPath)
	if err != nil {
		return err.Error()
	}
	return string(log[max(0, len(log)-4000):])
}

func (d *daemon) stop() {
	_ = d.watchdogPipe.Close() // It is closed already if the server failed.
	<-d.exited
}
