package kube

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/props"
)

// ManagedField is a value of a live object, with the field manager that has set it.
type ManagedField struct {
	Manager string
	// Segments are those of Kubernetes' FieldsV1: f:NAME for a member, and k:JSON for the element of a list with those members.
	Segments []string
}

// ListManagers returns the names of a live object's field managers, leaving out those of its status.
func ListManagers(object property.Map) (managers []string) {
	for _, entry := range listSpecEntries(object) {
		managers = append(managers, props.Text(entry, "manager"))
	}
	slices.Sort(managers)
	return slices.Compact(managers)
}

func listSpecEntries(object property.Map) []property.Map {
	return slices.DeleteFunc(listObjects(object, "metadata", "managedFields"), func(entry property.Map) bool { return props.Text(entry, "subresource") == "status" })
}

// IsPulumiManager reports the field manager of a resource of some Pulumi stack.
func IsPulumiManager(manager string) bool { return strings.HasPrefix(manager, "pulumi-kubernetes") }

// ListForeignFields returns the innermost values that are not set by Helm, nor by the given field manager.
func ListForeignFields(object property.Map, ownManager string) (fields []ManagedField) {
	var visit func(ManagedField, property.Map)
	visit = func(parent ManagedField, children property.Map) {
		if children.Len() == 0 {
			fields = append(fields, parent)
		}
		for segment := range children.Delete(".").AllStable() {
			visit(ManagedField{parent.Manager, append(slices.Clone(parent.Segments), segment)}, props.GetObject(children, segment))
		}
	}
	for _, entry := range listSpecEntries(object) {
		// Helm writes under the name of its executable, and the provider under its own where it makes no server-side apply.
		if manager := props.Text(entry, "manager"); !slices.Contains([]string{ownManager, "helm", "pulumi-resource-kubernetes", "pulumi-kubernetes"}, manager) {
			visit(ManagedField{Manager: manager}, props.GetObject(entry, "fieldsV1"))
		}
	}
	return fields
}

// GetValue returns the field's value in a body, with a path that is safe to show.
func (f ManagedField) GetValue(body property.Map) (value property.Value, path string) {
	value = property.New(body)
	for _, segment := range f.Segments {
		if name, isMember := strings.CutPrefix(segment, "f:"); isMember {
			value, path = props.GetChild(value, property.NewSegment(name)), path+"."+name
			continue
		}
		keys := props.GetObject(property.Map{}.Set("keys", property.New(strings.TrimPrefix(segment, "k:"))), "keys")
		elements := listObjects(property.Map{}.Set("list", value), "list")
		// A manifest can leave out a key that has a default, such as a port's protocol.
		index := slices.IndexFunc(elements, func(element property.Map) bool {
			return keys.Len() > 0 && !slices.ContainsFunc(props.ListChangedKeys(keys, element), func(key string) bool { return props.IsSet(keys, key) && props.IsSet(element, key) })
		})
		if value, path = (property.Value{}), path+"["+props.Text(keys, "name")+"]"; index >= 0 {
			value = property.New(elements[index])
		}
	}
	return value, strings.TrimPrefix(path, ".")
}
