package provider_test

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/blang/semver"
	"github.com/hashicorp/go-hclog"
	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/provider"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

const requestTimeout = time.Minute

var (
	testSpec    = forecast.ProviderSpec{URN: "urn:pulumi:dev::project::pulumi:providers:test::default", ID: "id"}
	diffRequest = forecast.DiffRequest{URN: "urn:pulumi:dev::project::test:index:Resource::db", ID: "db-id"}
	readRequest = forecast.ReadRequest{URN: diffRequest.URN, ID: diffRequest.ID}
)

// behavior is a plugin's reaction to one call.
type behavior func(context.Context) error

func returnError(err error) behavior { return func(context.Context) error { return err } }

func blockUntilCancelled(ctx context.Context) error {
	<-ctx.Done()
	return ctx.Err()
}

// fakePlugin is both the launcher and every instance that it starts.
type fakePlugin struct {
	// script holds the behaviors of each method's first calls. Later calls succeed.
	script map[string][]behavior
	diff   plugin.DiffResult
	read   plugin.ReadResponse
	invoke plugin.InvokeResponse
	info   *workspace.PluginInfo

	mu       sync.Mutex
	calls    []string
	requests map[string]any
	contexts []context.Context
}

func (p *fakePlugin) handleCall(ctx context.Context, method string, request any) error {
	p.mu.Lock()
	p.calls, p.requests[method] = append(p.calls, method), request
	if method == "Start" {
		p.contexts = append(p.contexts, ctx)
	}
	next := returnError(nil)
	if script := p.script[method]; len(script) > 0 {
		next, p.script[method] = script[0], script[1:]
	}
	p.mu.Unlock()
	return next(ctx)
}

func (p *fakePlugin) LocatePlugin(ctx context.Context, _ forecast.ProviderSpec) (*workspace.PluginInfo, error) {
	return p.info, p.handleCall(ctx, "Locate", nil)
}

func (p *fakePlugin) StartPlugin(ctx context.Context, _ forecast.ProviderSpec, directory string) (provider.ReadOnlyProvider, error) {
	if err := p.handleCall(ctx, "Start", directory); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *fakePlugin) Configure(ctx context.Context, request plugin.ConfigureRequest) (plugin.ConfigureResponse, error) {
	return plugin.ConfigureResponse{}, p.handleCall(ctx, "Configure", request)
}

func (p *fakePlugin) DiffConfig(ctx context.Context, request plugin.DiffConfigRequest) (plugin.DiffConfigResponse, error) {
	return p.diff, p.handleCall(ctx, "DiffConfig", request)
}

func (p *fakePlugin) Diff(ctx context.Context, request plugin.DiffRequest) (plugin.DiffResponse, error) {
	return p.diff, p.handleCall(ctx, "Diff", request)
}

func (p *fakePlugin) Read(ctx context.Context, request plugin.ReadRequest) (plugin.ReadResponse, error) {
	return p.read, p.handleCall(ctx, "Read", request)
}

func (p *fakePlugin) GetPluginInfo(context.Context) (plugin.PluginInfo, error) {
	return plugin.PluginInfo{Version: new(semver.MustParse("9.9.9"))}, nil
}

func (p *fakePlugin) Close() error { return p.handleCall(context.Background(), "Close", nil) }

func (p *fakePlugin) newPool(ctx context.Context) *provider.Pool {
	p.requests = map[string]any{}
	return provider.NewPool(ctx, provider.PoolOptions{
		Plugins: p, Timeout: requestTimeout, Log: hclog.NewNullLogger(),
		GetTempDirectory: func() (string, error) { return "private", nil },
	})
}

func parseProperties(t *testing.T, text string) property.Map {
	t.Helper()
	values, err := ruletest.ParseProperties(text)
	require.NoError(t, err)
	return values
}

func (p *fakePlugin) Invoke(ctx context.Context, request plugin.InvokeRequest) (plugin.InvokeResponse, error) {
	return p.invoke, p.handleCall(ctx, "Invoke", request)
}
