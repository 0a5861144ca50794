package kube

import (
	"errors"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
)

// Errors that a [Client] can wrap.
var (
	// ErrNoCluster is no failure: the provider only renders files, or the run has no cluster to ask.
	ErrNoCluster   = errors.New("there is no cluster to ask")
	ErrKindUnknown = errors.New("the cluster does not serve that kind")
	ErrNoRevision  = errors.New("the cluster has no record of that Helm release")
	// ErrRefused means that Helm could ask all that it needed, and will fail in the same way in the update.
	ErrRefused = errors.New("it is refused by Helm")
)

// Client reads the cluster of one provider, and has Helm plan a release there. It cannot write.
// Its errors contain no secret. The bodies that it returns hold secrets that are not marked.
type Client interface {
	// Get ignores the body of object.
	Get(object Manifest) (body property.Map, isFound bool, err error)
	// List can return some objects along with an error.
	List(ListRequest) ([]Manifest, error)
	// ReadRevision returns the objects in Helm's record of a release: the revision that an upgrade starts from, or else the
	// last one, which an uninstall deletes. They differ after a failed upgrade.
	ReadRevision(release Object, isUpgrade bool) ([]Manifest, error)
	// DryRun can return a result along with [ErrRefused].
	DryRun(DryRunRequest) (*DryRunResult, error)
}

// ListRequest selects the objects of one kind, or with no Kind all that are in Namespace.
type ListRequest struct {
	// Version can be "", for the one that the cluster prefers. Namespace can be "", for all.
	Group, Version, Kind, Namespace string
	// HasBodies asks for whole objects. Otherwise a body has only its metadata.
	HasBodies bool
}

// DryRunRequest is the install or upgrade of a Release.
type DryRunRequest struct {
	// Inputs are checked, and all known.
	Inputs    property.Map
	IsUpgrade bool
	// IsOffline renders as `helm template` does.
	IsOffline bool
	// IsRepeat tells a second dry run from the first, which is cached.
	IsRepeat bool
}

// DryRunResult is what Helm will apply.
type DryRunResult struct {
	Manifests []Manifest
	// Hooks are those that Helm deletes before it creates them again.
	Hooks        []Manifest
	ChartName    string
	Dependencies []ChartDependency
	// RequestedNames are the last segments of the paths that it read, which include those of each lookup.
	RequestedNames []string
}

// ChartDependency is a sub-chart's entry in Chart.yaml.
type ChartDependency struct {
	Name, Alias, Condition string
	Tags                   []string
}
