package rules

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
)

// PatchUnsafeProvider stops the provider versions that mishandle a Patch wherever it stands.
var PatchUnsafeProvider = &Rule{
	Name:    "patch-unsafe-provider",
	Summary: "A Patch is on a provider version that mishandles it, with or without a parent.",
	Fires: "Any Patch is created or changed on Kubernetes provider 4.0.0 to 4.5.1, or a Patch of a custom resource on " +
		"3.29.1 to 4.15.0; or such a Patch is removed. While it is untouched the finding is advisory.",
	Silent:       "On other versions. The version is that of the plugin which runs, whichever the program names.",
	Fix:          "Upgrade the provider to 4.16.0 or later before touching the Patch.",
	Level:        apitype.Mandatory,
	Severity:     apitype.PolicySeverityCritical,
	AppliesTo:    kube.MayBePatch,
	NeedsPreview: needsPreviewIfAny(isDeletablePatch),
	Resource: func(p *Pass, c *forecast.Change) {
		if object, _ := kube.GetDeclaredObject(c); kube.IsPatch(&c.Resource) && c.Provider != nil {
			if defect, isAffected := findProviderDefect(object, c.Provider); isAffected {
				p.Report(newPatchFinding(c, defect))
			}
		}
	},
	Stack: func(p *Pass) {
		for removed, provider := range iterateRemovedPatches(p) {
			object, _ := kube.GetStoredObject(removed)
			if defect, isAffected := findProviderDefect(object, provider); isAffected {
				p.Report(newRemovedPatchFinding(p, removed, defect))
			}
		}
	},
}

func findProviderDefect(object kube.Object, provider *forecast.Provider) (patchDefect, bool) {
	version, isKnown := provider.FindRunningVersion()
	if fixed, isAffected := kube.CustomResourcePatch.FindFix(version); isKnown && isAffected && object.IsCustom() {
		return patchDefect{
			fmt.Sprintf("Kubernetes provider %s takes a Patch of a custom resource for the whole object: %s", version, wholeObjectText),
			formatUpgradeFix(fixed),
		}, true
	}
	_, isAffected := kube.EveryPatch.FindFix(version)
	return patchDefect{
		fmt.Sprintf("On Kubernetes provider %s, updating any Patch takes over the fields that kubectl set, and removing "+
			"it then drops them. A preview does not show that", version),
		// The nearest fixed version still has the defect of patch-under-component.
		formatUpgradeFix(kube.PatchUnderParent[0].Fixed),
	}, isKnown && isAffected
}
