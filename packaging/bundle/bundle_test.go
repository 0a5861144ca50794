package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPlatformLists(t *testing.T) {
	platforms, err := parsePlatforms(" linux/amd64, windows/arm64 linux/amd64\n")
	require.NoError(t, err)
	assert.Equal(t, []platform{{"linux", "amd64"}, {"windows", "arm64"}}, platforms)

	for _, list := range []string{"", "linux", "macos/arm64", "linux/x64"} {
		_, err := parsePlatforms(list)
		assert.ErrorContains(t, err, "amd64", "%q", list)
	}
}

func TestOnlyABundleIsReplaced(t *testing.T) {
	directory := t.TempDir()
	require.NoError(t, checkReplaceable(directory))
	require.NoError(t, checkReplaceable(filepath.Join(directory, "new")))

	manifest := filepath.Join(directory, manifestFile)
	require.NoError(t, os.WriteFile(manifest, []byte("runtime: go\n"), 0o600))
	require.ErrorContains(t, checkReplaceable(directory), "neither empty nor an earlier bundle")

	require.NoError(t, os.WriteFile(manifest, []byte(manifestHeader+"runtime: go\n"), 0o600))
	require.NoError(t, checkReplaceable(directory))
}

func TestIgnoredFilesAreDetected(t *testing.T) {
	repositoryGitignore, err := os.ReadFile("../../.gitignore")
	require.NoError(t, err)
	checkWithGitignore := func(gitignore string) error {
		root := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(root, ".gitignore"), []byte(gitignore), 0o600))
		require.NoError(t, os.MkdirAll(filepath.Join(root, "bundle", "bin"), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(root, "bundle", "bin", "holdfast.gz"), nil, 0o600))
		return checkNothingIgnored(filepath.Join(root, "bundle"))
	}
	require.NoError(t, checkWithGitignore(string(repositoryGitignore)))
	require.ErrorContains(t, checkWithGitignore("/bundle/\n"), "would omit bin/holdfast.gz")
	require.ErrorContains(t, checkWithGitignore("bin\n"), "would omit bin/holdfast.gz")
}
