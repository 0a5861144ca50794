package pulumicli

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFindLocalPack(t *testing.T) {
	executable, err := os.Executable()
	require.NoError(t, err)
	for name, test := range map[string]struct {
		flags, expectedConfig string
		isExpected            bool
	}{
		"an organization's pack":   {flags: ""},
		"only another pack":        {flags: "--policy-pack other --policy-pack-config other.json"},
		"a directory":              {"--policy-pack pack", "", true},
		"the second of two":        {"--policy-pack other,pack --policy-pack-config other.json,own.json", "own.json", true},
		"an empty configuration":   {"--policy-pack pack,other --policy-pack-config ,other.json", "", true},
		"a script":                 {"--policy-pack pack/start.sh --policy-pack-config own.json", "own.json", true},
		"an executable and script": {"--policy-pack pack/start.sh,executable --policy-pack-config other.json,own.json", "own.json", true},
	} {
		t.Run(name, func(t *testing.T) {
			engine := parseLine(t, "up "+test.flags)
			require.NoError(t, os.CopyFS(engine.Directory, fstest.MapFS{"pack/start.sh": {}, "other/start.sh": {}}))
			require.NoError(t, os.Symlink(executable, filepath.Join(engine.Directory, "executable")))
			configPath, isFound := engine.FindLocalPack(filepath.Join(engine.Directory, "pack"))
			assert.Equal(t, test.isExpected, isFound)
			if test.expectedConfig == "" {
				assert.Empty(t, configPath)
			} else {
				assert.Equal(t, filepath.Join(engine.Directory, test.expectedConfig), configPath)
			}
		})
	}
}

func TestReadStackSettings(t *testing.T) {
	for _, test := range []struct{ flags, projectSettings, expected string }{
		{"", "", "default"},
		{"", "stackConfigDir: stacks", "directory"},
		{"", "stackConfigDir: missing", ""},
		{"--config-file other.yaml", "", "flag"},
	} {
		engine := parseLine(t, "up "+test.flags)
		require.NoError(t, os.CopyFS(engine.Directory, fstest.MapFS{
			"Pulumi.yaml":            {Data: []byte("name: test\nruntime: yaml\n" + test.projectSettings)},
			"Pulumi.dev.yaml":        {Data: []byte("default")},
			"stacks/Pulumi.dev.yaml": {Data: []byte("directory")},
			"other.yaml":             {Data: []byte("flag")},
		}))
		_, content := engine.ReadStackSettings("dev")
		assert.Equal(t, test.expected, string(content), test)
	}
}
