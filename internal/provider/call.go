package provider

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil/rpcerror"
	"google.golang.org/grpc/codes"

	"github.com/holdfast-policy/holdfast/forecast"
)

const maxAttempts = 2

// ErrTimeout means that the plugin did not respond.
var ErrTimeout = errors.New("provider RPC timed out")

// ErrRequestFailed is a working plugin's error for one request.
var ErrRequestFailed = errors.New("provider RPC failed")

// ReadOnlyProvider is all that a client keeps of its plugin.
type ReadOnlyProvider interface {
	GetPluginInfo(context.Context) (plugin.PluginInfo, error)
	Configure(context.Context, plugin.ConfigureRequest) (plugin.ConfigureResponse, error)
	DiffConfig(context.Context, plugin.DiffConfigRequest) (plugin.DiffConfigResponse, error)
	Diff(context.Context, plugin.DiffRequest) (plugin.DiffResponse, error)
	Read(context.Context, plugin.ReadRequest) (plugin.ReadResponse, error)
	Invoke(context.Context, plugin.InvokeRequest) (plugin.InvokeResponse, error)
	// Close ends the process.
	Close() error
}

// instance is one process of a plugin.
type instance struct {
	ctx    context.Context // The plugin client ignores each call's own context.
	cancel context.CancelFunc
	// prestarted is closed when [client.Prestart] has ended. Without that it is nil.
	prestarted   chan struct{}
	plugin       ReadOnlyProvider
	isConfigured bool
}

func (i *instance) isStarting() bool {
	select {
	case <-i.prestarted:
		return false
	default:
		return i.prestarted != nil
	}
}

type method struct {
	name           string
	skipsConfigure bool
	// isIsolated keeps the method's failure from failing later requests.
	isIsolated bool
}

// callWithRetry sends a request, and sends it once more if that fails. It restarts a plugin that is not working.
func callWithRetry[T any](c *client, m method, send func(*instance) (T, error)) (response T, err error) {
	if c.permanentErr != nil {
		return response, c.permanentErr
	}
	c.pool.reservePlugin(c)
	for range maxAttempts {
		startTime := time.Now()
		response, err = callWithTimeout(c, m, send)
		c.pool.Log.Debug("called provider", "provider", c.spec.URN, "method", m.name, "duration", time.Since(startTime), "ok", err == nil)
		if err == nil || c.pool.ctx.Err() != nil {
			return response, err
		}
		if !errors.Is(err, ErrRequestFailed) {
			c.running.cancel()
			c.running = nil
		}
	}
	if c.running == nil && !m.isIsolated {
		c.permanentErr = err
	}
	return response, err
}

func callWithTimeout[T any](c *client, m method, send func(*instance) (T, error)) (T, error) {
	type result struct {
		response T
		err      error
	}
	done := make(chan result, 1)
	go func(i *instance) {
		var r result
		defer func() { done <- r }()
		defer recoverViolation(&r.err)
		if i.isStarting() {
			<-i.prestarted
		}
		if r.err = c.prepareInstance(i, m); r.err != nil {
			return
		}
		if r.response, r.err = send(i); r.err != nil && !isUnavailable(r.err) {
			r.err = forecast.OutputError{Err: ErrRequestFailed, Output: r.err.Error()}
		}
	}(c.getInstance())

	var zero T
	select {
	case r := <-done:
		return r.response, r.err
	case <-time.After(c.pool.Timeout):
		return zero, fmt.Errorf("%w after %s", ErrTimeout, c.pool.Timeout)
	case <-c.pool.ctx.Done():
		return zero, c.pool.ctx.Err()
	}
}

// recoverViolation must be deferred. The plugin client asserts on responses that violate the protocol.
func recoverViolation(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("it violated the protocol: %v", cause)
	}
}

func (c *client) getInstance() *instance {
	if c.running == nil {
		ctx, cancel := context.WithCancel(c.pool.ctx) // Cancelled on failure, or with the pool.
		c.running = &instance{ctx: ctx, cancel: cancel}
	}
	return c.running
}

// Prestart ends no other plugin. After a failure, the first request starts or configures the plugin again.
func (c *client) Prestart() {
	if c.running != nil || c.permanentErr != nil || len(c.pool.running) >= maxRunningCount {
		return
	}
	c.pool.reservePlugin(c)
	c.pool.Log.Debug("starting provider early", "provider", c.spec.URN)
	i := c.getInstance()
	i.prestarted = make(chan struct{})
	go func() {
		defer close(i.prestarted)
		defer recoverViolation(new(error))
		_ = c.prepareInstance(i, method{})
	}()
}

// stopPlugin ends an idle plugin.
func (c *client) stopPlugin() {
	if c.running == nil {
		return
	}
	// What remains of a plugin ends with the pack, as does one that is still starting.
	if !c.running.isStarting() && c.running.plugin != nil {
		_ = c.running.plugin.Close()
	}
	c.running.cancel()
	c.running = nil
}

func isUnavailable(err error) bool {
	if rpcErr, ok := errors.AsType[*rpcerror.Error](err); ok {
		return rpcErr.Code() == codes.Unavailable
	}
	rpcErr, ok := rpcerror.FromError(err)
	return ok && rpcErr.Code() == codes.Unavailable
}

func (c *client) prepareInstance(i *instance, m method) error {
	if i.plugin == nil {
		var err error
		if i.plugin, err = c.pool.startPlugin(i.ctx, c.spec); err != nil {
			return err
		}
	}
	if m.skipsConfigure || i.isConfigured {
		return nil
	}
	urn := c.spec.URN
	_, err := i.plugin.Configure(i.ctx, plugin.ConfigureRequest{
		URN: &urn, Name: new(urn.Name()), Type: new(urn.Type()), ID: &c.spec.ID, Inputs: forecast.GetConfig(c.spec.Inputs),
	})
	i.isConfigured = err == nil
	return err
}
