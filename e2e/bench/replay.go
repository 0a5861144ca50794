package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"time"

	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/shirou/gopsutil/v4/process"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

// A replayResult describes a preview in which the benchmark acts as the engine, so that only the pack is measured.
type replayResult struct {
	// sample's CPU time is that of the pack's own process.
	sample
	// analyzeSeconds is the part of it for the resources after the stack and its provider.
	analyzeSeconds float64
	blocked        bool
}

func replayPreview(ctx context.Context, workspace *testbed.Workspace, p pack, resources []plugin.AnalyzerStackResource) (replayResult, error) {
	ctx, cancel := context.WithTimeout(ctx, previewTimeout)
	defer cancel()
	start := time.Now()
	pid, client, stop, err := startPack(ctx, workspace, p)
	if err != nil {
		return replayResult{}, err
	}
	defer stop()
	// Not every pack implements these two methods.
	_, _ = client.Handshake(ctx, &pulumirpc.AnalyzerHandshakeRequest{EngineAddress: "127.0.0.1:0"})
	_, _ = client.ConfigureStack(ctx, &pulumirpc.AnalyzerStackConfigureRequest{
		Organization: "organization", Project: "bench", Stack: "dev", DryRun: true,
	})
	analyzer := plugin.NewAnalyzerWithClient("bench", client)
	var run replayResult
	for i, r := range resources {
		if i == 2 {
			run.analyzeSeconds = -readCPUSeconds(pid)
		}
		if _, err := analyzer.Remediate(ctx, r.AnalyzerResource); err != nil {
			return replayResult{}, err
		}
		response, err := analyzer.Analyze(ctx, r.AnalyzerResource)
		if err != nil {
			return replayResult{}, err
		}
		for _, diagnostic := range response.Diagnostics {
			if diagnostic.PolicyName == "forecast-unavailable" {
				return replayResult{}, fmt.Errorf("the pack reported forecast-unavailable: %s", diagnostic.Message)
			}
			run.blocked = run.blocked || diagnostic.EnforcementLevel == "mandatory"
		}
	}
	run.analyzeSeconds += readCPUSeconds(pid)
	_, err = analyzer.AnalyzeStack(ctx, resources)
	run.sample = sample{time.Since(start).Seconds(), readCPUSeconds(pid), processUsage{peakMiB: readPeakMiB(strconv.Itoa(pid))}}
	return run, err
}

func startPack(ctx context.Context, workspace *testbed.Workspace, p pack) (pid int, _ pulumirpc.AnalyzerClient, stop func(), _ error) {
	// A pack checks the engine's health.
	closed := make(chan bool)
	engine, err := rpcutil.ServeWithOptions(rpcutil.ServeOptions{Cancel: closed, Init: func(*grpc.Server) error { return nil }})
	if err != nil {
		return 0, nil, nil, err
	}
	cmd := exec.CommandContext(ctx, "sh", "-c", p.command, "pack", fmt.Sprint("127.0.0.1:", engine.Port))
	cmd.Dir, cmd.Env, cmd.Stderr = workspace.ProjectDirectory, workspace.Env, os.Stderr
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	var port int
	if err == nil {
		_, err = fmt.Fscan(stdout, &port)
	}
	if err != nil {
		return 0, nil, nil, err
	}
	connection, err := grpc.NewClient(fmt.Sprint("127.0.0.1:", port), grpc.WithTransportCredentials(insecure.NewCredentials()))
	return cmd.Process.Pid, pulumirpc.NewAnalyzerClient(connection), func() {
		_, _, _ = connection.Close(), cmd.Process.Signal(os.Interrupt), cmd.Wait() // The measurement is complete.
		close(closed)
	}, err
}

func readCPUSeconds(pid int) float64 {
	times, err := (&process.Process{Pid: int32(pid)}).Times()
	if err != nil {
		return 0 // The next call to the pack fails.
	}
	return times.User + times.System
}
