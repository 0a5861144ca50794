package kube_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/internal/kubeconfig"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

const (
	kubeconfigYAML = `apiVersion: v1
kind: Config
current-context: one
contexts: [{name: one, context: {cluster: one}}, {name: two, context: {cluster: two}}]
clusters:
  - {name: one, cluster: {server: "%s"}}
  - {name: two, cluster: {server: "https://two.example"}}
`
	kubeconfigJSON = `{"apiVersion": "v1", "kind": "Config", "current-context": "one",
		"contexts": [{"name": "one", "context": {"cluster": "one"}}],
		"clusters": [{"name": "one", "cluster": {"server": "https://one.example"}}]}`
)

func buildConfig(pairs ...string) property.Map {
	var values property.Map
	for i := 0; i < len(pairs); i += 2 {
		values = values.Set(pairs[i], property.New(pairs[i+1]))
	}
	return values
}

func buildConfigForServer(server string) property.Map {
	return buildConfig("kubeconfig", fmt.Sprintf(kubeconfigYAML, server))
}

func requireCluster(t *testing.T, config property.Map) kube.Cluster {
	t.Helper()
	cluster, ok := findActiveCluster(config)
	require.True(t, ok)
	return cluster
}

func TestEveryFormOfAKubeconfigGivesTheSameCluster(t *testing.T) {
	text := fmt.Sprintf(kubeconfigYAML, "https://one.example")
	home := t.TempDir()
	path := filepath.Join(home, "config")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	t.Setenv("HOME", home)
	t.Setenv("KUBECONFIG", path)
	object := property.New(props.GetObject(buildConfig("kubeconfig", kubeconfigJSON), "kubeconfig"))

	clean := requireCluster(t, buildConfig("kubeconfig", text))
	for name, form := range map[string]property.Map{
		"CRLF":            buildConfig("kubeconfig", strings.ReplaceAll(text, "\n", "\r\n")),
		"byte order mark": buildConfig("kubeconfig", "\ufeff"+text),
		"JSON":            buildConfig("kubeconfig", kubeconfigJSON),
		"object":          buildConfig().Set("kubeconfig", object),
		"secret object":   buildConfig().Set("kubeconfig", object.WithSecret(true)),
		"path":            buildConfig("kubeconfig", path),
		"path with ~":     buildConfig("kubeconfig", "~/config"),
		"ambient":         buildConfig(),
	} {
		t.Run(name, func(t *testing.T) { assert.Empty(t, clean.ListDifferences(requireCluster(t, form))) })
	}
}

func TestContextAndClusterOverrideTheKubeconfig(t *testing.T) {
	for _, key := range []string{"context", "cluster"} {
		assert.Equal(t, "two.example", requireCluster(t, buildConfigForServer("https://one.example").Set(key, property.New("two"))).Address())
	}
	_, ok := findActiveCluster(buildConfigForServer("https://one.example").Set("context", property.New(property.Computed)))
	assert.False(t, ok, "an unknown context selects nothing")
}

func TestDifferencesShowNoSecret(t *testing.T) {
	before, after := buildConfigForServer("https://admin:marker@one.example"), buildConfigForServer("https://two.example?token=marker")
	assert.Equal(t, []kube.Difference{{Field: "server", Old: "https://one.example", New: "https://two.example"}},
		requireCluster(t, before).ListDifferences(requireCluster(t, after)))

	secret := after.Set("kubeconfig", after.Get("kubeconfig").WithSecret(true))
	assert.Equal(t, []kube.Difference{{Field: "server"}}, requireCluster(t, before).ListDifferences(requireCluster(t, secret)))
}

func TestAnAddressIsCanonical(t *testing.T) {
	assert.Equal(t, requireCluster(t, buildConfigForServer("https://one.example")).Address(), requireCluster(t, buildConfigForServer("https://ONE.example:443/")).Address())
}

func findActiveCluster(config property.Map) (kube.Cluster, bool) {
	return kube.FindActiveCluster(config, kubeconfig.Load)
}
