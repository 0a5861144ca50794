package kube

import (
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
)

// Sources is the I/O that an [Index] needs.
type Sources struct {
	// IsAmbientUnknown is set if the engine may have another environment, and so another ambient kubeconfig.
	IsAmbientUnknown bool
	LoadKubeconfig   KubeconfigLoader
	// GetClient takes a provider's configuration, and makes no request. Equal ones share a client, which is comparable.
	GetClient func(config property.Map) Client
}

// Index caches the Kubernetes facts of one run.
type Index struct {
	stack      *forecast.Stack
	sources    Sources
	clusters   map[*forecast.Provider]activeCluster
	renderings map[*forecast.Change]*Rendering
	metadata   map[metadataKey]metadataList
	program    programIndex
}

type activeCluster struct {
	Cluster
	isKnown bool
	address string
}

// NewIndex returns an empty index.
func NewIndex(stack *forecast.Stack, sources Sources) *Index {
	return &Index{
		stack: stack, sources: sources,
		clusters: map[*forecast.Provider]activeCluster{}, renderings: map[*forecast.Change]*Rendering{},
		metadata: map[metadataKey]metadataList{}, program: programIndex{byKind: map[string][]*forecast.Change{}},
	}
}

// FindCluster returns the cluster that a provider reaches, if that is known.
func (x *Index) FindCluster(p *forecast.Provider) (Cluster, bool) {
	cluster := x.getActiveCluster(p)
	return cluster.Cluster, cluster.isKnown
}

func (x *Index) getActiveCluster(p *forecast.Provider) activeCluster {
	cluster, isCached := x.clusters[p]
	if !isCached && p.Type == ProviderType && !IsRenderOnly(p) {
		if cluster.Cluster, cluster.isKnown = FindActiveCluster(p.Config(), x.sources.LoadKubeconfig); cluster.isKnown {
			cluster.address = cluster.Address()
		}
		x.clusters[p] = cluster
	}
	return cluster
}

// IsSameCluster compares two providers' clusters. An unknown cluster matches no other provider's.
func (x *Index) IsSameCluster(a, b *forecast.Provider) bool {
	if a == nil || b == nil {
		return false
	}
	if a, b = a.FindEffective(), b.FindEffective(); a == b {
		return true
	}
	if IsRenderOnly(a) {
		return props.HaveEqualContent(a.Config().Get("renderYamlToDirectory"), b.Config().Get("renderYamlToDirectory"))
	}
	first, second := x.getActiveCluster(a), x.getActiveCluster(b)
	switch {
	case !first.isKnown || !second.isKnown:
		return false
	case first.address == second.address:
		return true
	case first.HasDifferentAuthorityData(second.Cluster):
		return false
	}
	// One cluster can have several addresses, and several clusters one authority.
	uid := x.ReadClusterUID(a)
	return uid != "" && uid == x.ReadClusterUID(b)
}

// ReadClusterUID returns the UID of the kube-system namespace, or "" if it cannot be read.
func (x *Index) ReadClusterUID(p *forecast.Provider) string {
	namespace, _, _ := x.ReadLive(p, NewManifest(NamespaceType, Object{Kind: "Namespace", Name: "kube-system"}))
	return props.Text(namespace, "metadata", "uid")
}
