package proxy

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"

	"github.com/holdfast-policy/holdfast/internal/tempdir"
)

// The files through which a language proxy and the packs of its engine find each other.
const (
	proxyFilePrefix = "proxy-"
	packFilePrefix  = "last-check-"
)

// routeKey is the metadata that lists the addresses which a Run call has yet to visit. The last is the language host's.
const routeKey = "holdfast-route"

// Language is the proxy of a language host.
type Language struct{ Directory *tempdir.Shared }

// Announce tells the packs of this proxy, until the directory is closed. It must precede the engine's first call.
func (l Language) Announce() error {
	return l.Directory.WriteFile(fmt.Sprint(proxyFilePrefix, os.Getpid()), nil)
}

// IsAnnounced reports whether the engine's language host is behind a proxy.
func (l Language) IsAnnounced() bool { return len(l.Directory.ReadFiles(proxyFilePrefix)) > 0 }

// addPack leaves its file also if the pack dies, so that Run then fails.
func (l Language) addPack(address string) error {
	return l.Directory.WritePersistentFile(fmt.Sprint(packFilePrefix, os.Getpid()), []byte(address))
}

// Serve forwards the engine's calls to the language host at hostAddress. It returns only with an error.
func (l Language) Serve(listener net.Listener, hostAddress string) error {
	host, err := dial(hostAddress)
	if err != nil {
		return err
	}
	defer host.Close()
	return newServer(host, map[string]interceptor{
		pulumirpc.LanguageRuntime_Run_FullMethodName: func(ctx context.Context, raw *rawMessage) (proto.Message, error) {
			var request pulumirpc.RunRequest
			err := proto.Unmarshal(getBytes(raw), &request)
			var route []string
			if err == nil && !request.GetDryRun() {
				route, err = l.Directory.ReadAndRemoveFiles(packFilePrefix)
			}
			if err != nil {
				return nil, fmt.Errorf("the Holdfast proxy cannot find the policy packs: %w", err)
			}
			return callRun(ctx, append(route, hostAddress), &request)
		},
	}).Serve(listener)
}

// callRun sends the request to the first address of the route.
func callRun(ctx context.Context, route []string, request *pulumirpc.RunRequest) (*pulumirpc.RunResponse, error) {
	if len(route) == 0 {
		return nil, errors.New("the Run call has no route")
	}
	next, err := dial(route[0])
	if err != nil {
		return nil, err
	}
	defer next.Close()
	headers, _ := metadata.FromIncomingContext(ctx)
	headers.Delete(routeKey)
	headers.Append(routeKey, route[1:]...)
	return pulumirpc.NewLanguageRuntimeClient(next).Run(metadata.NewOutgoingContext(ctx, headers), request)
}
