// Package kube holds what Holdfast knows about Kubernetes and its Pulumi provider.
package kube

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
)

// Type tokens that rules refer to.
const (
	ProviderType  tokens.Type = "pulumi:providers:kubernetes"
	SecretType    tokens.Type = "kubernetes:core/v1:Secret"
	ConfigMapType tokens.Type = "kubernetes:core/v1:ConfigMap"
	ServiceType   tokens.Type = "kubernetes:core/v1:Service"
	NamespaceType tokens.Type = "kubernetes:core/v1:Namespace"
	ReleaseType   tokens.Type = "kubernetes:helm.sh/v3:Release"
	ChartV3Type   tokens.Type = "kubernetes:helm.sh/v3:Chart"
	ChartV4Type   tokens.Type = "kubernetes:helm.sh/v4:Chart"
)

// Object identifies a live object within one cluster. The API version is no part of that.
// A Helm release counts as an object of group helm.sh.
type Object struct {
	Group, Kind, Namespace, Name string
}

// Path is the object's namespace/name, or its bare name.
func (o Object) Path() string {
	if o.Namespace == "" {
		return o.Name
	}
	return o.Namespace + "/" + o.Name
}

// IsKubernetesType reports whether a type token belongs to the Kubernetes provider, or to one of its CRD extensions.
// Those have packages of their own, and are known by their module: a group with a dot, and an API version.
func IsKubernetesType(typ tokens.Type) bool {
	pkg, rest, _ := strings.Cut(string(typ), ":")
	return pkg == "kubernetes" || strings.Contains(rest, ".") && extensionToken.MatchString(rest)
}

var extensionToken = regexp.MustCompile(`^[a-z0-9-]+(\.[a-z0-9-]+)+/v\d[a-z0-9]*:`)

// IsManifestComponent reports whether a type is a component that turns manifests into child resources.
func IsManifestComponent(typ tokens.Type) bool {
	group, _, ok := splitToken(typ)
	return ok && typ != ReleaseType && (group == "helm.sh" || group == "yaml" || group == "kustomize")
}

// ParseDeclared returns the object that a resource's inputs name. It fails while the name or namespace is unknown.
func ParseDeclared(typ tokens.Type, inputs property.Map) (Object, bool) {
	object, ok := parseType(typ, inputs)
	metadata := inputs
	if typ != ReleaseType {
		metadata = props.GetObject(inputs, "metadata")
	}
	object.Namespace, object.Name = props.Text(metadata, "namespace"), props.Text(metadata, "name")
	return object.normalizeScope(), ok && object.Name != "" && !metadata.Get("namespace").IsComputed()
}

// ParseStored returns the object that a stored resource's ID names. Inputs are needed only to tell a Patch's kind.
func ParseStored(typ tokens.Type, id string, inputs func() property.Map) (Object, bool) {
	var kindSource property.Map
	if MayBePatch(typ) {
		kindSource = inputs()
	}
	object, ok := parseType(typ, kindSource)
	object.Namespace, object.Name = splitPath(id)
	return object.normalizeScope(), ok && object.Name != ""
}

func parseType(typ tokens.Type, inputs property.Map) (Object, bool) {
	group, kind, ok := splitToken(typ)
	if IsPatchType(typ, inputs) {
		kind = strings.TrimSuffix(kind, patchSuffix)
	}
	return Object{Group: group, Kind: kind}, ok && !IsManifestComponent(typ)
}

// splitToken parses PACKAGE:GROUP/VERSION:KIND. The core group is "", as in the API.
func splitToken(typ tokens.Type) (group, kind string, ok bool) {
	_, rest, _ := strings.Cut(string(typ), ":")
	module, kind, _ := strings.Cut(rest, ":")
	group, _, _ = strings.Cut(module, "/")
	if group == "core" {
		group = ""
	}
	return group, kind, IsKubernetesType(typ)
}

func splitPath(path string) (namespace, name string) {
	if namespace, name, ok := strings.Cut(path, "/"); ok {
		return namespace, name
	}
	return "", path
}

// IsAutoNamed reports whether the provider generated the object's name, and so picks another on replacement.
func IsAutoNamed(inputs property.Map) bool {
	return props.IsTrue(inputs, "metadata", "annotations", "pulumi.com/autonamed") ||
		props.IsTrue(inputs, "__autonamed") || props.IsSet(inputs, "metadata", "generateName")
}

// IsDeletedFirstByDiff reports whether any replacement that the provider's diff finds deletes first, as it does for a
// namespaced object whose name is given and stays the same.
func IsDeletedFirstByDiff(c *forecast.Change) bool {
	if c.Old == nil || !IsKubernetesType(c.Type) || !c.MayChange() {
		return false
	}
	inputs, live := c.Inputs(), c.Old.Outputs()
	name, namespace := props.Text(inputs, "metadata", "name"), props.At(inputs, "metadata", "namespace")
	return name != "" && name == props.Text(live, "metadata", "name") && !IsAutoNamed(inputs) && !namespace.IsComputed() &&
		cmp.Or(props.Text(inputs, "metadata", "namespace"), "default") == props.Text(live, "metadata", "namespace")
}
