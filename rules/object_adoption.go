package rules

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/ownership"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// checkForeignObject is about a create that meets a live object which this stack does not hold.
func checkForeignObject(p *Pass, c *forecast.Change) {
	if !kube.IsKubernetesType(c.Type) || c.Type == kube.ReleaseType || !c.Edited() {
		return
	}
	declared, hasClaim := p.owners.FindClaim(c)
	isForced := props.IsTrue(c.Inputs(), "metadata", "annotations", "pulumi.com/patchForce")
	if !hasClaim || isForced || kube.IsAutoNamed(c.Inputs()) || p.owners.KeepsObject(c) || len(p.owners.ListOwners(declared)) > 0 ||
		len(p.owners.GetReleases().ListOwners(declared, func(*forecast.Stored) bool { return true })) > 0 || len(p.owners.ListClaimants(declared)) > 1 {
		return
	}
	live, isFound, _ := p.kube.FindMetadata(c.Provider, kube.NewManifest(c.Type, declared.Object))
	imported, adopted := findings.Fact{Name: "imported", URN: c.URN}, findings.Fact{Name: "adopted", URN: c.URN}
	if !isFound || p.builder.HasPreviewFact(imported) {
		return
	}
	// A pack is not told of the option import. Unlike a create, that plans the object with no field manager of its own.
	managers, planned := kube.ListManagers(live), c.GetPlannedOutputs()
	if props.IsSet(planned, "metadata", "uid") && slices.Equal(kube.ListManagers(planned), managers) {
		p.builder.RecordFact(imported)
		return
	}
	p.builder.RecordFact(adopted)
	owner, isManaged := describeOwner(live, managers)
	finding := Finding{
		Subject:  forecast.Subject{Op: forecast.Create, URN: c.URN, Instance: props.Text(live, "metadata", "uid")},
		Headline: fmt.Sprintf("This resource will create %s, which exists already%s", declared.FormatObject(&c.Resource), owner),
		Details:  []string{"The create adopts the live object. The two owners will overwrite each other, and removing either will delete it."},
		Fix:      []string{"give it another name, or change the object with a Patch. To take it over, use the resource option import."},
	}
	if kube.RefusesExisting(c.Provider) {
		finding.Details = []string{`This provider refuses to adopt a live object, so the create fails with "already exists".`}
	}
	if !isManaged || !p.Stack.IsFinished() && !p.builder.HasPreviewFact(adopted) {
		finding.Certainty = Advice
	}
	p.Report(finding)
}

// describeOwner completes "which exists already". isManaged is set for an owner that deletes its objects.
func describeOwner(live property.Map, managers []string) (text string, isManaged bool) {
	if release := props.Text(live, "metadata", "annotations", "meta.helm.sh/release-name"); release != "" {
		return " and belongs to the Helm release " + strconv.Quote(release), true
	}
	if slices.ContainsFunc(managers, kube.IsPulumiManager) {
		return " and was written by a Pulumi stack", true
	}
	return format.TextIf(len(managers) > 0, " and was written by "+format.List(sliceutil.Map(managers, strconv.Quote))), false
}

// checkReleaseTakeover is about a Release that adopts an object whose old owner is deleted afterwards.
func checkReleaseTakeover(p *Pass, c *forecast.Change) {
	if c.Type != kube.ReleaseType || c.Provider == nil || !c.IsTargeted() || !c.Edited() {
		return
	}
	release, _ := kube.GetDeclaredObject(c)
	var owners []*forecast.Stored
	var objects []kube.Object
	for _, manifest := range p.kube.RenderRelease(c).Manifests {
		candidates := p.owners.ListOwners(ownership.Claim{Object: manifest.Object, Provider: c.Provider})
		for _, owner := range slices.Concat(candidates, p.owners.GetReleases().ListInstallers(c.Provider, manifest.Object)) {
			stored, _ := kube.GetStoredObject(owner)
			if stored == release || owner.Retained() || !props.IsTrue(c.Inputs(), "takeOwnership") && !kube.IsAdoptableBy(owner.Outputs(), release) {
				continue
			}
			// An update reaches the Release before it knows which resources the program has dropped.
			staying := findings.Fact{Name: "staying-owner", URN: owner.URN}
			if owner.Successor != nil || p.Stack.IsFinished() && !owner.IsRemoved() || p.builder.HasPreviewFact(staying) {
				p.builder.RecordFact(staying)
			} else if !isKeptByOldRelease(p, owner, manifest.Object) {
				owners, objects = append(owners, owner), append(objects, manifest.Object)
			}
		}
	}
	if len(owners) == 0 {
		return
	}
	urns := slices.Compact(slices.Sorted(slices.Values(sliceutil.Map(owners, (*forecast.Stored).GetURN))))
	p.Report(Finding{
		Subject: owners[0].Subject(forecast.Delete).WithScope(append(urns, c.URN)...), CoversSubject: true, Affected: urns,
		Headline: fmt.Sprintf("This Release will adopt %s, which the removal of %s then deletes", format.ReleaseObjects(owners[0], objects), format.Resources(urns)),
		Fix:      []string{"deploy the old owner with retainOnDelete: true first, and hand the objects over in the next update.", approvalWarning},
	})
}

func isKeptByOldRelease(p *Pass, owner *forecast.Stored, object kube.Object) bool {
	return owner.Type == kube.ReleaseType && len(p.kube.ListUninstalled(owner, func(m kube.Manifest) bool { return m.Object == object })) == 0
}
