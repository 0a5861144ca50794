package provider

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/pulumi/pulumi/pkg/v3/host"
	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/diag"
	"github.com/pulumi/pulumi/sdk/v3/go/common/diag/colors"
	sdkenv "github.com/pulumi/pulumi/sdk/v3/go/common/env"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/env"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	"google.golang.org/grpc"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/pulumicli"
	"github.com/holdfast-policy/holdfast/internal/tempdir"
	"github.com/holdfast-policy/holdfast/props"
)

// Launcher finds and starts plugins as the engine does. It never downloads one.
type Launcher struct {
	// LoadProject gives the project's own plugins, and the runtime options that a dynamic provider needs.
	LoadProject func() (pulumicli.Project, error)
}

// LocatePlugin finds the provider's plugin without starting it.
func (l Launcher) LocatePlugin(ctx context.Context, spec forecast.ProviderSpec) (*workspace.PluginInfo, error) {
	descriptor, err := DescribePlugin(spec)
	if err != nil {
		return nil, err
	}
	plugins, err := l.newPluginContext(ctx)
	if err != nil {
		return nil, err
	}
	defer plugins.Host.Close()
	info, err := plugins.Host.ResolvePlugin(plugins, descriptor)
	return info, convertMissingError(err)
}

// newPluginContext discards the plugins' logs: the engine's own instances already show them.
func (l Launcher) newPluginContext(ctx context.Context) (*plugin.Context, error) {
	sink := diag.DefaultSink(io.Discard, io.Discard, diag.FormatOptions{Color: colors.Never})
	pluginHost, err := host.New(ctx, sink, sink, nil, nil, nil, nil, nil)
	if err != nil {
		return nil, err
	}
	directory, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	project, err := l.LoadProject()
	if err != nil {
		return nil, fmt.Errorf("loading the project: %w", err)
	}
	plugins, err := plugin.NewContextWithRoot(ctx, sink, sink, pluginHost, directory, filepath.Dir(project.Path),
		project.Runtime.Options(), false, nil, project.Plugins, project.GetPackageSpecs(), nil, nil)
	// Under PULUMI_GRPC_AUTH a plugin demands the run's token.
	if token := sdkenv.RPCToken.Value(); err == nil && token != "" {
		plugins.DialOptions = func(any) []grpc.DialOption { return rpcutil.AuthDialOptions(token) }
	}
	return plugins, err
}

func convertMissingError(err error) error {
	if _, isMissing := errors.AsType[*workspace.MissingError](err); isMissing {
		return forecast.ErrPluginMissing
	}
	return err
}

// StartPlugin starts and parameterizes the plugin. Cancelling ctx fails every call to it.
func (l Launcher) StartPlugin(ctx context.Context, spec forecast.ProviderSpec, tempDirectory string) (ReadOnlyProvider, error) {
	descriptor, err := DescribePlugin(spec)
	if err != nil {
		return nil, err
	}
	variables := env.MapStore(tempdir.BuildEnvironment(tempDirectory))
	for source, target := range props.GetObject(getEngineSettings(spec), "envVarMappings").All() {
		if value, ok := os.LookupEnv(source); ok && target.IsString() {
			variables[target.AsString()] = value
		}
	}
	parameters, err := listParameters(spec)
	if err != nil {
		return nil, err
	}
	plugins, err := l.newPluginContext(ctx)
	if err != nil {
		return nil, err
	}
	// A provider under a debugger is the engine's own instance, which must not be configured twice.
	if err := os.Unsetenv("PULUMI_DEBUG_PROVIDERS"); err != nil {
		return nil, err
	}
	started, err := plugins.Host.Provider(plugins.WithoutProviderDebugging(), descriptor, env.NewEnv(variables))
	if err != nil {
		return nil, convertMissingError(err)
	}
	for _, value := range parameters {
		if _, err := started.Parameterize(ctx, plugin.ParameterizeRequest{Parameters: value}); err != nil {
			return nil, fmt.Errorf("parameterizing it: %w", err)
		}
	}
	return hostedPlugin{started, plugins.Host}, nil
}

// hostedPlugin is the only plugin of its host, which has a server of its own.
type hostedPlugin struct {
	plugin.Provider
	host plugin.Host
}

func (p hostedPlugin) Close() error { return p.host.Close() }
