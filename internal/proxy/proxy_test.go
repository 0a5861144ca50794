package proxy

import (
	"context"
	"errors"
	"net"
	"path/filepath"
	"sync"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/tempdir"
)

const (
	parentURN resource.URN = "urn:pulumi:dev::test::acme:index:Store::store"
	childURN  resource.URN = "urn:pulumi:dev::test::acme:index:Store$acme:index:Disk::disk"
)

// fakeEngine is both the resource monitor and the language host, whose program is a function.
type fakeEngine struct {
	pulumirpc.UnimplementedResourceMonitorServer
	program func(context.Context, pulumirpc.ResourceMonitorClient) error

	mu    sync.Mutex
	calls []string
}

func (e *fakeEngine) recordCall(name string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.calls = append(e.calls, name)
}

func (e *fakeEngine) RegisterResource(_ context.Context, request *pulumirpc.RegisterResourceRequest) (*pulumirpc.RegisterResourceResponse, error) {
	e.recordCall(request.GetName())
	return &pulumirpc.RegisterResourceResponse{Urn: request.GetName(), Object: request.GetObject()}, nil
}

func (e *fakeEngine) SignalAndWaitForShutdown(context.Context, *rawMessage) (*rawMessage, error) {
	e.recordCall("signal")
	return &rawMessage{}, nil
}

type fakeHost struct {
	pulumirpc.UnimplementedLanguageRuntimeServer
	*fakeEngine
}

func (h fakeHost) Run(ctx context.Context, request *pulumirpc.RunRequest) (*pulumirpc.RunResponse, error) {
	monitor, err := dial(request.GetMonitorAddress())
	if err != nil {
		return nil, err
	}
	defer monitor.Close()
	if h.program(ctx, pulumirpc.NewResourceMonitorClient(monitor)) != nil {
		return &pulumirpc.RunResponse{Error: "program failed"}, nil // A host reports it in its response.
	}
	return &pulumirpc.RunResponse{}, nil
}

func (fakeHost) RunPlugin(_ *pulumirpc.RunPluginRequest, stream grpc.ServerStreamingServer[pulumirpc.RunPluginResponse]) error {
	for _, value := range metadata.ValueFromIncomingContext(stream.Context(), "trace") {
		if err := stream.Send(&pulumirpc.RunPluginResponse{Output: &pulumirpc.RunPluginResponse_Stdout{Stdout: []byte(value)}}); err != nil {
			return err
		}
	}
	return status.Error(codes.NotFound, "no plugin")
}

