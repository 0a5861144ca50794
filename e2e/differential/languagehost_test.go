package differential

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/types/known/emptypb"
)

// A languageHost runs a program by calling the resource monitor, as an SDK would.
type languageHost struct {
	pulumirpc.UnimplementedLanguageRuntimeServer

	run func(ctx context.Context, monitor pulumirpc.ResourceMonitorClient, isDryRun bool) error
}

// startServer starts a gRPC server that stops when the test ends, and returns its address.
func startServer(t *testing.T, register func(*grpc.Server)) string {
	t.Helper()
	stop := make(chan bool)
	handle, err := rpcutil.ServeWithOptions(rpcutil.ServeOptions{Cancel: stop, Init: func(server *grpc.Server) error {
		register(server)
		return nil
	}})
	require.NoError(t, err)
	t.Cleanup(func() { close(stop) })
	return fmt.Sprintf("127.0.0.1:%d", handle.Port)
}

func (languageHost) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{Version: "1.0.0"}, nil
}

func (languageHost) GetRequiredPackages(context.Context, *pulumirpc.GetRequiredPackagesRequest) (*pulumirpc.GetRequiredPackagesResponse, error) {
	return &pulumirpc.GetRequiredPackagesResponse{}, nil
}

func (h languageHost) Run(ctx context.Context, request *pulumirpc.RunRequest) (*pulumirpc.RunResponse, error) {
	connection, err := grpc.NewClient(request.GetMonitorAddress(), grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		return nil, err
	}
	defer connection.Close()
	return &pulumirpc.RunResponse{}, h.run(ctx, pulumirpc.NewResourceMonitorClient(connection), request.GetDryRun())
}

func runConcurrently[T any](elements []T, action func(T) error) error {
	errs := make([]error, len(elements))
	var group sync.WaitGroup
	for i, element := range elements {
		group.Go(func() { errs[i] = action(element) })
	}
	group.Wait()
	return errors.Join(errs...)
}
