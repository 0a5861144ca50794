// Package provider starts a second instance of each provider plugin, and sends it read-only requests.
// Nothing here can create, update or delete a resource.
package provider

import (
	"context"
	"reflect"
	"slices"
	"sync/atomic"
	"time"

	"github.com/hashicorp/go-hclog"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"github.com/holdfast-policy/holdfast/forecast"
)

const (
	launchGracePeriod = 2 * time.Second
	// maxRunningCount limits memory. A plugin that was ended to keep it is started again on demand.
	maxRunningCount = 4
)

// Plugins is the part of [Launcher] that a pool needs.
type Plugins interface {
	LocatePlugin(context.Context, forecast.ProviderSpec) (*workspace.PluginInfo, error)
	StartPlugin(ctx context.Context, spec forecast.ProviderSpec, tempDirectory string) (ReadOnlyProvider, error)
}

// PoolOptions configure a [Pool].
type PoolOptions struct {
	Plugins Plugins
	// Timeout limits each attempt of each request.
	Timeout time.Duration
	Log     hclog.Logger
	// GetTempDirectory returns the plugins' private temporary directory. The Kubernetes provider leaves its kubeconfig there.
	GetTempDirectory func() (string, error)
	// OnLaunch, if set, is called after each attempt to start a plugin.
	OnLaunch func()
}

// Pool owns the clients of one process. It implements [forecast.Providers]. Only Close is safe for concurrent use.
type Pool struct {
	PoolOptions
	ctx         context.Context // Plugins take their lifetime from a context.
	launchCount atomic.Int32

	clients map[tokens.Type][]*client
	// running are the clients that may have a plugin, the least recently used first.
	running []*client
}

// NewPool returns a pool that starts plugins until ctx is cancelled.
func NewPool(ctx context.Context, options PoolOptions) *Pool {
	return &Pool{PoolOptions: options, ctx: ctx, clients: map[tokens.Type][]*client{}}
}

// GetClient implements [forecast.Providers].
func (p *Pool) GetClient(spec forecast.ProviderSpec) forecast.Client { return p.findClient(spec) }

// findClient shares one client between the providers of a package that are configured alike.
func (p *Pool) findClient(spec forecast.ProviderSpec) *client {
	clients := p.clients[spec.URN.Type()]
	if index := slices.IndexFunc(clients, func(c *client) bool {
		return c.spec.Inputs.Equals(spec.Inputs) && reflect.DeepEqual(c.spec.Extensions, spec.Extensions)
	}); index >= 0 {
		return clients[index]
	}
	created := newClient(p, spec)
	p.clients[spec.URN.Type()] = append(clients, created)
	return created
}

// reservePlugin marks the client as the most recently used, and ends another's plugin if too many would run.
func (p *Pool) reservePlugin(c *client) {
	p.running = append(slices.DeleteFunc(p.running, func(other *client) bool { return other == c }), c)
	if len(p.running) > maxRunningCount {
		p.running[0].stopPlugin()
		p.running = p.running[1:]
	}
}

func (p *Pool) startPlugin(ctx context.Context, spec forecast.ProviderSpec) (ReadOnlyProvider, error) {
	p.launchCount.Add(1)
	defer p.launchCount.Add(-1)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	directory, err := p.GetTempDirectory()
	if err != nil {
		return nil, err
	}
	if p.OnLaunch != nil {
		defer p.OnLaunch()
	}
	return p.Plugins.StartPlugin(ctx, spec, directory)
}

// Close calls killProcesses until no plugin can still start. The pool's context must have been cancelled.
func (p *Pool) Close(killProcesses func()) {
	for deadline := time.Now().Add(launchGracePeriod); p.launchCount.Load() > 0 && time.Now().Before(deadline); {
		killProcesses()
		time.Sleep(launchGracePeriod / 100)
	}
	killProcesses()
}
