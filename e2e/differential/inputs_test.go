package differential

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/asset"
)

// secretMarker is a substring of every secret and of the cluster's tokens.
const secretMarker = "marker"

// buildInputs expands the node's template. It also returns, by property, the ids of the nodes that it depends on.
func (e *execution) buildInputs(n *node) (resource.PropertyMap, map[string][]string) {
	inputs, sources := resource.PropertyMap{}, map[string][]string{}
	for key, template := range n.kind.Inputs {
		x := templateExpander{execution: e, node: n}
		if expanded := x.expandValue(template); !expanded.IsNull() {
			inputs[resource.PropertyKey(key)], sources[key] = expanded, x.sources
		}
	}
	if e.modifyInputs != nil {
		e.modifyInputs(n, inputs)
	}
	return inputs, sources
}

// A templateExpander expands the template of one property.
type templateExpander struct {
	*execution

	node    *node
	sources []string
	// unknown and secret describe the string that is being expanded.
	unknown, secret bool
}

func (x *templateExpander) expandValue(template any) resource.PropertyValue {
	switch template := template.(type) {
	case object:
		members := resource.PropertyMap{}
		for key, member := range template {
			if expanded := x.expandValue(member); !expanded.IsNull() {
				members[resource.PropertyKey(key)] = expanded
			}
		}
		return resource.NewProperty(members)
	case []any:
		var elements []resource.PropertyValue
		for _, element := range template {
			elements = append(elements, x.expandValue(element))
		}
		return resource.NewProperty(elements)
	case string:
		x.unknown, x.secret = false, false
		expanded := x.expandString(template)
		if x.unknown {
			return resource.MakeComputed(resource.NewProperty(""))
		}
		if x.secret {
			return resource.MakeSecret(expanded)
		}
		return expanded
	}
	return resource.NewPropertyValue(template)
}

func (x *templateExpander) expandString(template string) resource.PropertyValue {
	switch {
	case template == "$name" && x.node.physicalName.text == "":
		return resource.NewNullProperty()
	case template == "$kubeconfig":
		return resource.NewProperty(x.buildKubeconfig())
	case template == "$asset":
		text := x.resolveValue(x.node.mutable)
		return resource.NewProperty(&asset.Asset{Sig: asset.AssetSig, Text: text, Hash: fmt.Sprintf("%x", sha256.Sum256([]byte(text)))})
	}
	for placeholder, v := range map[string]value{"$mutable": x.node.mutable, "$immutable": x.node.immutable, "$name": x.node.physicalName} {
		if strings.Contains(template, placeholder) {
			template = strings.ReplaceAll(template, placeholder, x.resolveValue(v))
		}
	}
	return resource.NewProperty(template)
}

func (x *templateExpander) buildKubeconfig() string {
	server, token := x.cluster.Server, x.cluster.Token
	if !strings.HasPrefix(x.resolveValue(x.node.immutable), initialText) {
		server = x.cluster.AlternateServer
	}
	if !strings.HasPrefix(x.resolveValue(x.node.mutable), initialText) {
		token = x.cluster.RotatedToken
	}
	return x.cluster.FormatKubeconfig(server, token, "default")
}

func (x *templateExpander) resolveValue(v value) string {
	if v.secret {
		x.secret, v.text = true, v.text+secretMarker
	}
	if v.sourceID == "" {
		return v.text
	}
	x.sources = append(x.sources, v.sourceID)
	id := x.registrations[v.sourceID].id
	x.unknown = x.unknown || id == ""
	if v.omitsDigest {
		return v.text
	}
	return fmt.Sprintf("%sx%.3x", v.text, sha256.Sum256([]byte(id)))
}
