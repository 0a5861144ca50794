package analyzer

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"slices"
	"syscall"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"

	"github.com/holdfast-policy/holdfast/internal/cli"
	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/internal/plugin"
	"github.com/holdfast-policy/holdfast/internal/pulumicli"
	"github.com/holdfast-policy/holdfast/internal/wrapper"
)

const (
	// healthCheckInterval bounds how long the pack and its children outlive an engine that was killed.
	healthCheckInterval = time.Second
	flowControlWindow   = 4 << 20
)

// Main is a pack's whole main function. It serves the engine that started the process, or else wraps the Pulumi CLI or runs a subcommand.
func Main(pack Pack) {
	var err error
	if run := wrapper.FindRole(os.Args); run != nil {
		err = run(driver.Pack(pack))
	} else if engine, ok := FindEngineAddress(os.Args[1:]); ok {
		err = Serve(pack, engine)
	} else {
		err = cli.NewRootCommand(driver.Pack(pack)).Execute()
	}
	if exit, isExit := err.(*exec.ExitError); isExit { //nolint:errorlint // Only the wrapper's child, which has printed its error, returns it bare.
		os.Exit(max(exit.ExitCode(), 1))
	} else if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", pack.Name, err)
		os.Exit(1)
	}
}

// FindEngineAddress finds the engine's address among a process's arguments, where logging flags may precede it.
// Without one, a person started the process.
func FindEngineAddress(args []string) (string, bool) {
	for _, arg := range slices.Backward(args) {
		if host, _, err := net.SplitHostPort(arg); err == nil && (host == "localhost" || net.ParseIP(host) != nil) {
			return arg, true
		}
	}
	return "", false
}

// Serve runs the pack as a plugin, on loopback, until the engine at the given address ends it or exits.
func Serve(pack Pack, engineAddress string) error {
	// The engine makes one call at a time. A second thread would only be woken for each, and compete with the engine.
	runtime.GOMAXPROCS(1)
	// With the engine gone, a write to stderr must fail instead of killing this process before it has ended its children.
	signal.Ignore(syscall.SIGPIPE)
	ctx, cancel := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer cancel()

	servePreview := func(handler driver.Session) (port int, stop func(), err error) {
		stopped := make(chan bool)
		handle, err := startServer(newService(driver.Pack(pack), analysisOnly{handler}), stopped)
		return handle.Port, func() { close(stopped) }, err
	}
	instance, err := plugin.New(driver.Pack(pack), pulumicli.FindEngine(), servePreview)
	if err != nil {
		return err
	}
	defer instance.Close()
	// In a preflight, the engine calls the pack process that started it.
	handle := rpcutil.ServeHandle{Port: instance.ParentPort}
	if handle.Port == 0 {
		if handle, err = startServer(newService(driver.Pack(pack), instance), nil); err != nil {
			return err
		}
	}
	if _, err := fmt.Println(handle.Port); err != nil {
		return err
	}
	if err := rpcutil.Healthcheck(ctx, engineAddress, healthCheckInterval, cancel); err != nil {
		return err
	}
	select {
	case err := <-handle.Done:
		return err
	case <-ctx.Done():
		return nil
	}
}

// startServer listens on loopback until stop, which may be nil, is closed.
func startServer(service *service, stop chan bool) (rpcutil.ServeHandle, error) {
	return rpcutil.ServeWithOptions(rpcutil.ServeOptions{
		Cancel: stop,
		Init: func(server *grpc.Server) error {
			pulumirpc.RegisterAnalyzerServer(server, service)
			return nil
		},
		Options: []grpc.ServerOption{
			grpc.ForceServerCodecV2(newLazyCodec()),
			// The engine makes two small calls a resource, one at a time. These save each a new stack and a bandwidth probe.
			grpc.NumStreamWorkers(1), grpc.StaticStreamWindowSize(flowControlWindow), grpc.StaticConnWindowSize(flowControlWindow),
		},
	})
}
