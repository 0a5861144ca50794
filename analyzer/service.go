package analyzer

import (
	"context"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/internal/terminal"
)

// handler receives the engine's calls, decoded and one at a time. Only Close can overlap another call.
type handler interface {
	driver.Session
	SetPackDirectory(string)
	ConfigureStack(stack config.Stack, mode forecast.Mode, stackConfig property.Map)
	Configure(context.Context, map[string]config.Entry) error
	Close()
}

// analysisOnly is the handler for the engine of a child preview. The run that started it is configured already.
type analysisOnly struct{ driver.Session }

func (analysisOnly) SetPackDirectory(string)                                  {}
func (analysisOnly) ConfigureStack(config.Stack, forecast.Mode, property.Map) {}
func (analysisOnly) Configure(context.Context, map[string]config.Entry) error { return nil }
func (analysisOnly) Close()                                                   {}

// service is the gRPC Analyzer.
type service struct {
	pulumirpc.UnimplementedAnalyzerServer

	pack    driver.Pack
	handler handler

	mu sync.Mutex
	// unstripped holds each resource's inputs from its Remediate call to its Analyze call.
	unstripped map[string][]byte
}

func newService(pack driver.Pack, handler handler) *service {
	return &service{pack: pack, handler: handler, unstripped: map[string][]byte{}}
}

func (s *service) Handshake(_ context.Context, request *pulumirpc.AnalyzerHandshakeRequest) (*pulumirpc.AnalyzerHandshakeResponse, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.handler.SetPackDirectory(request.GetRootDirectory())
	return &pulumirpc.AnalyzerHandshakeResponse{}, nil
}

func (s *service) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{Version: s.pack.Version}, nil
}

func (s *service) GetAnalyzerInfo(context.Context, *emptypb.Empty) (*pulumirpc.AnalyzerInfo, error) {
	return encodeInfo(s.pack)
}

// ConfigureStack is not called for an audit or for publishing, except by the Node language host, with no stack.
func (s *service) ConfigureStack(
	_ context.Context, request *pulumirpc.AnalyzerStackConfigureRequest,
) (*pulumirpc.AnalyzerStackConfigureResponse, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if request.GetStack() != "" {
		mode := forecast.Deploy
		if request.GetDryRun() {
			mode = forecast.Preview
		}
		s.handler.ConfigureStack(config.Stack{
			Organization: request.GetOrganization(), Project: request.GetProject(), Name: request.GetStack(), Tags: request.GetTags(),
		}, mode, decodeStackConfig(request))
	}
	return &pulumirpc.AnalyzerStackConfigureResponse{}, nil
}

func (s *service) Configure(ctx context.Context, request *pulumirpc.ConfigureAnalyzerRequest) (*emptypb.Empty, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.handler.Configure(ctx, decodeConfig(request.GetPolicyConfig())); err != nil {
		return nil, status.Error(codes.InvalidArgument, terminal.Escape(err.Error()))
	}
	return &emptypb.Empty{}, nil
}

// Remediate changes nothing. It is the only call that has the inputs with their internal keys.
func (s *service) Remediate(_ context.Context, request *pulumirpc.AnalyzeRequest) (*pulumirpc.RemediateResponse, error) {
	if encoded := getEncodedProperties(request); mayContainInternalKeys(encoded) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.unstripped[request.GetUrn()] = encoded
	}
	return &pulumirpc.RemediateResponse{}, nil
}

func (s *service) Analyze(_ context.Context, request *pulumirpc.AnalyzeRequest) (*pulumirpc.AnalyzeResponse, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	declaration := decodeDeclaration(request, s.unstripped[request.GetUrn()])
	delete(s.unstripped, request.GetUrn())
	if !declaration.URN.IsValid() {
		return nil, status.Errorf(codes.InvalidArgument, "invalid URN %q", declaration.URN)
	}
	return encodeResponse(s.pack, s.handler.Analyze(declaration)), nil
}

func (s *service) AnalyzeStack(_ context.Context, request *pulumirpc.AnalyzeStackRequest) (*pulumirpc.AnalyzeResponse, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	resources := make([]forecast.FinalResource, len(request.GetResources()))
	for i, encoded := range request.GetResources() {
		if resources[i] = decodeFinalResource(encoded); !resources[i].URN.IsValid() {
			return nil, status.Errorf(codes.InvalidArgument, "invalid URN %q", resources[i].URN)
		}
	}
	return encodeResponse(s.pack, s.handler.AnalyzeStack(resources)), nil
}

// Cancel does not wait for mu, which a blocked call may hold.
func (s *service) Cancel(context.Context, *emptypb.Empty) (*emptypb.Empty, error) {
	s.handler.Close()
	return &emptypb.Empty{}, nil
}
