package differential

import (
	"context"
	"errors"
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/providers"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

// runOptions control how a program registers its resources.
type runOptions struct {
	// cluster is nil for programs without Kubernetes.
	cluster *testbed.Cluster
	// parameterized, if set, serves its package in place of the plugin of that name.
	parameterized *testbed.Package
	// modifyInputs, if set, is called on each node's expanded inputs.
	modifyInputs func(*node, resource.PropertyMap)
	// modifyRequest, if set, is called on each request before it is sent.
	modifyRequest func(*pulumirpc.RegisterResourceRequest)
	// sequential registers the nodes of a tier in order instead of concurrently.
	sequential bool
	// failingTier, if not zero, is the tier after which the program fails in an update.
	failingTier int
}

// An execution is one run of a program.
type execution struct {
	*program
	runOptions

	monitor pulumirpc.ResourceMonitorClient
	rootURN string
	// registrations are keyed by node id. Each is written in its node's tier and read in later ones.
	registrations map[string]*registration
}

type registration struct {
	// id is empty if it is unknown.
	urn, id       string
	unknownInputs bool
}

var errInjectedFailure = errors.New("injected program failure")

// registerAll registers one tier at a time, so that a resource still follows a dependency that an edit removed.
func (e *execution) registerAll(ctx context.Context, monitor pulumirpc.ResourceMonitorClient, isDryRun bool) error {
	root, err := monitor.RegisterResource(ctx, &pulumirpc.RegisterResourceRequest{
		Type: string(resource.RootStackType), Name: projectName + "-" + stackName,
	})
	if err != nil {
		return err
	}
	e.monitor, e.rootURN, e.registrations = monitor, root.GetUrn(), map[string]*registration{"": {}}
	for _, n := range e.nodes {
		e.registrations[n.id] = &registration{}
	}
	for tier := range lastTier + 1 {
		nodes := e.filterNodes(func(n *node) bool { return n.tier == tier && !e.isDeferred(n) })
		batchSize := max(len(nodes), 1)
		if e.sequential {
			batchSize = 1
		}
		for batch := range slices.Chunk(nodes, batchSize) {
			if err := runConcurrently(batch, func(n *node) error { return e.registerNode(ctx, n) }); err != nil {
				return err
			}
		}
		if !isDryRun && tier > 0 && tier == e.failingTier {
			return errInjectedFailure
		}
	}
	return nil
}

func (e *execution) isDeferred(n *node) bool {
	return n.parent != "" && e.findNode(n.parent).defersChildren && e.registrations[n.parent].unknownInputs
}

func (e *execution) registerNode(ctx context.Context, n *node) error {
	request, err := e.buildRequest(ctx, n)
	if err != nil {
		return err
	}
	registered := e.registrations[n.id]
	if n.readID != "" {
		response, err := e.monitor.ReadResource(ctx, &pulumirpc.ReadResourceRequest{
			Id: n.readID, Type: request.GetType(), Name: n.name, Parent: request.GetParent(),
			Provider: request.GetProvider(), Version: request.GetVersion(), AcceptSecrets: true,
		})
		registered.urn, registered.id = response.GetUrn(), n.readID
		return err
	}
	if e.modifyRequest != nil {
		e.modifyRequest(request)
	}
	response, err := e.monitor.RegisterResource(ctx, request)
	registered.urn = response.GetUrn()
	if response.GetId() != providers.UnknownID {
		registered.id = response.GetId()
	}
	return err
}

func (e *execution) buildRequest(ctx context.Context, n *node) (*pulumirpc.RegisterResourceRequest, error) {
	inputs, sources := e.buildInputs(n)
	e.registrations[n.id].unknownInputs = inputs.ContainsUnknowns()
	marshaled, err := plugin.MarshalProperties(inputs, plugin.MarshalOptions{KeepUnknowns: true, KeepSecrets: true})
	if err != nil {
		return nil, err
	}
	request := &pulumirpc.RegisterResourceRequest{
		Type: string(n.kind.Type), Name: n.name, Custom: !n.kind.isComponent(), Object: marshaled,
		Parent: e.getParentURN(n.parent), Dependencies: e.getURNs(n.dependsOn),
		PropertyDependencies: map[string]*pulumirpc.RegisterResourceRequest_PropertyDependencies{},
		IgnoreChanges:        n.ignoreChanges, RetainOnDelete: &n.retainOnDelete, Protect: &n.protect,
		ReplaceOnChanges: n.stateOnly.replaceOnChanges, ReplaceWith: e.getURNs(n.stateOnly.replaceWith),
		DeletedWith:   e.registrations[n.stateOnly.deletedWith].urn,
		AcceptSecrets: true, SupportsPartialValues: true, AliasSpecs: true,
	}
	for key, ids := range sources {
		request.PropertyDependencies[key] = &pulumirpc.RegisterResourceRequest_PropertyDependencies{Urns: e.getURNs(ids...)}
		request.Dependencies = append(request.Dependencies, e.getURNs(ids...)...)
	}
	if n.deleteBeforeReplace != nil {
		request.DeleteBeforeReplace, request.DeleteBeforeReplaceDefined = *n.deleteBeforeReplace, true
	}
	if n.stateOnly.replacementTrigger != "" {
		request.ReplacementTrigger = structpb.NewStringValue(n.stateOnly.replacementTrigger)
	}
	if previous := n.alias; previous != nil {
		request.Aliases = []*pulumirpc.Alias{{Alias: &pulumirpc.Alias_Spec_{Spec: &pulumirpc.Alias_Spec{
			Name: previous.name, Type: string(previous.kind.Type),
			Parent: &pulumirpc.Alias_Spec_ParentUrn{ParentUrn: e.getParentURN(previous.parent)},
		}}}}
	}
	if n.kind.isComponent() {
		return request, nil
	}
	return request, e.setProvider(ctx, n, request)
}

func (e *execution) setProvider(ctx context.Context, n *node, request *pulumirpc.RegisterResourceRequest) error {
	version := e.defaultVersions[n.kind.getPackage()]
	if n.kind.isProvider() {
		version = n.version
	} else if provider := e.registrations[n.provider]; n.provider != "" {
		version, request.Provider = e.findNode(n.provider).version, provider.urn+"::"+provider.id
		if provider.id == "" {
			request.Provider += providers.UnknownID
		}
	}
	installed := versions[n.kind.getPackage()]
	request.Version = installed[min(version, len(installed)-1)]
	p := e.parameterized
	if n.kind.getPackage() == "cloud" {
		p = &testbed.Package{PluginName: "aws", PluginVersion: "7.0.0", Name: "cloud", Version: request.GetVersion(), Parameter: []byte("cloud")}
	}
	if p == nil || p.Name != n.kind.getPackage() {
		return nil
	}
	request.Version = p.Version
	registered, err := e.monitor.RegisterPackage(ctx, &pulumirpc.RegisterPackageRequest{
		Name: p.PluginName, Version: p.PluginVersion,
		Parameterization: &pulumirpc.Parameterization{Name: p.Name, Version: p.Version, Value: p.Parameter},
	})
	request.PackageRef = registered.GetRef()
	return err
}

func (e *execution) getParentURN(id string) string {
	if id == "" {
		return e.rootURN
	}
	return e.registrations[id].urn
}

func (e *execution) getURNs(ids ...string) []string {
	var urns []string
	for _, id := range ids {
		if urn := e.registrations[id].urn; urn != "" && !slices.Contains(urns, urn) {
			urns = append(urns, urn)
		}
	}
	return urns
}
