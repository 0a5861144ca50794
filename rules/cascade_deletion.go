package rules

import (
	"fmt"
	"slices"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// CascadeDeletion stops Kubernetes from garbage-collecting what the program still declares.
var CascadeDeletion = &Rule{
	Name:    "cascade-deletion",
	Summary: "A Namespace or CRD goes while the program still declares things that live in it.",
	Fires: "A Namespace or a CustomResourceDefinition is deleted or replaced, and the program still declares objects in " +
		"that namespace or of that kind on the same cluster. Helm may be the one that deletes it. Kubernetes deletes them, and Pulumi goes on thinking they exist.",
	Silent:       "The contents are removed, moved or re-created in the same update, or the Namespace or CRD is retained.",
	Fix:          "Put it back, or deploy it with `retainOnDelete: true` before removing it, or move the contents out.",
	Level:        apitype.Mandatory,
	Severity:     apitype.PolicySeverityCritical,
	NeedsUpdate:  true,
	YieldsTo:     []*Rule{ProviderReplacement, ObjectCollision},
	Watches:      func(_ *Pass, c *forecast.Change) bool { return isContainer(c.Old) },
	NeedsPreview: needsPreviewIfAny(func(p *Pass, s *forecast.Stored) bool { return isContainer(s) || hasContainers(p, s) }),
	Stack:        checkCascadeDeletion,
}

// container is a namespace, or the kind that a CRD defines.
type container struct{ namespace, group, kind string }

func getContainer(s *forecast.Stored) (container, bool) {
	if s == nil || !s.IsManaged() || s.Retained() || !kube.IsKubernetesType(s.Type) {
		return container{}, false
	}
	switch object, _ := kube.GetStoredObject(s); {
	case s.Type == kube.NamespaceType:
		return container{namespace: object.Name}, true
	case object.Group == "apiextensions.k8s.io" && getKind(s.Type) == "CustomResourceDefinition":
		return container{group: props.Text(s.Inputs(), "spec", "group"), kind: props.Text(s.Inputs(), "spec", "names", "kind")}, true
	}
	return container{}, false
}

func isContainer(s *forecast.Stored) bool {
	_, ok := getContainer(s)
	return ok
}

func checkCascadeDeletion(p *Pass) {
	getContents := sync.OnceValue(func() map[container][]*forecast.Change { return indexContents(p) })
	listContents := func(s *forecast.Stored) []*forecast.Change {
		key, ok := getContainer(s)
		if !ok {
			return nil
		}
		return filterSlice(getContents()[key], func(c *forecast.Change) bool { return p.kube.IsSameCluster(c.Provider, s.Provider) })
	}
	for _, removed := range listDeletions(p, func(s *forecast.Stored) bool { return len(listContents(s)) > 0 }) {
		reportContents(p, newDeletionFinding(p, removed), listContents(removed),
			"put it back. To stop managing it and keep it, deploy it with retainOnDelete: true first, and remove it in the next update.")
	}
	checkReleaseContainers(p, getContents)
	for _, c := range p.Stack.Changes() {
		if !isContainer(c.Old) || !c.Outcome().MayReplace() {
			continue
		}
		contents := filterSlice(listContents(c.Old), func(content *forecast.Change) bool {
			isRecreated := content.Outcome().Op == forecast.Create || content.Outcome().Op == forecast.Replace
			return !isRecreated || !c.Outcome().DeleteFirst
		})
		if len(contents) == 0 {
			continue
		}
		finding := newReplacementFinding(c, "")
		finding.URN, finding.Headline = c.URN, fmt.Sprintf("%s %s replaced", formatResource(c.URN), p.formatTense(1))
		if finding.Certainty == Might {
			finding.Headline = formatResource(c.URN) + " might be replaced"
		}
		reportContents(p, finding, contents, "keep it from being replaced, or move them to the new one in the same update.")
	}
}

func isContainerManifest(m kube.Manifest) bool {
	return m.Type() == kube.NamespaceType || m.Group == "apiextensions.k8s.io" && m.Kind == "CustomResourceDefinition"
}

func hasContainers(p *Pass, s *forecast.Stored) bool {
	return s.Type == kube.ReleaseType && canLose(s) && slices.ContainsFunc(p.listStoredManifests(s), isContainerManifest)
}

// checkReleaseContainers needs the cluster as it is before the update, and so runs only in a preview.
func checkReleaseContainers(p *Pass, getContents func() map[container][]*forecast.Change) {
	if p.Stack.Mode != forecast.Preview {
		return
	}
	report := func(release *forecast.Stored, deleted []kube.Manifest, newFinding func([]kube.Object) Finding) {
		var objects []kube.Object
		var contents []*forecast.Change
		for _, m := range deleted {
			key := container{textIf(m.Group == "", m.Name), props.Text(m.Body, "spec", "group"), props.Text(m.Body, "spec", "names", "kind")}
			if found := filterSlice(getContents()[key], func(c *forecast.Change) bool { return p.kube.IsSameCluster(c.Provider, release.Provider) }); len(found) > 0 {
				objects, contents = append(objects, m.Object), append(contents, found...)
			}
		}
		if len(contents) > 0 {
			finding := newFinding(objects)
			finding.Details = []string{"Helm deletes " + formatReleaseObjects(release, objects) + "."}
			reportContents(p, finding, contents, "undo that change, or remove those resources in the same update.")
		}
	}
	for _, removed := range listDeletions(p, func(s *forecast.Stored) bool { return hasContainers(p, s) }) {
		report(removed, p.kube.ListUninstalled(removed, isContainerManifest), func([]kube.Object) Finding { return newDeletionFinding(p, removed) })
	}
	for _, c := range p.Stack.Changes() {
		if c.Old == nil || !hasContainers(p, c.Old) {
			continue
		}
		dropped := mapSlice(listDroppedObjects(p.kube.ForecastUpgrade(c, isContainerManifest), true), func(x kube.ObjectChange) kube.Manifest { return x.Manifest })
		report(c.Old, dropped, func(objects []kube.Object) Finding { return newDropFinding(p, c, objects) })
	}
}

func reportContents(p *Pass, finding Finding, contents []*forecast.Change, fix string) {
	finding.Affected, finding.Fix = mapSlice(contents, getChangeURN), []string{fix}
	// Under a replaced provider, the provider's own subject covers the contents. An upgrade's has to hold in its update.
	if finding.Subject.URN.Type() != kube.ProviderType && finding.Subject.Op != forecast.Update {
		finding.Subject = finding.Subject.WithScope(finding.Affected...)
	}
	finding.Details = append(finding.Details, fmt.Sprintf("Kubernetes deletes all that lives in it, including %s that the program still declares: %s.",
		formatCount(len(contents), "resource"), formatResources(finding.Affected)))
	p.reportInGroup(finding)
}

func indexContents(p *Pass) map[container][]*forecast.Change {
	claims, contents := p.getClaims(), map[container][]*forecast.Change{}
	for _, c := range p.Stack.Changes() {
		declared, hasClaim := claims.byChange[c]
		if !hasClaim || declared.cloud != nil {
			continue
		}
		object := declared.object
		if claims.keepsObject(c) {
			object, _ = kube.GetStoredObject(c.Old) // Only the ID shows that a namespace does not apply.
		}
		for _, key := range []container{{namespace: object.Namespace}, {group: object.Group, kind: object.Kind}} {
			contents[key] = append(contents[key], c)
		}
	}
	delete(contents, container{})
	return contents
}
