// Command faultyprovider is a resource plugin that accepts any configuration and then fails every Diff,
// DiffConfig and Invoke in the mode given by its argument: crash, hang or leak.
package main

import (
	"context"
	"fmt"
	"log"
	"net"
	"os"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/emptypb"
)

var failures = map[string]func(fmt.Stringer) error{
	"crash": func(fmt.Stringer) error { panic("the provider crashed") },
	// It ignores cancellation, as a provider that is blocked in a cloud API call would.
	"hang": func(fmt.Stringer) error { select {} },
	"leak": func(request fmt.Stringer) error {
		return status.Errorf(codes.Unknown, "cannot diff %v", request)
	},
}

func main() {
	if len(os.Args) < 2 || failures[os.Args[1]] == nil {
		log.Fatal("usage: faultyprovider crash|hang|leak")
	}
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	server := grpc.NewServer()
	pulumirpc.RegisterResourceProviderServer(server, provider{fail: failures[os.Args[1]]})
	fmt.Println(listener.Addr().(*net.TCPAddr).Port)
	log.Fatal(server.Serve(listener))
}

type provider struct {
	pulumirpc.UnimplementedResourceProviderServer

	fail func(fmt.Stringer) error
}

func (provider) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{}, nil
}

func (provider) CheckConfig(_ context.Context, request *pulumirpc.CheckRequest) (*pulumirpc.CheckResponse, error) {
	return &pulumirpc.CheckResponse{Inputs: request.GetNews()}, nil
}

func (provider) Configure(context.Context, *pulumirpc.ConfigureRequest) (*pulumirpc.ConfigureResponse, error) {
	return &pulumirpc.ConfigureResponse{AcceptSecrets: true, SupportsPreview: true}, nil
}

func (p provider) DiffConfig(_ context.Context, request *pulumirpc.DiffRequest) (*pulumirpc.DiffResponse, error) {
	return nil, p.fail(request)
}

func (p provider) Diff(_ context.Context, request *pulumirpc.DiffRequest) (*pulumirpc.DiffResponse, error) {
	return nil, p.fail(request)
}

func (p provider) Invoke(_ context.Context, request *pulumirpc.InvokeRequest) (*pulumirpc.InvokeResponse, error) {
	return nil, p.fail(request)
}
