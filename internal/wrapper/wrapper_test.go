package wrapper

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/internal/pulumicli"
)

// enterTree creates executable files in a new working directory, and returns that.
func enterTree(t *testing.T, paths ...string) string {
	t.Helper()
	root := t.TempDir()
	t.Chdir(root)
	for _, name := range []string{configVariable, pulumicli.ExecutableVariable} {
		t.Setenv(name, "")
	}
	for _, path := range paths {
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte("name: shop\nruntime: {name: nodejs}"), 0o700))
	}
	return root
}

func TestFindRole(t *testing.T) {
	for line, hasRole := range map[string]bool{
		"/bin/pulumi version": true, "pulumi.exe": true, "holdfast pulumi up --client 127.0.0.1:80": true, "pulumi up --client 127.0.0.1:80": true,
		"/links/pulumi-language-go 127.0.0.1:80": true,

		"holdfast rules": false, "holdfast": false, "holdfast 127.0.0.1:80": false, "pulumi --logtostderr -v=9 127.0.0.1:80": false,
	} {
		assert.Equal(t, hasRole, FindRole(strings.Fields(line)) != nil, line)
	}
}

func TestFindCLI(t *testing.T) {
	root := enterTree(t, "self", "first/pulumi", "second/pulumi", "link/other")
	self := filepath.Join(root, "self")
	require.NoError(t, os.Symlink(self, "link/pulumi"))
	for directories, expected := range map[string]string{
		"/first:/second": "first", "/link:/first:/second": "first", "/first:/link:/second": "second", "/first:/link:/link": "first", "/link": "",
	} {
		t.Setenv("PATH", "first:"+strings.ReplaceAll(directories, "/", root+"/"))
		if path, err := findCLI(self); expected == "" {
			require.ErrorContains(t, err, pulumicli.ExecutableVariable)
		} else {
			assert.Equal(t, filepath.Join(root, expected, "pulumi"), path, directories)
		}
	}
	t.Setenv(pulumicli.ExecutableVariable, "second/pulumi")
	path, err := findCLI(self)
	require.NoError(t, err)
	assert.Equal(t, filepath.Join(root, "second", "pulumi"), path)
	t.Setenv(pulumicli.ExecutableVariable, "pulumi")
	t.Setenv("PATH", filepath.Join(root, "link"))
	_, err = findCLI(self)
	require.ErrorContains(t, err, "it is this wrapper")
}

func TestFindConfig(t *testing.T) {
	for expected, paths := range map[string][]string{
		"repo/infra/holdfast.json": {"repo/infra/holdfast.json", "repo/holdfast.json", "repo/.git/HEAD", "repo/infra/src/holdfast.json"},
		"repo/holdfast.json":       {"repo/holdfast.json", "repo/.git"},
		"outside the repository":   {"holdfast.json", "repo/.git/HEAD"},
		"in no repository":         {"repo/holdfast.json"},
	} {
		root := enterTree(t, append(paths, "repo/infra/Pulumi.yaml", "repo/infra/src/index.js")...)
		engine := pulumicli.NewFutureEngine("pulumi", []string{"up", "--cwd", "repo/infra/src"})
		path, err := findConfig(engine)
		require.NoError(t, err)
		if assert.Equal(t, "nodejs", engine.ReadRuntime()); strings.HasSuffix(expected, ".json") {
			assert.Equal(t, filepath.Join(root, expected), path)
		} else {
			assert.Empty(t, path, expected)
		}
	}
	t.Setenv(configVariable, "missing.json")
	_, err := findConfig(pulumicli.NewEngine())
	require.ErrorContains(t, err, configVariable)
}

func TestAttachPack(t *testing.T) {
	for name, test := range map[string]struct{ environmentPack, environmentConfig, args, expected string }{
		"alone":                            {args: "up", expected: "SELF=OWN"},
		"before the end of the flags":      {args: "up -- template", expected: "SELF=OWN"},
		"beside others":                    {args: "up --policy-pack a,b", expected: "a= b= SELF=OWN"},
		"beside one with a configuration":  {args: "up --policy-pack a --policy-pack-config a.json", expected: "a=a.json SELF=OWN"},
		"attached already":                 {args: "up --policy-pack ./holdfast --policy-pack a", expected: "./holdfast=OWN a="},
		"attached with a configuration":    {args: "up --policy-pack holdfast --policy-pack-config b.json", expected: "holdfast=b.json"},
		"attached by the environment":      {"holdfast", "b.json", "up --policy-pack a", "holdfast=b.json a="},
		"the environment's has none":       {"a", "", "up --policy-pack b --policy-pack-config b.json", "a= b=b.json SELF=OWN"},
		"the environment has only the one": {"", "a.json", "up --policy-pack a", "a=a.json SELF=OWN"},
	} {
		t.Run(name, func(t *testing.T) {
			root := enterTree(t, "Pulumi.yaml", "holdfast.json")
			t.Setenv("PULUMI_OPTION_POLICY_PACK", test.environmentPack)
			t.Setenv("PULUMI_OPTION_POLICY_PACK_CONFIG", test.environmentConfig)
			const self = `/a "b", c/self`
			args := strings.Fields(test.args)
			args, err := attachPack("holdfast", self, pulumicli.NewFutureEngine("pulumi", args), args)
			require.NoError(t, err)
			packs, configs := pulumicli.ParseCommandLine(args, os.LookupEnv).ListPacks()
			require.Len(t, configs, len(packs))
			for i := range packs {
				packs[i] += "=" + configs[i]
			}
			assert.Equal(t, test.expected, strings.NewReplacer(self, "SELF", filepath.Join(root, configFileName), "OWN").Replace(strings.Join(packs, " ")))
		})
	}
	enterTree(t)
	_, err := attachPack("holdfast", "self", pulumicli.NewEngine(), []string{"up", "--message"})
	require.ErrorContains(t, err, "no value")
}
