package e2e

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v4"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

const modulePath = "github.com/holdfast-policy/holdfast"

func TestAnArchiveBlocksAnExample(t *testing.T) {
	repositoryRoot, directory := requireCheckout(t), t.TempDir()
	// Each additional platform compiles all dependencies again.
	var release map[string]any
	require.NoError(t, yaml.Unmarshal(readFile(t, repositoryRoot, ".goreleaser.yaml"), &release))
	build := release["builds"].([]any)[0].(map[string]any)
	release["dist"], build["goos"], build["goarch"] = filepath.Join(directory, "dist"), []string{runtime.GOOS}, []string{runtime.GOARCH}
	hostOnlyConfig, err := yaml.Marshal(release)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(directory, "release.yaml"), hostOnlyConfig, 0o600))
	runCommand(t, repositoryRoot, "make", "dist", "ARGS=--config "+filepath.Join(directory, "release.yaml"))

	var manifest struct{ Version string }
	require.NoError(t, yaml.Unmarshal(readFile(t, repositoryRoot, "PulumiPolicy.yaml"), &manifest))
	archive := fmt.Sprintf("holdfast_%s_%s_%s.tar.gz", manifest.Version, runtime.GOOS, runtime.GOARCH)
	require.Equal(t, fmt.Sprintf("%x  %s\n", sha256.Sum256(readFile(t, directory, "dist", archive)), archive), string(readFile(t, directory, "dist", "checksums.txt")))
	runCommand(t, directory, "tar", "--extract", "--file", filepath.Join("dist", archive))
	require.Equal(t, manifest.Version, runCommand(t, directory, "./holdfast", "version"))
	requireBlocks(t, repositoryRoot, filepath.Join(directory, "holdfast"))
}

// It installs the last commit, not the working tree.
func TestGoInstallBlocksAnExample(t *testing.T) {
	repositoryRoot, directory := requireCheckout(t), t.TempDir()
	runCommand(t, directory, "git", "init", "--bare", "--initial-branch=main", "origin")
	runCommand(t, filepath.Join(directory, "origin"), "git", "fetch", "--update-shallow", repositoryRoot, "HEAD:main")
	for name, value := range map[string]string{
		"GOBIN": directory, "GOPRIVATE": modulePath, "CGO_ENABLED": "0", "GIT_CONFIG_COUNT": "1",
		"GIT_CONFIG_KEY_0": "url.file://" + filepath.Join(directory, "origin") + ".insteadOf", "GIT_CONFIG_VALUE_0": "https://" + modulePath,
	} {
		t.Setenv(name, value)
	}
	runCommand(t, directory, "go", "install", "-trimpath", modulePath+"@"+runCommand(t, repositoryRoot, "git", "rev-parse", "HEAD"))
	requireBlocks(t, repositoryRoot, filepath.Join(directory, "holdfast"))
}

// The commands come from docs/own-rules.md, because the module versions that they resolve change with each release of Pulumi.
func TestOwnRulesBuildOutsideTheCheckout(t *testing.T) {
	repositoryRoot, directory := requireCheckout(t), t.TempDir()
	pack := filepath.Join(directory, "acme")
	require.NoError(t, os.Symlink(repositoryRoot, filepath.Join(directory, "holdfast")))
	require.NoError(t, os.CopyFS(pack, os.DirFS(filepath.Join(repositoryRoot, "examples", "custom-pack"))))
	commands := regexp.MustCompile("(?s)```sh\n(.*?)```").FindSubmatch(readFile(t, repositoryRoot, "docs", "own-rules.md"))
	require.NotNil(t, commands)
	runCommand(t, pack, "sh", "-ec", string(commands[1]))
	result := previewUnsafePatch(t, repositoryRoot, filepath.Join(pack, "acme"))
	require.Zero(t, result.ExitCode, "the pack has no rule about Patches\n%s", result.Output)
	require.Empty(t, result.Findings)
	require.Contains(t, result.Output, "acme@v1.0.0")
}

func requireCheckout(t *testing.T) string {
	t.Helper()
	if testing.Short() {
		t.Skip("builds a release, and requires the real CLI")
	}
	repositoryRoot, err := testbed.FindRepositoryRoot()
	require.NoError(t, err)
	return repositoryRoot
}

func readFile(t *testing.T, path ...string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return content
}

func runCommand(t *testing.T, directory string, command ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir = directory
	output, err := testbed.RunCommand(cmd)
	require.NoError(t, err)
	return output
}

func requireBlocks(t *testing.T, repositoryRoot, pack string) {
	t.Helper()
	result := previewUnsafePatch(t, repositoryRoot, pack)
	require.NotZero(t, result.ExitCode)
	require.NoError(t, testbed.MatchFindings(result.Findings, []string{"mandatory:patch-under-component:aws-node"}), result.Output)
}

func previewUnsafePatch(t *testing.T, repositoryRoot, pack string) testbed.Result {
	t.Helper()
	workspace, err := testbed.NewWorkspace(t.Context(), t.TempDir())
	require.NoError(t, err)
	t.Cleanup(workspace.KillProcesses)
	require.NoError(t, workspace.AddProvider(t.Context(), "kubernetes", "4.6.0"))
	require.NoError(t, testbed.CopyFiles(filepath.Join(repositoryRoot, "examples", "patch-under-component", "after"), workspace.ProjectDirectory))
	_, err = testbed.RunCommand(workspace.NewPulumiCommand(t.Context(), "stack", "init", "dev"))
	require.NoError(t, err)
	result, err := workspace.RunPulumi(t.Context(), "preview", "--policy-pack", pack)
	require.NoError(t, err)
	return result
}
