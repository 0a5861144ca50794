package ruletest

import (
	"cmp"
	"errors"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// scriptedCluster implements [kube.Client].
type scriptedCluster struct {
	Provider
	objects []kube.Manifest
	// releases holds the stored inputs of each Release.
	releases map[kube.Object]property.Map
}

func newScriptedCluster(provider Provider, before resourceList) (*scriptedCluster, error) {
	objects, err := parseManifests(provider.Objects)
	cluster := &scriptedCluster{provider, objects, map[kube.Object]property.Map{}}
	for _, r := range before.list {
		object, isObject := kube.ParseStored(r.Type, string(r.ID), func() property.Map { return r.inputs })
		switch {
		case !isObject || slices.Contains(provider.Missing, r.Name) || kube.IsPatchType(r.Type, r.inputs):
		case r.Type == kube.ReleaseType:
			cluster.releases[object] = r.inputs
		case !slices.ContainsFunc(objects, func(m kube.Manifest) bool { return m.Object == object }):
			manifest := kube.NewManifest(r.Type, object)
			manifest.Body = props.Merge(r.outputs, r.inputs)
			cluster.objects = append(cluster.objects, manifest)
		}
	}
	return cluster, err
}

func parseManifests(texts []string) (manifests []kube.Manifest, _ error) {
	for _, text := range texts {
		body, err := ParseProperties(text)
		if err != nil {
			return nil, err
		}
		parsed := kube.ParseManifests(body)
		if len(parsed) == 0 || parsed[0].Kind == "" || parsed[0].Version == "" {
			return nil, errors.New("an object needs an apiVersion, a kind and a metadata.name")
		}
		manifests = append(manifests, parsed...)
	}
	return manifests, nil
}

func (c *scriptedCluster) getError() error {
	if err := cmp.Or(c.ClusterErr, c.Err); err != nil || c.Objects != nil {
		return err
	}
	return kube.ErrNoCluster
}

// isInNamespace takes an object that names none to be cluster-scoped.
func isInNamespace(m kube.Manifest, namespace string) bool {
	return namespace == "" || m.Namespace == "" || m.Namespace == namespace
}

func (c *scriptedCluster) Get(object kube.Manifest) (property.Map, bool, error) {
	objects, err := c.List(kube.ListRequest{Group: object.Group, Kind: object.Kind, Namespace: object.Namespace})
	if index := slices.IndexFunc(objects, func(m kube.Manifest) bool { return m.Name == object.Name }); index >= 0 {
		return objects[index].Body, true, nil
	}
	return property.Map{}, false, err
}

func (c *scriptedCluster) List(request kube.ListRequest) ([]kube.Manifest, error) {
	if err := c.getError(); err != nil {
		return nil, err
	}
	return sliceutil.Filter(c.objects, func(m kube.Manifest) bool {
		if request.Kind == "" {
			return m.Namespace == request.Namespace
		}
		return m.Group == request.Group && m.Kind == request.Kind && isInNamespace(m, request.Namespace)
	}), nil
}

func (c *scriptedCluster) ReadRevision(release kube.Object, _ bool) ([]kube.Manifest, error) {
	if err := cmp.Or(c.ClusterErr, c.Err); err != nil {
		return nil, err
	}
	if texts, isRecorded := c.Installed[release.Name]; isRecorded {
		return parseManifests(texts)
	}
	inputs, isInstalled := c.releases[release]
	if _, isScripted := c.Charts[props.Text(inputs, "chart")]; !isInstalled {
		return nil, cmp.Or(c.getError(), kube.ErrNoRevision)
	} else if !isScripted {
		return nil, kube.ErrNoCluster
	}
	return c.renderObjects(inputs)
}

func (c *scriptedCluster) renderObjects(inputs property.Map) ([]kube.Manifest, error) {
	chart := c.Charts[props.Text(inputs, "chart")]
	if chart.Render != nil {
		chart.Objects = slices.Concat(chart.Objects, chart.Render(props.GetObject(inputs, "values")))
	}
	manifests, err := parseManifests(chart.Objects)
	return slices.DeleteFunc(manifests, func(m kube.Manifest) bool { return props.IsSet(m.Body, "metadata", "annotations", "helm.sh/hook") }), err
}

func (c *scriptedCluster) DryRun(request kube.DryRunRequest) (_ *kube.DryRunResult, err error) {
	name := props.Text(request.Inputs, "chart")
	chart, isScripted := c.Charts[name]
	switch {
	case cmp.Or(c.ClusterErr, c.Err) != nil:
		return nil, cmp.Or(c.ClusterErr, c.Err)
	case !isScripted:
		return nil, errors.New("the chart was not found")
	case chart.Refusal != "":
		return nil, forecast.OutputError{Err: kube.ErrRefused, Output: chart.Refusal}
	}
	result := &kube.DryRunResult{ChartName: name, Dependencies: chart.Dependencies, RequestedNames: chart.Lookups}
	if result.Manifests, err = c.renderObjects(request.Inputs); err == nil && request.IsUpgrade {
		result.Hooks, err = parseManifests(chart.Hooks)
	}
	return result, err
}
