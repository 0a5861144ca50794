package rules

import (
	"fmt"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/kube"
)

var anyVersion = NewOption[bool]("anyVersion", `{"type": "boolean"}`,
	"Advise about every Patch under a component on every run, whatever the provider's version.")

// PatchUnderComponent stops a provider from mistaking a Patch for the whole object.
var PatchUnderComponent = &Rule{
	Name:    "patch-under-component",
	Summary: "A Patch has a parent, on a provider version that then takes it for the whole object.",
	Fires: "A Patch with a parent other than the stack is created, changed or removed on Kubernetes provider 3.29.1 to " +
		"4.5.5, or 4.6.0. While it is untouched, or if the version is unknown, the finding is advisory. On any other " +
		"version there is one advisory, when the Patch is first created by anything but `eks`.",
	Silent:       "The Patch has no parent, or the resource is of a custom kind that merely ends in Patch.",
	Fix:          "Upgrade the provider to 4.5.6, or to 4.6.1 or later, before touching the Patch.",
	Level:        apitype.Mandatory,
	Severity:     apitype.PolicySeverityCritical,
	Options:      []Option{anyVersion},
	AppliesTo:    kube.MayBePatch,
	NeedsPreview: needsPreviewIfAny(isDeletablePatch),
	Resource:     checkPatchUnderComponent,
	Stack:        checkRemovedPatchUnderComponent,
}

const affectedVersionsText = "On 3.29.1 to 4.5.5, and on 4.6.0, " + wholeObjectText + "."

func checkPatchUnderComponent(p *Pass, c *forecast.Change) {
	if !hasParent(c.URN) || !kube.IsPatch(&c.Resource) || c.Provider == nil || c.Parent == nil {
		return
	}
	version, isKnown := c.Provider.FindRunningVersion()
	fixed, isAffected := kube.PatchUnderParent.FindFix(version)
	switch {
	case !isKnown:
		p.Report(newUnknownVersionFinding(c.Parent.URN))
	case isAffected:
		p.Report(newPatchFinding(c, describeParentDefect(c.Parent.URN, version, fixed)))
	case anyVersion.Get(p.Values) || c.Old == nil && c.Outcome().Op == forecast.Create && !isCreatedByEKS(&c.Resource):
		p.Report(Finding{
			Certainty: Advice,
			Headline:  fmt.Sprintf("This Patch is a child of %s. That is safe on provider %s", formatParent(c.Parent.URN), version),
			Details:   []string{affectedVersionsText},
			Fix:       []string{"none is needed here. If others use this component, have it require provider 4.6.1 or later."},
		})
	}
}

func checkRemovedPatchUnderComponent(p *Pass) {
	for removed, provider := range iterateRemovedPatches(p) {
		if !hasParent(removed.URN) || removed.Parent == nil {
			continue
		}
		version, isKnown := provider.FindRunningVersion()
		if !isKnown {
			finding := newUnknownVersionFinding(removed.Parent.URN)
			finding.URN, finding.Headline = removed.URN, p.builder.NewDeletion(removed).Headline+". "+finding.Headline
			p.Report(finding)
		} else if fixed, isAffected := kube.PatchUnderParent.FindFix(version); isAffected {
			p.Report(newRemovedPatchFinding(p, removed, describeParentDefect(removed.Parent.URN, version, fixed)))
		}
	}
}

// hasParent is the provider's own faulty test: it looks at the type in the URN, which leaves out the stack.
func hasParent(urn resource.URN) bool {
	return strings.Contains(string(urn.QualifiedType()), resource.URNTypeDelimiter)
}

func formatParent(parent resource.URN) string {
	return fmt.Sprintf("%s %q", parent.Type(), parent.Name())
}

func describeParentDefect(parent resource.URN, version, fixed semver.Version) patchDefect {
	return patchDefect{
		fmt.Sprintf("This Patch is a child of %s, so Kubernetes provider %s takes it for the whole object: %s",
			formatParent(parent), version, wholeObjectText),
		formatUpgradeFix(fixed),
	}
}

func newUnknownVersionFinding(parent resource.URN) Finding {
	return Finding{
		Certainty: Advice,
		Headline:  fmt.Sprintf("This Patch is a child of %s, and the program does not say which provider version it uses", formatParent(parent)),
		Details:   []string{affectedVersionsText},
		Fix:       []string{"pin the provider to 4.6.1 or later with the version option."},
	}
}

func formatUpgradeFix(fixed semver.Version) string {
	return fmt.Sprintf("upgrade the Kubernetes provider to %s%s or later.", fixed, format.TextIf(fixed.String() == "4.5.6", ", or to 4.6.1"))
}
