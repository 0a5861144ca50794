package cli

import (
	"cmp"
	"crypto/sha256"
	"encoding/json/v2"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

// buildReleases returns a Release for each name in the field release, and adds to charts one that renders its objects.
func buildReleases(list []testResource, charts map[string]ruletest.Chart) (releases []ruletest.Resource, _ error) {
	objects, resourceNames := map[string][]string{}, map[string]map[string][]string{}
	for _, r := range list {
		if r.Release == "" {
			continue
		}
		manifest, err := buildManifest(r)
		if err != nil {
			return nil, fmt.Errorf("resource %q: %w", r.Name, err)
		}
		text, err := props.EncodeJSON(property.New(manifest.Body))
		if err != nil {
			return nil, err
		}
		if objects[r.Release] = append(objects[r.Release], string(text)); resourceNames[r.Release] == nil {
			resourceNames[r.Release] = map[string][]string{}
		}
		key := strings.TrimSuffix(manifest.Kind+"."+manifest.Group, ".") + "/" + manifest.Version
		resourceNames[r.Release][key] = append(resourceNames[r.Release][key], manifest.Path())
	}
	for _, name := range slices.Sorted(maps.Keys(objects)) {
		// Other objects make another chart, and so an upgrade.
		chart := fmt.Sprintf("%s-%.4x", name, sha256.Sum256(fmt.Append(nil, objects[name])))
		charts[chart] = ruletest.Chart{Objects: objects[name]}
		names, err := json.Marshal(resourceNames[name])
		if err != nil {
			return nil, err
		}
		releases = append(releases, ruletest.Resource{
			Type: kube.ReleaseType, Name: name, Inputs: fmt.Sprintf("{name: %q, namespace: default, chart: %q, version: 1.0.0}", name, chart),
			Outputs: fmt.Sprintf("{name: %q, namespace: default, resourceNames: %s}", name, names),
		})
	}
	return releases, nil
}

// buildManifest completes a resource's inputs from its type and name.
func buildManifest(r testResource) (kube.Manifest, error) {
	if !kube.IsKubernetesType(r.Type) || strings.Count(string(r.Type), ":") != 2 {
		return kube.Manifest{}, fmt.Errorf("an object of a Release needs a type such as kubernetes:apps/v1:Deployment, not %q", r.Type)
	}
	text, err := formatNode(r.Inputs)
	if err != nil {
		return kube.Manifest{}, err
	}
	body, err := ruletest.ParseProperties(text)
	if err != nil {
		return kube.Manifest{}, err
	}
	metadata := props.GetObject(body, "metadata").Set("name", property.New(cmp.Or(props.Text(body, "metadata", "name"), r.Name)))
	apiVersion := strings.TrimPrefix(strings.Split(string(r.Type), ":")[1], "core/")
	body = body.Set("apiVersion", property.New(apiVersion)).Set("kind", property.New(format.Kind(r.Type))).Set("metadata", property.New(metadata))
	manifests := kube.ParseManifests(body)
	if len(manifests) != 1 {
		return kube.Manifest{}, fmt.Errorf("%q is not the type of one object", r.Type)
	}
	return manifests[0], nil
}
