package differential

import (
	"context"
	"strings"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/holdfast-policy/holdfast/forecast"
)

// This file reproduces the rows of docs/limits.md in which the forecast differs from the engine's steps.
// If a test fails, update that table.

// renameMigration is a state migration that changes one URN.
type renameMigration struct {
	pulumirpc.UnimplementedCallbacksServer

	from, to string
}

func (r renameMigration) Invoke(_ context.Context, call *pulumirpc.CallbackInvokeRequest) (*pulumirpc.CallbackInvokeResponse, error) {
	var request pulumirpc.StateMigrationRequest
	if err := proto.Unmarshal(call.GetRequest(), &request); err != nil {
		return nil, err
	}
	response, err := proto.Marshal(&pulumirpc.StateMigrationResponse{
		NewState:   []byte(strings.ReplaceAll(string(request.GetOldState()), r.from, r.to)),
		Successors: map[string]string{r.from: r.to},
	})
	return &pulumirpc.CallbackInvokeResponse{Response: response}, err
}

func TestMigratedResourceIsForecastAsDeleteAndCreate(t *testing.T) {
	s, base := newStack(t, buildRecorders(t), nil), newTwoRoleProgram()
	base.findNode("first").kind, base.findNode("second").parent = findKind("test:index:Network"), "first"
	s.deployWithoutRecorders(base)

	p := base.clone()
	p.findNode("second").name = "renamed"
	from, to := base.getURN(base.findNode("second")), p.getURN(p.findNode("second"))
	address := startServer(t, func(server *grpc.Server) {
		pulumirpc.RegisterCallbacksServer(server, renameMigration{from: string(from), to: string(to)})
	})
	s.modifyRequest = func(request *pulumirpc.RegisterResourceRequest) {
		if request.GetName() == "first" {
			request.StateMigrations = []*pulumirpc.Callback{{Target: address, Token: "rename"}}
		}
	}
	result, err := s.runPreview(p, runMode{})
	require.NoError(t, err)
	assert.Equal(t, forecast.Same, result.declared[to].op)
	assert.Empty(t, result.removed)
	assert.Equal(t, forecast.Create, result.getForecastOperation("second"))
	assert.Contains(t, result.records[Eager].Removed, from)
}
