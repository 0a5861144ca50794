package kube

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
)

const policyAnnotation = "helm.sh/resource-policy"

// ListInstalled lists the objects in a Release's stored outputs. Helm owns neither hooks nor crds/, so they are not there.
//
// A manifest without a namespace is stored as a bare name. It is listed both as that and in the release's namespace,
// because the scope of a custom kind is not known here.
func ListInstalled(outputs property.Map, namespace string) []Object {
	var objects []Object
	for _, manifest := range listResourceNames(outputs) {
		objects = append(objects, manifest.Object)
		if qualified := manifest.qualify(namespace); qualified != manifest.Object {
			objects = append(objects, qualified)
		}
	}
	return objects
}

// ListStoredManifests returns the objects in a stored Release's outputs, without their bodies.
func ListStoredManifests(s *forecast.Stored) []Manifest {
	release, _ := GetStoredObject(s)
	return qualifyManifests(listResourceNames(s.Outputs()), release.Namespace)
}

func listResourceNames(outputs property.Map) []Manifest {
	var manifests []Manifest
	for key, paths := range props.GetObject(outputs, "resourceNames").AllStable() {
		// The key is Kind/v1 or Kind.group/group/v1.
		qualified, apiVersion, _ := strings.Cut(key, "/")
		kind, group, _ := strings.Cut(qualified, ".")
		if !paths.IsArray() {
			continue
		}
		for _, path := range paths.AsArray().All() {
			if path.IsString() {
				object := Object{Group: group, Kind: kind}
				object.Namespace, object.Name = splitPath(path.AsString())
				manifests = append(manifests, Manifest{Object: object.normalizeScope(), Version: apiVersion[strings.LastIndex(apiVersion, "/")+1:]})
			}
		}
	}
	return manifests
}

// qualify gives an object the release's namespace if it has none. The API server ignores that on a cluster-scoped one.
func (o Object) qualify(namespace string) Object {
	o.Namespace = cmp.Or(o.Namespace, namespace)
	return o.normalizeScope()
}

func qualifyManifests(manifests []Manifest, namespace string) []Manifest {
	qualified := slices.Clone(manifests)
	for i := range qualified {
		qualified[i].Object = qualified[i].qualify(namespace)
	}
	return qualified
}

// Manifest is one object of a chart, a program or a cluster.
type Manifest struct {
	Object
	Version string
	// Chart is the chart or sub-chart that its labels name, or "".
	Chart string
	// IsKeptByUninstall is set for an object that a chart annotates with a resource policy.
	IsKeptByUninstall bool
	// Body holds secrets that are not marked.
	Body property.Map
}

// NewManifest returns an object of a resource's type, without its body.
func NewManifest(typ tokens.Type, object Object) Manifest {
	_, version, _ := strings.Cut(string(typ.Module().Name()), "/")
	return Manifest{Object: object, Version: version}
}

// Type returns the token that the object would have as a resource.
func (m Manifest) Type() tokens.Type {
	return tokens.Type("kubernetes:" + cmp.Or(m.Group, "core") + "/" + m.Version + ":" + m.Kind)
}

var chartVersion = regexp.MustCompile(`-v?\d+\.\d+.*$`)

// ParseManifests returns the objects of one YAML document: itself, or the items of a list.
func ParseManifests(document property.Map) (manifests []Manifest) {
	metadata := props.GetObject(document, "metadata")
	object := Object{Kind: props.Text(document, "kind"), Namespace: props.Text(metadata, "namespace"), Name: props.Text(metadata, "name")}
	group, version := path.Split(props.Text(document, "apiVersion"))
	if object.Group = strings.TrimSuffix(group, "/"); object.Name != "" && object.Kind != "List" {
		manifests = []Manifest{{Object: object.normalizeScope(), Version: version, Chart: chartVersion.ReplaceAllString(GetChartLabel(document), ""), Body: document}}
	} else {
		for _, item := range listObjects(document, "items") {
			manifests = append(manifests, ParseManifests(item)...)
		}
	}
	// An uninstall reads the annotation from the recorded document, not from its items or the live object, and takes any value.
	for i := range manifests {
		manifests[i].IsKeptByUninstall = !props.At(metadata, "annotations", policyAnnotation).IsNull()
	}
	return manifests
}

// GetChartLabel is the NAME-VERSION with which most charts label their objects, or "".
func GetChartLabel(object property.Map) string {
	if label := props.Text(object, "metadata", "labels", "helm.sh/chart"); label != "" {
		return label
	}
	return props.Text(object, "metadata", "labels", "chart")
}

// IsAdoptableBy reports whether an object has the label and annotations with which Helm adopts it into a release.
func IsAdoptableBy(object property.Map, release Object) bool {
	return props.Text(object, "metadata", "labels", "app.kubernetes.io/managed-by") == "Helm" &&
		props.Text(object, "metadata", "annotations", "meta.helm.sh/release-name") == release.Name &&
		props.Text(object, "metadata", "annotations", "meta.helm.sh/release-namespace") == release.Namespace
}
