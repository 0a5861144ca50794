package rules

import (
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/findings"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/ownership"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/internal/terminal"
	"github.com/holdfast-policy/holdfast/kube"
)

// ObjectCollision stops two URNs from owning one live object.
var ObjectCollision = &Rule{
	Name:    "object-collision",
	Summary: "A resource claims a live object that another resource holds.",
	Fires: "A rename or a move without an alias, a duplicate, or a create-first replacement under the same name makes " +
		"Pulumi adopt a live object and then delete it. A Kubernetes object is identified by cluster, group, " +
		"kind, namespace and name; two addresses are one cluster if their kube-system namespace is the same. The " +
		"cloud types are in the [catalog](catalog.md). A collision that is already in the state is " +
		"advisory, until removing or replacing one of the pair would delete the object. A new Kubernetes resource also collides with a live " +
		"object of another stack or of a Helm release, and is advised of any other live object that it adopts.",
	Silent: "For Patches, reads, auto-named replacements, different or unknown clusters, and a hand-over from a " +
		"resource with a stored `retainOnDelete`.",
	Fix:      "Add the alias that the message prints, or give one of the two another name.",
	Level:    apitype.Mandatory,
	Severity: apitype.PolicySeverityCritical,
	AppliesTo: func(typ tokens.Type) bool {
		return kube.IsKubernetesType(typ) || catalog.Lookup(typ).Adoption != nil
	},
	YieldsTo: []*Rule{ProviderReplacement},
	Watches:  mayAdoptOwnObject,
	NeedsPreview: needsPreviewIfAny(func(p *Pass, s *forecast.Stored) bool {
		if s.MayBeReplacedByOption() {
			_, hasClaim := ownership.GetStoredClaim(s)
			return hasClaim
		}
		return len(p.owners.ListCoOwners(s)) > 0
	}),
	Resource: checkClaim,
	BeforeStep: func(p *Pass, c *forecast.Change) {
		checkForeignObject(p, c)
		checkReleaseTakeover(p, c)
	},
	Stack: checkSharedObjects,
}

const approvalWarning = "Approving this finding does not make it safe: it lets the update delete the live object."

// describeAdoption says what creating an existing object does, and what approving that would.
func describeAdoption(declared ownership.Claim) (consequence, warning string) {
	if declared.Cloud == nil && !kube.IsRenderOnly(declared.Provider) && kube.RefusesExisting(declared.Provider) {
		return `This provider refuses to adopt a live object, so the update fails half way with "already exists".`, ""
	}
	return "The create adopts the live object, and the deletion then removes it: the update succeeds and the object is lost." +
		format.TextIf(declared.Cloud != nil, " Where the provider refuses to adopt, the update fails half way."), approvalWarning
}

// mayAdoptOwnObject reports whether a replacement by an option would create first under the same name.
// Helm refuses that for a Release.
func mayAdoptOwnObject(p *Pass, c *forecast.Change) bool {
	return c.Type != kube.ReleaseType && p.owners.KeepsObject(c) && !c.Old.Retained() && !c.DeletesFirstByOption() &&
		!kube.IsAutoNamed(c.Inputs()) && !kube.IsRenderOnly(c.Provider)
}

func checkClaim(p *Pass, c *forecast.Change) {
	if !p.Stack.HasState() {
		return
	}
	index := p.owners
	if c.Old != nil {
		checkReplacedCoOwner(p, index, c)
	}
	declared, hasClaim := index.FindClaim(c)
	if !hasClaim {
		return
	}
	keepsObject := index.KeepsObject(c)
	if keepsObject {
		checkCreateFirst(p, c, declared)
	} else {
		for _, owner := range index.ListOwners(declared) {
			if finding, collides := findTakeover(p, c, declared, owner); collides {
				p.Report(finding)
				return
			}
		}
	}
	// A collision with one that keeps its object was reported on the other, unless it looked like a hand-over then.
	if keepsObject && !c.Old.Retained() {
		return
	}
	for _, other := range index.ListClaimants(declared) {
		if other != c && !index.KeepsObject(other) {
			p.Report(newDuplicateFinding(c, declared, other.URN, forecast.Subject{
				Op: forecast.Create, URN: min(c.URN, other.URN), Instance: string(max(c.URN, other.URN)),
			}))
			return
		}
	}
}

func findTakeover(p *Pass, c *forecast.Change, declared ownership.Claim, owner *forecast.Stored) (_ Finding, collides bool) {
	subject := owner.Subject(forecast.Delete).WithScope(c.URN)
	switch {
	case owner == c.Old:
		return Finding{}, false
	case owner.Successor != nil && p.owners.KeepsObject(owner.Successor):
		return newDuplicateFinding(c, declared, owner.Successor.URN, subject), true
	case owner.Retained() || owner.IsDeleted():
		return Finding{}, false
	}
	adoption, warning := describeAdoption(declared)
	finding := Finding{
		Subject: subject, CoversSubject: true, Affected: []resource.URN{owner.URN},
		Headline: fmt.Sprintf("This resource will create %s, which the stack already holds as %s",
			declared.FormatObject(&c.Resource), format.Resource(owner.URN)),
		Details: []string{"Pulumi creates the new resource first and deletes the old one last. " + adoption, warning},
		Fix:     []string{"let the other resource give the object up in one update, and claim it in the next."},
	}
	if owner.Successor == nil && !owner.IsPendingDeletion() && c.Old == nil {
		finding.Details = []string{fmt.Sprintf("Old and new both hold %s. %s", declared.FormatObject(&c.Resource), adoption)}
		finding = p.builder.AddRename(finding, findings.FindRootRename(owner, c))
		// The program can declare the old one later.
		finding.Fix[0] += " If both are meant to exist, give one's object another name."
	}
	return finding, true
}

