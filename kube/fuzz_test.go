package kube_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

func FuzzKubeconfigComparison(f *testing.F) {
	f.Add(fmt.Sprintf(kubeconfigYAML, "https://ONE.example:443/"), kubeconfigJSON)
	f.Add(fmt.Sprintf(kubeconfigYAML, "https://admin:marker@[::1]:6443?token=marker"), fmt.Sprintf(kubeconfigYAML, "%zz"))
	f.Add("clusters: [null, {name: '', cluster: {extensions: [{name: a, extension: 1}]}}]", "contexts: [{name: '', context: null}]")
	f.Fuzz(func(t *testing.T, one, other string) {
		// The line break keeps the text from being taken for a path, or for the ambient kubeconfig.
		before, after := buildConfig("kubeconfig", one+"\n"), buildConfig("kubeconfig", other+"\n")
		a, parsed := findActiveCluster(before)
		b, alsoParsed := findActiveCluster(after)
		if !parsed || !alsoParsed {
			return
		}
		require.Empty(t, a.ListDifferences(requireCluster(t, before)))
		require.Len(t, b.ListDifferences(a), len(a.ListDifferences(b)))
		if len(a.ListDifferences(b)) == 0 {
			require.Equal(t, a.Address(), b.Address())
		}
		secret := requireCluster(t, after.Set("kubeconfig", after.Get("kubeconfig").WithSecret(true)))
		for _, difference := range a.ListDifferences(secret) {
			require.Empty(t, difference.Old+difference.New)
		}
	})
}

// What Helm rendered and what the provider then stored must name the same object.
func FuzzReleaseObjectNames(f *testing.F) {
	f.Add("", "ConfigMap", "web", "settings")
	f.Add("rbac.authorization.k8s.io", "ClusterRole", "web", "system:reader")
	f.Add("example.com", "Widget", "", "a.b")
	f.Fuzz(func(t *testing.T, group, kind, namespace, name string) {
		key, version, path := kind+"/v1", "v1", strings.TrimPrefix(namespace+"/"+name, "/")
		if group != "" {
			key, version = kind+"."+group+"/"+group+"/v1", group+"/v1"
		}
		installed := kube.ListInstalled(props.ConvertJSON(map[string]any{"resourceNames": map[string]any{key: []any{path}}}).AsMap(), "default")
		require.NotEmpty(t, installed)
		if name == "" || kind == "List" || strings.Contains(kind, ".") || strings.Contains(group+kind+namespace+name, "/") {
			return // The API server takes no such object.
		}
		rendered := kube.ParseManifests(props.ConvertJSON(map[string]any{
			"apiVersion": version, "kind": kind, "metadata": map[string]any{"namespace": namespace, "name": name},
		}).AsMap())
		require.Len(t, rendered, 1)
		require.Contains(t, installed, rendered[0].Object)
	})
}
