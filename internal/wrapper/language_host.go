package wrapper

import (
	"bufio"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/env"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/cmdutil"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"github.com/holdfast-policy/holdfast/internal/plugin"
	"github.com/holdfast-policy/holdfast/internal/proxy"
	"github.com/holdfast-policy/holdfast/internal/pulumicli"
	"github.com/holdfast-policy/holdfast/internal/tempdir"
)

// linkDirectoryPrefix starts the name of a directory in Pulumi's home that holds a link to one executable.
const linkDirectoryPrefix = "holdfast-proxy-"

// linkLanguageHost makes the engine start this executable in place of the runtime's language host. A host that the engine
// only attached to would lack the variables of an ESC environment, and its program's output would bypass the display.
func linkLanguageHost(self, runtime string) error {
	if runtime == "" {
		return nil // The project has no program.
	}
	directory, err := workspace.GetPulumiPath(fmt.Sprintf("%s%.4x", linkDirectoryPrefix, sha256.Sum256([]byte(self+" "+runtime))))
	if err != nil {
		return err
	}
	if directory, err = filepath.Abs(directory); err != nil {
		return err
	}
	link := filepath.Join(directory, languageHostPrefix+filepath.Base(runtime)+executableSuffix)
	if err := errors.Join(os.MkdirAll(directory, 0o700), os.Symlink(self, link)); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	return os.Setenv("PATH", directory+string(filepath.ListSeparator)+os.Getenv("PATH"))
}

// serveLanguageHost starts the real host with the same arguments, and gives the engine the port of a proxy.
func serveLanguageHost(name string, args []string) error {
	ctx, engine := context.Background(), pulumicli.FindEngine()
	// The engine interrupts the whole process group, and this process ends with the host.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt, syscall.SIGPIPE)
	// The program gets the environment that it would have without the wrapper.
	directories := slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(directory string) bool {
		return strings.HasPrefix(filepath.Base(directory), linkDirectoryPrefix)
	})
	if err := errors.Join(os.Setenv("PATH", strings.Join(directories, string(filepath.ListSeparator))), os.Unsetenv(plugin.WrapperVariable)); err != nil {
		return err
	}
	executable, err := installLanguageHost(ctx, engine, name)
	if err != nil {
		return err
	}
	host := exec.CommandContext(ctx, executable, args...)
	host.Stdin, host.Stderr = os.Stdin, os.Stderr
	stdout, stdoutWriter := io.Pipe()
	host.Stdout = stdoutWriter
	language := proxy.Language{Directory: tempdir.NewShared(engine.ReadIdentity())}
	defer language.Directory.Close()
	listener, err := proxy.Listen(ctx)
	if err := errors.Join(err, language.Announce()); err != nil {
		return err
	}
	go func() {
		reader := bufio.NewReader(stdout)
		if port, err := reader.ReadString('\n'); err == nil {
			go func() { _ = language.Serve(listener, net.JoinHostPort("127.0.0.1", strings.TrimSpace(port))) }() // If it fails, so do the engine's calls.
			fmt.Println(listener.Addr().(*net.TCPAddr).Port)
		}
		_, _ = io.Copy(os.Stdout, reader)
		stdout.Close()
	}()
	return host.Run()
}

// installLanguageHost does what the link has kept the engine from doing for a host that is not bundled.
func installLanguageHost(ctx context.Context, engine *pulumicli.Engine, name string) (string, error) {
	descriptor := workspace.PluginDescriptor{Kind: apitype.LanguagePlugin, Name: strings.TrimPrefix(name, languageHostPrefix)}
	path, err := findLanguageHost(ctx, engine, descriptor)
	if err == nil || env.DisableAutomaticPluginAcquisition.Value() {
		return path, err
	}
	install := engine.NewCommand(ctx, os.Environ(), "plugin", "install", "language", descriptor.Name)
	if install.Stderr = os.Stderr; install.Run() != nil {
		return "", err
	}
	return findLanguageHost(ctx, engine, descriptor)
}

// findLanguageHost has the engine's order: PATH, the CLI's directory, and the plugin cache.
func findLanguageHost(ctx context.Context, engine *pulumicli.Engine, descriptor workspace.PluginDescriptor) (string, error) {
	for _, candidate := range []string{descriptor.File(), filepath.Join(filepath.Dir(engine.Executable), descriptor.File())} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return workspace.GetPluginPath(ctx, cmdutil.Diag(), descriptor, nil)
}
