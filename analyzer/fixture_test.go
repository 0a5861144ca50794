package analyzer

import (
	"context"
	"fmt"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/rules"
)

const (
	resourceURN = "urn:pulumi:dev::project::test:index:Resource::db"
	otherURN    = "urn:pulumi:dev::project::test:index:Resource::other"
	providerURN = "urn:pulumi:dev::project::pulumi:providers:test::default"
)

var (
	resourceRule = &rules.Rule{
		Name: "resource-rule", Summary: "Summary.", Fix: "Fix.", Level: apitype.Mandatory, Severity: apitype.PolicySeverityHigh,
		Options:  []rules.Option{rules.NewOption[int]("max", `{"type": "integer"}`, "The limit.")},
		Resource: func(*rules.Pass, *forecast.Change) {},
	}
	stackRule = &rules.Rule{Name: "stack-rule", Level: apitype.Disabled, Stack: func(*rules.Pass) {}}
	testPack  = driver.Pack{Name: "pack", Version: "1.2.3", Rules: []*rules.Rule{resourceRule, stackRule}}
)

// fakeHandler records the arguments of its last calls. Methods that no test calls are left to the nil interface.
type fakeHandler struct {
	handler

	response     driver.Response
	configureErr error

	stack         config.Stack
	mode          forecast.Mode
	stackConfig   property.Map
	packDirectory string
	entries       map[string]config.Entry
	declarations  []forecast.Declaration
	resources     []forecast.FinalResource
}

func (h *fakeHandler) SetPackDirectory(directory string) { h.packDirectory = directory }

func (h *fakeHandler) ConfigureStack(stack config.Stack, mode forecast.Mode, stackConfig property.Map) {
	h.stack, h.mode, h.stackConfig = stack, mode, stackConfig
}

func (h *fakeHandler) Configure(_ context.Context, entries map[string]config.Entry) error {
	h.entries = entries
	return h.configureErr
}

func (h *fakeHandler) Analyze(declaration forecast.Declaration) driver.Response {
	h.declarations = append(h.declarations, declaration)
	return h.response
}

func (h *fakeHandler) AnalyzeStack(resources []forecast.FinalResource) driver.Response {
	h.resources = resources
	return h.response
}

// connectClient serves the handler on loopback until the test ends.
func connectClient(t *testing.T, h handler) pulumirpc.AnalyzerClient {
	t.Helper()
	stop := make(chan bool)
	server, err := startServer(newService(testPack, h), stop)
	require.NoError(t, err)
	connection, err := grpc.NewClient(fmt.Sprint("127.0.0.1:", server.Port), grpc.WithTransportCredentials(insecure.NewCredentials()))
	require.NoError(t, err)
	t.Cleanup(func() {
		require.NoError(t, connection.Close())
		close(stop)
		require.NoError(t, <-server.Done)
	})
	return pulumirpc.NewAnalyzerClient(connection)
}

func parseStruct(t *testing.T, text string) *structpb.Struct {
	t.Helper()
	var parsed structpb.Struct
	require.NoError(t, protojson.Unmarshal([]byte(text), &parsed))
	return &parsed
}
