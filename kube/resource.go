package kube

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
)

// GetDeclaredObject returns the object that a resource declares or patches, if its name is known.
func GetDeclaredObject(c *forecast.Change) (Object, bool) {
	if !IsKubernetesType(c.Type) {
		return Object{}, false
	}
	return ParseDeclared(c.Type, c.Inputs())
}

// GetStoredObject returns the object that a stored resource owns or patches.
func GetStoredObject(s *forecast.Stored) (Object, bool) {
	return ParseStored(s.Type, string(s.ID), s.Inputs)
}

// IsPatch reports whether the resource is a Patch.
func IsPatch(r *forecast.Resource) bool { return MayBePatch(r.Type) && IsPatchType(r.Type, r.Inputs()) }

// IsRenderOnly reports whether a provider writes files instead of reaching a cluster.
func IsRenderOnly(p *forecast.Provider) bool { return props.IsSet(p.Config(), "renderYamlToDirectory") }

// GetTraits implements [forecast.Sources.GetTraits].
func GetTraits(typ tokens.Type) forecast.Traits {
	if !IsKubernetesType(typ) {
		return forecast.Traits{}
	}
	traits, namePath := forecast.Traits{CompareOutputs: compareObjectOutputs, HasDryRun: true, MayReplaceUnchanged: mayReplaceUnchanged}, "metadata.name"
	switch typ {
	case SecretType:
		// kubectl describe lists a Secret's keys. The provider reports stringData under data.
		traits.HasPublicKeys, traits.AliasInput = true, "stringData"
	case ConfigMapType:
		traits.PublicProperty = "data"
	case ReleaseType:
		traits.CompareOutputs, traits.IsUpdatedInPlace, namePath = compareReleaseOutputs, isReleaseUpgraded, "name"
	default:
	}
	traits.ListGeneratedPaths = func(inputs property.Map) []string {
		if IsAutoNamed(inputs) {
			return []string{namePath}
		}
		return nil
	}
	return traits
}

// isReleaseUpgraded spares a changed Release its provider, which replaces one only for its name or its namespace.
func isReleaseUpgraded(before, after property.Map) bool {
	changed := props.ListChangedKeys(before, after)
	return len(changed) > 0 && !slices.Contains(changed, "name") && !slices.Contains(changed, "namespace")
}

// RefusesExisting reports whether a provider's create fails on an object that exists. Otherwise it adopts that.
func RefusesExisting(p *forecast.Provider) bool {
	if props.IsSet(p.Config(), "enableServerSideApply") && !props.IsTrue(p.Config(), "enableServerSideApply") {
		return true
	}
	version, isKnown := p.FindRunningVersion()
	_, adopts := AdoptingCreate.FindFix(version)
	return isKnown && !adopts && !props.IsTrue(p.Config(), "upsertExistingObjects")
}
