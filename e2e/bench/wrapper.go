package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

const inlineResourceCount = 20

// inlineProgram serves protected ConfigMaps from this process, as the Automation API does.
type inlineProgram struct {
	pulumirpc.UnimplementedLanguageRuntimeServer
}

func (inlineProgram) Run(ctx context.Context, request *pulumirpc.RunRequest) (*pulumirpc.RunResponse, error) {
	run, err := pulumi.NewContext(ctx, pulumi.RunInfo{
		Project: request.GetProject(), Stack: request.GetStack(), DryRun: request.GetDryRun(), MonitorAddr: request.GetMonitorAddress(),
	})
	if err != nil {
		return nil, err
	}
	defer run.Close()
	return &pulumirpc.RunResponse{}, pulumi.RunWithContext(run, func(run *pulumi.Context) error {
		var provider pulumi.ProviderResourceState
		err := run.RegisterResource("pulumi:providers:kubernetes", "cluster", pulumi.Map{"renderYamlToDirectory": pulumi.String("rendered")}, &provider)
		for i := 0; i < inlineResourceCount && err == nil; i++ {
			name := fmt.Sprint("settings", i)
			inputs := pulumi.ToMap(map[string]any{"apiVersion": "v1", "kind": "ConfigMap", "metadata": map[string]any{"name": name}})
			err = run.RegisterResource("kubernetes:core/v1:ConfigMap", name, inputs, &pulumi.CustomResourceState{}, pulumi.Provider(&provider), pulumi.Protect(true))
		}
		return err
	})
}

// measureWrapper times an unchanged update of an inline program, and a command that the wrapper only passes on.
func measureWrapper(ctx context.Context, b *bench) error {
	workspace, err := newWorkspace(ctx, filepath.Join(b.tempDirectory, b.name))
	if err != nil {
		return err
	}
	stop := make(chan bool)
	defer close(stop)
	server, err := rpcutil.ServeWithOptions(rpcutil.ServeOptions{Cancel: stop, Init: func(server *grpc.Server) error {
		pulumirpc.RegisterLanguageRuntimeServer(server, inlineProgram{})
		return nil
	}})
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(workspace.ProjectDirectory, "Pulumi.yaml"), []byte(projectFile), 0o600); err != nil {
		return err
	}
	if _, err := testbed.RunCommand(workspace.NewPulumiCommand(ctx, "stack", "init", "dev")); err != nil {
		return err
	}
	packs := []pack{b.findPack(noPack), b.findPack(nodePack), b.findPack(holdfastPack), b.findPack(wrapperPack)}
	samples, err := runInterleaved(packs, b.repeats, b.minDuration, func(p pack) (sample, error) {
		p.args = slices.Concat(skipPreviewArgs, []string{fmt.Sprint("--client=127.0.0.1:", server.Port)})
		return measureRun(ctx, workspace, p)
	})
	if err != nil {
		return err
	}
	fmt.Print(formatReport(b.name, packs, samples, nodePack))
	samples, err = runInterleaved([]pack{packs[0], packs[3]}, 3*b.repeats, 0, func(p pack) (sample, error) {
		start := time.Now()
		_, err := testbed.RunCommand(p.newCommand(ctx, workspace, "version"))
		return sample{wallSeconds: time.Since(start).Seconds()}, err
	})
	if err == nil {
		fmt.Printf("\nThe wrapper adds %s s to `pulumi version`.\n", estimateOverhead(samples[wrapperPack], samples[noPack], getWallSeconds))
	}
	return err
}
