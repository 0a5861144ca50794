package rules

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/ownership"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// maxObjectListLength is long because the reader needs every object to tell which chart to turn off.
const maxObjectListLength = 50

// HelmCollision stops an install that would fail half way with "already exists".
var HelmCollision = &Rule{
	Name:    "helm-collision",
	Summary: "A Helm Release will create an object that something else in the stack owns.",
	Fires: "A new or changed Release will create an object that another Release, a Chart's child or a plain resource " +
		"owns on that cluster, or will create one object twice; or a new resource claims an object of a Release. The objects " +
		"are those of Helm's own dry run. A Release that can have none (unknown values, a failed download) is an advisory that says so.",
	Silent: "For unchanged Releases, hooks, `crds/`, other clusters, and objects that carry Helm's ownership marks for " +
		"this release.",
	Fix:         "Turn off the sub-chart or the objects in one of the two, or give them other names.",
	Level:       apitype.Mandatory,
	Severity:    apitype.PolicySeverityHigh,
	NeedsUpdate: true,
	AppliesTo:   kube.IsKubernetesType,
	Resource: func(p *Pass, c *forecast.Change) {
		switch {
		case c.Provider == nil || !c.IsTargeted() || !p.Stack.HasState():
		case c.Type != kube.ReleaseType:
			checkClaimOnRelease(p, c)
		case c.Edited() || c.HasProviderChanged() && !p.kube.IsSameCluster(c.Old.Provider, c.Provider) && c.Outcome().Op == forecast.Replace:
			checkRelease(p, c)
		}
	},
	BeforeStep: reportCollision,
}

func checkRelease(p *Pass, c *forecast.Change) {
	rendering := p.kube.RenderRelease(c)
	if !rendering.IsRendered {
		if !errors.Is(rendering.Err, kube.ErrRefused) {
			p.Report(newUnrenderedFinding(c, rendering))
		}
		return
	}
	p.helmCollisions[c] = findReleaseCollision(p, c, rendering)
	p.owners.GetReleases().AddRelease(c, rendering.Manifests)
}

// reportCollision waits for the end of a preview, which tells where the values come from. The provider drops unknown
// ones before a pack sees them, so a render that may have lacked some is not certain.
func reportCollision(p *Pass, c *forecast.Change) {
	collision, isRendered := p.helmCollisions[c]
	if !isRendered {
		return
	}
	switch doubt := p.builder.FindUpgradeDoubt(c); {
	case doubt != "" && (collision != nil || c.FindChangingSource("values") != nil):
		finding := newUnrenderedFinding(c, &kube.Rendering{UnknownReason: doubt})
		if collision != nil {
			finding.Details = append([]string{"With the values that are known, it creates objects that are taken."}, collision.Details...)
			finding.Fix = collision.Fix
		}
		p.Report(finding)
	case collision != nil:
		p.Report(*collision)
	}
}

func findReleaseCollision(p *Pass, c *forecast.Change, rendering *kube.Rendering) *Finding {
	byOwner, subCharts := map[string][]string{}, map[string]bool{}
	var affected []resource.URN
	seen := map[kube.Object]kube.Manifest{}
	// A chart can build a name from any of its values, in any encoding.
	hasSecrets := c.Inputs().HasSecrets()
	addCollision := func(owner string, isNamePublic bool, manifests ...kube.Manifest) {
		name := format.Object(manifests[0].Object)
		if hasSecrets && !isNamePublic {
			name = "a " + manifests[0].Kind + " whose name may come from a secret"
		}
		byOwner[owner] = append(byOwner[owner], name)
		for _, manifest := range manifests {
			subCharts[formatSubChart(rendering.FindSubChart(manifest))] = true
		}
	}
	isUpgrade := c.Old != nil && p.owners.KeepsObject(c)
	for _, manifest := range rendering.Manifests {
		if isUpgrade && p.owners.GetReleases().HasInstalled(c.Old, manifest.Object) {
			continue
		}
		if duplicate, isDuplicate := seen[manifest.Object]; isDuplicate {
			addCollision("Twice in this release", false, manifest, duplicate)
			continue
		}
		seen[manifest.Object] = manifest
		if owners := listOtherOwners(p, c, manifest.Object); len(owners) > 0 {
			addCollision("Owned by "+format.Resource(slices.Min(owners)), hasPublicNames(p, slices.Min(owners)), manifest)
			affected = append(affected, owners...)
		}
	}
	if len(byOwner) == 0 {
		return nil
	}

	var details []string
	for _, owner := range slices.Sorted(maps.Keys(byOwner)) {
		slices.Sort(byOwner[owner])
		details = append(details, owner+": "+format.ListUpTo(maxObjectListLength, slices.Compact(byOwner[owner]))+".")
	}
	slices.Sort(affected)
	return &Finding{
		URN: c.URN, Subject: c.GetSubject(c.Outcome()), Affected: slices.Compact(affected),
		Headline: `This Release will fail with "already exists" or an ownership error`, Cause: "it creates objects that are taken",
		Details: append(details, slices.Sorted(maps.Keys(subCharts))...),
		Fix: []string{"turn these objects off in one of the two, or give them other names. If their owner gives them up in " +
			"this update, make this Release depend on it; if it is being removed, remove it in an update of its own first."},
	}
}

