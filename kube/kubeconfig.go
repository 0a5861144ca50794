package kube

import (
	"cmp"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/holdfast-policy/holdfast/props"
)

// KubeconfigLoader parses the kubeconfig input of a provider. It never runs a credential command.
type KubeconfigLoader func(input property.Value) (*api.Config, error)

// FindActiveCluster returns the cluster entry that a provider's configuration selects.
// Errors of load are dropped, because they can quote credentials.
func FindActiveCluster(config property.Map, load KubeconfigLoader) (Cluster, bool) {
	for _, key := range []string{"kubeconfig", "context", "cluster"} {
		if config.Get(key).HasComputed() {
			return Cluster{}, false
		}
	}
	kubeconfig, err := load(config.Get("kubeconfig"))
	if err != nil {
		return Cluster{}, false
	}
	name := props.Text(config, "cluster")
	if context := kubeconfig.Contexts[cmp.Or(props.Text(config, "context"), kubeconfig.CurrentContext)]; context != nil {
		name = cmp.Or(name, context.Cluster)
	}
	entry := kubeconfig.Clusters[name]
	return Cluster{entry: entry, secret: config.Get("kubeconfig").HasSecrets()}, entry != nil
}
