package proxy

import (
	"context"
	"math"
	"sync"
	"sync/atomic"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"
)

// stopMessage is the error of a program whose last check did not pass.
const stopMessage = "Holdfast stopped the update before its deletions"

// Program is a pack's part of the proxy. It serves the Run call of one update.
type Program struct {
	pulumirpc.UnimplementedLanguageRuntimeServer
	Registrations

	// CheckDeletions is called once, when the program has ended without an error. It can have the engine call Analyze.
	CheckDeletions func(registerComponent func(typ, name string)) (isAllowed bool)

	isRunning atomic.Bool
}

// Join adds the pack to the route of the next update's Run call.
func (p *Program) Join(ctx context.Context, language Language) error {
	listener, err := Listen(ctx)
	if err != nil {
		return err
	}
	server := grpc.NewServer(grpc.MaxRecvMsgSize(math.MaxInt32))
	pulumirpc.RegisterLanguageRuntimeServer(server, p)
	go func() { _ = server.Serve(listener) }() // If it fails, so does Run.
	return language.addPack(listener.Addr().String())
}

// HasStarted reports whether Run has been called.
func (p *Program) HasStarted() bool { return p.isRunning.Load() }

// Run runs the program against a proxy of the engine's resource monitor.
func (p *Program) Run(ctx context.Context, request *pulumirpc.RunRequest) (*pulumirpc.RunResponse, error) {
	p.isRunning.Store(true)
	monitor, err := dial(request.GetMonitorAddress())
	if err != nil {
		return nil, err
	}
	defer monitor.Close()
	listener, err := Listen(ctx)
	if err != nil {
		return nil, err
	}
	client := pulumirpc.NewResourceMonitorClient(monitor)
	isAllowed := sync.OnceValue(func() bool {
		return p.CheckDeletions(func(typ, name string) {
			_, _ = client.RegisterResource(ctx, &pulumirpc.RegisterResourceRequest{Type: typ, Name: name}) // It is meant to fail.
		})
	})
	interceptors := p.buildInterceptors(monitor)
	interceptors[pulumirpc.ResourceMonitor_SignalAndWaitForShutdown_FullMethodName] = func(ctx context.Context, request *rawMessage) (proto.Message, error) {
		// Without the signal the engine waits for the result of Run, so no SDK has to handle an error.
		if !isAllowed() {
			return &rawMessage{}, nil
		}
		return client.SignalAndWaitForShutdown(ctx, request)
	}
	server := newServer(monitor, interceptors)
	go func() { _ = server.Serve(listener) }() // If it fails, so does the program.
	defer server.Stop()

	request.MonitorAddress = listener.Addr().String()
	response, err := callRun(ctx, metadata.ValueFromIncomingContext(ctx, routeKey), request)
	if err == nil && response.GetError() == "" && !response.GetBail() && !isAllowed() {
		response.Error = stopMessage
	}
	return response, err
}
