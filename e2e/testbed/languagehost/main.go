// Command languagehost is a stub of pulumi-language-go or pulumi-language-nodejs, selected by its file name. It only
// installs and starts policy packs. The real ones cannot be built from a module proxy.
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"
)

type host struct {
	pulumirpc.UnimplementedLanguageRuntimeServer

	installCommand []string
	// installedPath must exist after installCommand has run.
	installedPath string
	run           func(ctx context.Context, request *pulumirpc.RunPluginRequest, stdout, stderr io.Writer) error
}

var hosts = map[string]host{
	"pulumi-language-go":     {installCommand: []string{"go", "mod", "tidy", "-compat=1.18"}, installedPath: "go.mod", run: runGo},
	"pulumi-language-nodejs": {installCommand: []string{"npm", "install", "--no-audit"}, installedPath: "node_modules", run: runNode},
}

func main() {
	log.SetOutput(os.Stderr) // The Pulumi SDK has redirected it.
	h, ok := hosts[filepath.Base(os.Args[0])]
	if !ok {
		log.Fatalf("the executable is named %q: expected pulumi-language-go or pulumi-language-nodejs", os.Args[0])
	}
	handle, err := rpcutil.ServeWithOptions(rpcutil.ServeOptions{Init: func(server *grpc.Server) error {
		pulumirpc.RegisterLanguageRuntimeServer(server, h)
		return nil
	}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(handle.Port)
	log.Fatal(<-handle.Done)
}

func (host) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{}, nil
}

func (h host) InstallDependencies(
	request *pulumirpc.InstallDependenciesRequest, stream pulumirpc.LanguageRuntime_InstallDependenciesServer,
) error {
	_, err := runCommand(stream.Context(), request.GetInfo().GetProgramDirectory(), h.installCommand...)
	if err == nil {
		_, err = os.Stat(filepath.Join(request.GetInfo().GetProgramDirectory(), h.installedPath))
	}
	return err
}

func (h host) RunPlugin(request *pulumirpc.RunPluginRequest, stream pulumirpc.LanguageRuntime_RunPluginServer) error {
	closer, stdout, stderr, err := rpcutil.MakeRunPluginStreams(stream, false)
	if err != nil {
		return err
	}
	defer closer.Close()
	return h.run(stream.Context(), request, stdout, stderr)
}

func runGo(ctx context.Context, request *pulumirpc.RunPluginRequest, stdout, stderr io.Writer) error {
	tempDirectory, err := os.MkdirTemp("", "pulumi-go-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(tempDirectory)
	pack := filepath.Join(tempDirectory, "pack")
	build := []string{"go", "build", "-buildvcs=false", "-trimpath", "-ldflags=-w -s", "-o", pack}
	if _, err := runCommand(ctx, request.GetInfo().GetProgramDirectory(), build...); err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, pack, request.GetArgs()...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = request.GetPwd(), request.GetEnv(), stdout, stderr
	return cmd.Run()
}

// runNode starts the pack in its own directory, behind the SDK's proxy.
func runNode(ctx context.Context, request *pulumirpc.RunPluginRequest, stdout, stderr io.Writer) error {
	directory := request.GetInfo().GetProgramDirectory()
	script, err := runCommand(ctx, directory, "node", "--print", `require.resolve("@pulumi/pulumi/cmd/run-policy-pack")`)
	if err != nil {
		return err
	}
	proxy, stdout, err := sdk.NewPolicyProxy(ctx, stdout)
	if err != nil {
		return err
	}
	if _, err := proxy.AwaitConfiguration(ctx); err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, "node", slices.Concat([]string{script}, request.GetArgs(), []string{directory})...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = directory, request.GetEnv(), stdout, stderr
	if err := cmd.Start(); err != nil {
		return err
	}
	return proxy.Attach(ctx, cmd)
}

func runCommand(ctx context.Context, directory string, command ...string) (string, error) {
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Dir = directory
	output, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd, err, output)
	}
	return strings.TrimSpace(string(output)), nil
}