func listen(t *testing.T) net.Listener {
	t.Helper()
	listener, err := Listen(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

// startProxy returns the proxy, a client of it, and the monitor's address.
func (e *fakeEngine) startProxy(t *testing.T) (Language, pulumirpc.LanguageRuntimeClient, string) {
	t.Helper()
	server, target, front := grpc.NewServer(), listen(t), listen(t)
	pulumirpc.RegisterResourceMonitorServer(server, e)
	pulumirpc.RegisterLanguageRuntimeServer(server, fakeHost{fakeEngine: e})
	language := Language{tempdir.OpenShared(filepath.Join(t.TempDir(), "shared"))}
	require.NoError(t, language.Announce())
	go func() { _ = server.Serve(target) }()
	go func() { _ = language.Serve(front, target.Addr().String()) }()
	connection, err := dial(front.Addr().String())
	require.NoError(t, err)
	t.Cleanup(func() { _ = connection.Close() })
	return language, pulumirpc.NewLanguageRuntimeClient(connection), target.Addr().String()
}

func TestTheEngineHearsOfTheProgramsEndOnlyAfterTheCheck(t *testing.T) {
	for name, test := range map[string]struct {
		sendsSignal, fails, isAllowed, isPreview bool
		expectedCalls                            []string
		expectedError                            string
	}{
		"allowed":                  {sendsSignal: true, isAllowed: true, expectedCalls: []string{"check", "signal"}},
		"blocked":                  {sendsSignal: true, expectedCalls: []string{"check", "findings"}, expectedError: stopMessage},
		"blocked without a signal": {expectedCalls: []string{"check", "findings"}, expectedError: stopMessage},
		"a failed program":         {fails: true, expectedError: "program failed"},
		"a preview":                {sendsSignal: true, isPreview: true, expectedCalls: []string{"signal"}},
	} {
		t.Run(name, func(t *testing.T) {
			engine := &fakeEngine{program: func(ctx context.Context, monitor pulumirpc.ResourceMonitorClient) (err error) {
				if test.sendsSignal {
					_, err = monitor.SignalAndWaitForShutdown(ctx, &rawMessage{})
				} else if test.fails {
					err = errors.New("no quota")
				}
				return err
			}}
			language, client, monitor := engine.startProxy(t)
			program := &Program{CheckDeletions: func(registerComponent func(typ, name string)) bool {
				if engine.recordCall("check"); !test.isAllowed {
					registerComponent("test:index:Findings", "findings")
				}
				return test.isAllowed
			}}
			require.NoError(t, program.Join(t.Context(), language))
			response, err := client.Run(t.Context(), &pulumirpc.RunRequest{MonitorAddress: monitor, DryRun: test.isPreview})
			require.NoError(t, err)
			assert.Equal(t, test.expectedError, response.GetError())
			assert.Equal(t, test.expectedCalls, engine.calls)
		})
	}
}

func TestRunFailsIfAPackOrTheDirectoryIsGone(t *testing.T) {
	language, client, monitor := new(fakeEngine).startProxy(t)
	closed := listen(t)
	require.NoError(t, errors.Join(language.addPack(closed.Addr().String()), closed.Close()))
	_, err := client.Run(t.Context(), &pulumirpc.RunRequest{MonitorAddress: monitor})
	assert.Equal(t, codes.Unavailable, status.Code(err))
	language.Directory.Close()
	_, err = client.Run(t.Context(), &pulumirpc.RunRequest{MonitorAddress: monitor})
	require.ErrorContains(t, err, "cannot find the policy packs")
}

func TestAStreamIsForwardedWithItsMetadataAndStatus(t *testing.T) {
	_, client, _ := new(fakeEngine).startProxy(t)
	stream, err := client.RunPlugin(metadata.AppendToOutgoingContext(t.Context(), "trace", "a", "trace", "b"), &pulumirpc.RunPluginRequest{})
	require.NoError(t, err)
	for _, expected := range []string{"a", "b"} {
		response, err := stream.Recv()
		require.NoError(t, err)
		assert.Equal(t, expected, string(response.GetStdout()))
	}
	_, err = stream.Recv()
	assert.Equal(t, codes.NotFound, status.Code(err))
}

func TestRegistrationsHaveTheOptionsThatAChildInherits(t *testing.T) {
	inputs := &structpb.Struct{Fields: map[string]*structpb.Value{"size": structpb.NewStringValue(string(make([]byte, 1<<20)))}}
	engine := &fakeEngine{program: func(ctx context.Context, monitor pulumirpc.ResourceMonitorClient) error {
		for _, request := range []*pulumirpc.RegisterResourceRequest{
			{Type: "acme:index:Store", Name: "store", DeletedWith: "owner", RetainOnDelete: new(true)},
			{Type: "acme:index:Disk", Name: "disk", Parent: string(parentURN), Object: inputs, ReplacementTrigger: structpb.NewStringValue("v1")},
			{Type: "acme:index:Disk", Name: "transformed", Transforms: []*pulumirpc.Callback{{}}},
		} {
			response, err := monitor.RegisterResource(ctx, request)
			if err != nil {
				return err
			}
			assert.Len(t, response.GetObject().GetFields(), len(request.GetObject().GetFields()))
		}
		return nil
	}}
	language, client, monitor := engine.startProxy(t)
	program := &Program{CheckDeletions: func(func(typ, name string)) bool { return true }}
	require.NoError(t, program.Join(t.Context(), language))
	response, err := client.Run(t.Context(), &pulumirpc.RunRequest{MonitorAddress: monitor})
	require.NoError(t, err)
	require.Empty(t, response.GetError())

	expected := forecast.HiddenOptions{DeletedWith: "owner", RetainOnDelete: true, ReplacementTrigger: property.New("v1")}
	options := program.FindOptions(childURN)
	options.ReplaceWith = nil
	assert.Equal(t, expected, *options)
	assert.True(t, program.FindOptions("urn:pulumi:dev::test::acme:index:Disk::transformed").IsPartial)
	assert.Nil(t, program.FindOptions(childURN+"2"))
	assert.Equal(t, []resource.URN{"store", "disk", "transformed"}, program.ListURNs())
}
