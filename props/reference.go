package props

import "github.com/pulumi/pulumi/sdk/v3/go/property"

// RestoreReferences returns after, with each ID or URN that stands for a resource reference of before as that reference.
func RestoreReferences(before, after property.Value) property.Value {
	switch {
	case before.IsResourceReference() && after.IsString():
		reference := before.AsResourceReference()
		if id, _ := reference.IDString(); after.AsString() == id || after.AsString() == string(reference.URN) {
			return property.WithGoValue(after, reference)
		}
	case before.IsMap() && after.IsMap():
		members := after.AsMap().AsMap()
		for key, member := range members {
			members[key] = RestoreReferences(before.AsMap().Get(key), member)
		}
		return property.WithGoValue(after, members)
	case before.IsArray() && after.IsArray():
		elements := after.AsArray().AsSlice()
		for i, element := range elements {
			elements[i] = RestoreReferences(GetChild(before, property.NewSegment(i)), element)
		}
		return property.WithGoValue(after, property.NewArray(elements)) // A bare empty slice would become null.
	}
	return after
}
