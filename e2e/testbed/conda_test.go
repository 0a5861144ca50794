package testbed

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// stubNode makes PATH a directory that contains only node, which prints version, and npm.
func stubNode(t *testing.T, version string) (pathDirectory string) {
	t.Helper()
	pathDirectory = t.TempDir()
	t.Setenv("PATH", pathDirectory)
	t.Setenv("HOLDFAST_TOOLS", t.TempDir())
	require.NoError(t, WriteShellScript(filepath.Join(pathDirectory, "node"), "echo "+version))
	require.NoError(t, WriteShellScript(filepath.Join(pathDirectory, "npm"), ""))
	return pathDirectory
}

func TestFindProgramUsesOnlySupportedNodeFromPath(t *testing.T) {
	for version, expectFromPath := range map[string]bool{"v26.0.0": true, "v100.1.0": true, "v25.9.0": false, "v8.17.0": false, "unknown": false} {
		t.Run(version, func(t *testing.T) {
			pathDirectory := stubNode(t, version)
			require.NoError(t, WriteShellScript(filepath.Join(pathDirectory, "micromamba"), ""))
			for _, program := range []string{"node", "npm"} {
				path, err := FindProgram(t.Context(), program)
				require.NoError(t, err)
				assert.Equal(t, expectFromPath, strings.HasPrefix(path, pathDirectory), path)
			}
		})
	}
}

func TestFindProgramReportsOldNodeWithoutMicromamba(t *testing.T) {
	stubNode(t, "v24.1.0")
	_, err := FindProgram(t.Context(), "node")
	require.ErrorContains(t, err, `node on PATH has version "v24.1.0": expected 26 or later`)
	require.ErrorContains(t, err, "micromamba")
}
