package ownership

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// Container is a namespace, or the kind that a CRD defines.
type Container struct{ Namespace, Group, Kind string }

// GetContainer returns what goes with a stored resource, if it is a Namespace or a CRD that Pulumi would delete.
func GetContainer(s *forecast.Stored) (Container, bool) {
	if s == nil || !s.IsManaged() || s.Retained() || !kube.IsKubernetesType(s.Type) {
		return Container{}, false
	}
	switch object, _ := kube.GetStoredObject(s); {
	case s.Type == kube.NamespaceType:
		return Container{Namespace: object.Name}, true
	case object.Group == "apiextensions.k8s.io" && format.Kind(s.Type) == "CustomResourceDefinition":
		return Container{Group: props.Text(s.Inputs(), "spec", "group"), Kind: props.Text(s.Inputs(), "spec", "names", "kind")}, true
	}
	return Container{}, false
}

// contentsOperation is the loss of a Namespace or a CRD together with all that it contains.
const contentsOperation forecast.Operation = "contents"

// Group is a stored Namespace or CRD, with the stored resources that Kubernetes deletes along with it.
type Group struct {
	Root     *forecast.Stored
	Contents []resource.URN
	// Subject comes from the prior state alone, so a member can name it before the program has declared the root.
	Subject    forecast.Subject
	HasGuarded bool
}

// GetGroups maps each root, and each resource in one, to its group. A Namespace takes precedence over a CRD.
func (x *Index) GetGroups() map[*forecast.Stored]*Group {
	if x.groups != nil {
		return x.groups
	}
	x.groups = map[*forecast.Stored]*Group{}
	byContainer := map[Container][]*Group{}
	for _, s := range x.stack.Stored() {
		if key, ok := GetContainer(s); ok && !s.IsPendingDeletion() {
			x.groups[s] = &Group{Root: s}
			byContainer[key] = append(byContainer[key], x.groups[s])
		}
	}
	for _, s := range x.stack.Stored() {
		object, isObject := kube.GetStoredObject(s)
		if !isObject || !s.IsManaged() || kube.IsPatch(&s.Resource) {
			continue
		}
		for _, key := range []Container{{Group: object.Group, Kind: object.Kind}, {Namespace: object.Namespace}} {
			for _, group := range byContainer[key] {
				if x.kube.IsSameCluster(s.Provider, group.Root.Provider) {
					x.groups[s], group.Contents, group.HasGuarded = group, append(group.Contents, s.URN), group.HasGuarded || s.IsGuarded()
				}
			}
		}
	}
	for s, group := range x.groups {
		if s == group.Root {
			group.Subject = s.Subject(contentsOperation).WithScope(group.Contents...)
		}
	}
	return x.groups
}

// MayFollowRoot reports whether a resource's container is, or may turn out to be, replaced or removed.
func (x *Index) MayFollowRoot(member, root *forecast.Stored) bool {
	if root.Successor != nil {
		return root.Successor.Outcome().MayReplace()
	}
	return member.Successor == nil || !x.KeepsObject(member.Successor)
}