// hasPublicNames reports whether the names of a resource's objects come from no secret.
func hasPublicNames(p *Pass, urn resource.URN) bool {
	isPublic := func(r *forecast.Resource) bool {
		return r.Type == kube.ReleaseType && !r.Inputs().HasSecrets() || r.Type != kube.ReleaseType && !ownership.HasSecretName(r)
	}
	declared, stored := p.Stack.FindChange(urn), p.Stack.FindStored(urn)
	return (declared == nil || isPublic(&declared.Resource)) && (stored == nil || isPublic(&stored.Resource))
}

func formatSubChart(name, condition string) string {
	return format.TextIf(name != "", "The sub-chart "+strconv.Quote(name)+" makes such objects."+
		format.TextIf(condition != "", fmt.Sprintf(" Setting the value %s to false turns it off.", condition)))
}

func newUnrenderedFinding(c *forecast.Change, rendering *kube.Rendering) Finding {
	const headline = "This Release had no dry run, so its objects were not checked for collisions: "
	if rendering.Err != nil {
		return Finding{URN: c.URN, Certainty: Advice, Headline: headline + rendering.Err.Error(), ErrorOutput: forecast.GetErrorOutput(rendering.Err)}
	}
	finding := Finding{URN: c.URN, Certainty: Might, Subject: c.GetSubject(c.Outcome()), Headline: headline + rendering.UnknownReason}
	if c.Provider.HasUnknownConfig() {
		finding.DeduplicationKey = findings.GetUnknownProviderKey(c.Provider.Declaration())
	}
	return finding
}

// listOtherOwners returns whatever else owns the object when the Release is about to create it.
func listOtherOwners(p *Pass, c *forecast.Change, object kube.Object) []resource.URN {
	if props.IsTrue(c.Inputs(), "takeOwnership") {
		return nil
	}
	index, declared := p.owners, ownership.Claim{Object: object, Provider: c.Provider}
	release, _ := kube.GetDeclaredObject(c)
	owners := p.owners.GetReleases().ListOwners(declared, func(s *forecast.Stored) bool {
		// object-collision reports the same Helm release under another URN.
		other, _ := kube.GetStoredObject(s)
		return other != release
	})
	for _, owner := range index.ListOwners(declared) {
		isAdoptable := kube.IsAdoptableBy(owner.Outputs(), release) ||
			owner.Successor != nil && kube.IsAdoptableBy(owner.Successor.Inputs(), release)
		if !isAdoptable && !owner.IsDeleted() {
			owners = append(owners, owner.URN)
		}
	}
	for _, claimant := range index.ListClaimants(declared) {
		if !index.KeepsObject(claimant) && !kube.IsAdoptableBy(claimant.Inputs(), release) {
			owners = append(owners, claimant.URN)
		}
	}
	return owners
}

// checkClaimOnRelease is the same collision, with the Release first.
func checkClaimOnRelease(p *Pass, c *forecast.Change) {
	releases := p.owners.GetReleases()
	if releases.IsEmpty() {
		return
	}
	index := p.owners
	declared, hasClaim := index.FindClaim(c)
	if !hasClaim || index.KeepsObject(c) {
		return
	}
	owners := releases.ListOwners(declared, func(s *forecast.Stored) bool { return !s.Retained() || s.Successor != nil })
	if len(owners) > 0 {
		p.Report(Finding{
			Subject: c.GetSubject(c.Outcome()), Affected: owners,
			Headline: fmt.Sprintf("This resource will create %s, which belongs to %s",
				declared.FormatObject(&c.Resource), format.Resource(slices.Min(owners))),
			Details: []string{"The two will overwrite each other or fail, and removing either will delete the object."},
			Fix: []string{"turn it off in the chart's values, or give this one another name. To change an object of a Release, " +
				"use a Patch."},
		})
	}
}
