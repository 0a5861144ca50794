package provider

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
)

// client is a second instance of one provider. Its plugin starts with the first request.
type client struct {
	pool        *Pool
	spec        forecast.ProviderSpec
	findVersion func() (semver.Version, bool)

	running *instance
	// permanentErr saves later requests the wait for a plugin that failed twice.
	permanentErr error
}

func newClient(pool *Pool, spec forecast.ProviderSpec) *client {
	c := &client{pool: pool, spec: spec}
	c.findVersion = sync.OnceValues(c.readVersion)
	return c
}

// readVersion asks the plugin itself only if its location has no version, as one on PATH has not.
func (c *client) readVersion() (semver.Version, bool) {
	located, err := c.pool.Plugins.LocatePlugin(c.pool.ctx, c.spec)
	if err != nil {
		return semver.Version{}, false
	}
	version := located.Version
	if version == nil {
		version, _ = callWithRetry(c, method{name: "GetPluginInfo", skipsConfigure: true, isIsolated: true}, func(i *instance) (*semver.Version, error) {
			info, err := i.plugin.GetPluginInfo(i.ctx)
			return info.Version, err
		})
	}
	if version == nil {
		return semver.Version{}, false
	}
	return *version, true
}

func (c *client) FindVersion() (semver.Version, bool) { return c.findVersion() }

func (c *client) callDiff(m method, request forecast.DiffRequest, send func(*instance) (forecast.DiffResult, error)) (forecast.DiffResult, error) {
	result, err := callWithRetry(c, m, send)
	return result, c.redactError(err, request.OldInputs, request.OldOutputs, request.NewInputs)
}

func (c *client) Diff(request forecast.DiffRequest) (forecast.DiffResult, error) {
	return c.callDiff(method{name: "Diff"}, request, func(i *instance) (forecast.DiffResult, error) {
		return convertDiff(i.plugin.Diff(i.ctx, plugin.DiffRequest{
			URN: request.URN, Name: request.URN.Name(), Type: request.URN.Type(), ID: request.ID,
			OldInputs: request.OldInputs, OldOutputs: request.OldOutputs, NewInputs: request.NewInputs,
			AllowUnknowns: true, IgnoreChanges: request.IgnoreChanges,
		}))
	})
}

func (c *client) DiffConfig(request forecast.DiffRequest) (forecast.DiffResult, error) {
	return c.callDiff(method{name: "DiffConfig", skipsConfigure: true}, request, func(i *instance) (forecast.DiffResult, error) {
		return convertDiff(i.plugin.DiffConfig(i.ctx, plugin.DiffConfigRequest{
			URN: request.URN, OldInputs: request.OldInputs, OldOutputs: request.OldOutputs, NewInputs: request.NewInputs,
			AllowUnknowns: true, IgnoreChanges: request.IgnoreChanges,
		}))
	})
}

func (c *client) Read(request forecast.ReadRequest) (forecast.ReadResult, error) {
	result, err := callWithRetry(c, method{name: "Read"}, func(i *instance) (forecast.ReadResult, error) {
		response, err := i.plugin.Read(i.ctx, plugin.ReadRequest{
			URN: request.URN, Name: request.URN.Name(), Type: request.URN.Type(), ID: request.ID,
			Inputs: request.Inputs, State: request.Outputs,
		})
		if _, isInitError := errors.AsType[*plugin.InitError](err); isInitError {
			err = nil // The engine goes on with what was read.
		}
		if err != nil || response.ID == "" || response.Outputs == nil {
			return forecast.ReadResult{NotFound: err == nil}, err
		}
		result := forecast.ReadResult{ID: response.ID, Inputs: request.Inputs, Outputs: *response.Outputs}
		if response.Inputs != nil {
			result.Inputs = *response.Inputs
		}
		return result, nil
	})
	return result, c.redactError(err, request.Inputs, request.Outputs)
}

func (c *client) Invoke(function tokens.ModuleMember, arguments property.Map) (property.Map, error) {
	result, err := callWithRetry(c, method{name: "Invoke", isIsolated: true}, func(i *instance) (property.Map, error) {
		response, err := i.plugin.Invoke(i.ctx, plugin.InvokeRequest{Tok: function, Args: arguments})
		if err == nil && len(response.Failures) > 0 {
			err = errors.New(response.Failures[0].Reason)
		}
		return response.Properties, err
	})
	return result, c.redactError(err, arguments)
}

func convertDiff(diff plugin.DiffResult, err error) (forecast.DiffResult, error) {
	if errors.As(err, new(plugin.DiffUnavailableError)) {
		return forecast.DiffResult{Status: forecast.DiffUnavailable}, nil
	} else if err != nil {
		return forecast.DiffResult{}, err
	}
	result := forecast.DiffResult{DeleteBeforeReplace: diff.DeleteBeforeReplace, ChangedPaths: slices.Sorted(maps.Keys(diff.DetailedDiff))}
	switch diff.Changes {
	case plugin.DiffUnknown:
		result.Status = forecast.DiffUnknown
	case plugin.DiffNone:
		result.Status = forecast.DiffNone
	case plugin.DiffSome:
		result.Status = forecast.DiffSome
	default:
		return forecast.DiffResult{}, fmt.Errorf("it answered with the unknown diff state %d", diff.Changes)
	}
	for _, path := range result.ChangedPaths {
		if diff.DetailedDiff[path].Kind.IsReplace() {
			result.ReplacingPaths = append(result.ReplacingPaths, path)
		}
	}
	result.ChangedPaths = getPathsOrKeys(result.ChangedPaths, diff.ChangedKeys)
	result.ReplacingPaths = getPathsOrKeys(result.ReplacingPaths, diff.ReplaceKeys)
	return result, nil
}

// getPathsOrKeys prefers the paths of a detailed diff, which not every provider gives.
func getPathsOrKeys(paths []string, keys []resource.PropertyKey) []string {
	if len(paths) > 0 {
		return paths
	}
	for _, key := range keys {
		paths = append(paths, string(key))
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

func (c *client) redactError(err error, requests ...property.Map) error {
	if err == nil || errors.Is(err, forecast.ErrPluginMissing) || errors.Is(err, forecast.ErrTempDirectory) || errors.Is(err, ErrTimeout) {
		return err
	}
	outputErr, isRequestError := errors.AsType[forecast.OutputError](err)
	if !isRequestError {
		outputErr = forecast.OutputError{Err: errors.New("provider plugin failed"), Output: err.Error()}
	}
	outputErr.Output = Redact(outputErr.Output, append(requests, c.spec.Inputs)...)
	return outputErr
}