func newDuplicateFinding(c *forecast.Change, declared ownership.Claim, other resource.URN, subject forecast.Subject) Finding {
	certainty := Will
	if declared.Cloud != nil && declared.Cloud.AllowsDuplicates {
		certainty = Advice
	}
	return Finding{
		Subject: subject, Affected: []resource.URN{other}, Certainty: certainty,
		Headline: fmt.Sprintf("This resource and %s both declare %s", format.Resource(other), declared.FormatObject(&c.Resource)),
		Details:  []string{"They will overwrite each other, and removing either will delete the object from under the other."},
		Fix: []string{"remove one of them, or give it another name." +
			format.TextIf(declared.Cloud == nil, " To change an object that another resource owns, use a Patch.")},
	}
}

func checkCreateFirst(p *Pass, c *forecast.Change, declared ownership.Claim) {
	if c.Old.Retained() || kube.IsAutoNamed(c.Inputs()) || kube.IsDeletedFirstByDiff(c) && c.SkipDiff() {
		return
	}
	outcome := c.Outcome()
	if outcome.Op != forecast.Replace || outcome.DeleteFirst {
		return
	}
	finding := findings.NewReplacement(c, "")
	adoption, warning := describeAdoption(declared)
	finding.Details = []string{fmt.Sprintf("Old and new are both %s. %s", declared.FormatObject(&c.Resource), adoption)}
	finding.Fix = append(findings.BuildReplacementFix(c), "To replace it on purpose, give it the resource option deleteBeforeReplace: true.")
	if outcome.OverridesDeleteFirst {
		finding.Details = append(finding.Details, "Its provider would delete it first, but its deleteBeforeReplace option is false. "+
			"In Node.js, registerResourceTransform and the transforms option set that on each resource that leaves it unset.")
		finding.Fix = append([]string{"give it the resource option deleteBeforeReplace: true, directly or in the transform. The " +
			"object is then deleted and created again."}, "Or "+finding.Fix[0])
	}
	finding.Details = append(finding.Details, warning)
	p.Report(finding)
}

// checkReplacedCoOwner is about one of two resources that already share an object moving to another object.
func checkReplacedCoOwner(p *Pass, index *ownership.Index, c *forecast.Change) {
	coOwners := sliceutil.Filter(index.ListCoOwners(c.Old), func(s *forecast.Stored) bool { return !s.IsPendingDeletion() })
	if len(coOwners) == 0 || c.Old.Retained() || index.KeepsObject(c) || c.Outcome().Op != forecast.Replace || c.Outcome().Gone() {
		return
	}
	p.Report(addSharedLoss(findings.NewReplacement(c, ""), c.Old, coOwners))
}

func addSharedLoss(finding Finding, deleted *forecast.Stored, coOwners []*forecast.Stored) Finding {
	finding.Affected = sliceutil.Map(coOwners, (*forecast.Stored).GetURN)
	finding.Details = []string{fmt.Sprintf("That deletes the live object, which %s also holds.", format.Resources(finding.Affected))}
	finding.Subject = finding.Subject.WithScope(finding.Affected...)
	command := terminal.QuoteCommand("pulumi", "state", "delete", string(deleted.URN))
	if deleted.IsPendingDeletion() {
		// `pulumi state delete` cannot tell two entries with one URN apart, except at a prompt.
		command = "pulumi stack export | " + terminal.QuoteCommand("jq", "--arg", "urn", string(deleted.URN),
			"del(.deployment.resources[] | select(.delete and .urn == $urn))") + " | pulumi stack import"
	}
	finding.Details, finding.Fix = append(finding.Details, approvalWarning), []string{"make Pulumi forget it instead, with: " + command}
	return finding
}

func checkSharedObjects(p *Pass) {
	index := p.owners
	listRemaining := func(removed *forecast.Stored) []*forecast.Stored {
		return sliceutil.Filter(index.ListCoOwners(removed), func(s *forecast.Stored) bool {
			return !s.IsRemoved() && (s.Successor == nil || index.KeepsObject(s.Successor))
		})
	}
	for _, removed := range listDeletions(p, func(s *forecast.Stored) bool { return len(listRemaining(s)) > 0 }) {
		p.Report(addSharedLoss(p.builder.NewDeletion(removed), removed, listRemaining(removed)))
	}

	isDeployed := func(c *forecast.Change) bool { return !p.Stack.HasState() || index.KeepsObject(c) }
	for _, c := range p.Stack.Changes() {
		declared, hasClaim := index.FindClaim(c)
		if !hasClaim || len(index.ListClaimants(declared)) < 2 {
			continue
		}
		urns := sliceutil.Map(sliceutil.Filter(index.ListClaimants(declared), isDeployed), (*forecast.Change).GetURN)
		if len(urns) > 1 && slices.Min(urns) == c.URN {
			p.Report(Finding{
				URN: c.URN, Certainty: Advice, Affected: urns,
				Headline: fmt.Sprintf("%s hold one live object, %s", format.Resources(urns), declared.FormatObject(&c.Resource)),
				Details:  []string{"Removing any of them would delete it."},
				Fix: []string{"remove all but one from the program, and drop those from the state with `pulumi state delete` " +
					"before the next update."},
			})
		}
	}
}
