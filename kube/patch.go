package kube

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/props"
)

const patchSuffix = "Patch"

// MayBePatch is the part of [IsPatchType] that needs no inputs.
func MayBePatch(typ tokens.Type) bool {
	return IsKubernetesType(typ) && strings.HasSuffix(string(typ), patchSuffix)
}

// IsPatchType reports whether a resource patches an object instead of owning it.
// The type's name alone cannot tell: a custom kind may itself end in Patch.
func IsPatchType(typ tokens.Type, inputs property.Map) bool {
	_, name, _ := splitToken(typ)
	return MayBePatch(typ) && name == props.Text(inputs, "kind")+patchSuffix
}
