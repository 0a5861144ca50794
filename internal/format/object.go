package format

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// Object returns `Secret "shop/password"`.
func Object(o kube.Object) string { return fmt.Sprintf("%s %q", o.Kind, o.Path()) }

// LiveName returns the name or the ID of a resource's live object, or "" if it has none that may be shown.
func LiveName(s *forecast.Stored) string {
	name := string(s.ID)
	if !s.IsManaged() || s.IsProvider() || Value(property.New(name)) == "" || repeatsSecret(property.New(s.Inputs()), false, strings.ToLower(name)) {
		return ""
	}
	return name
}

// Label returns `PersistentVolumeClaim shop/orders`, by the live name if there is one.
func Label(s *forecast.Stored) string { return Kind(s.Type) + " " + cmp.Or(LiveName(s), s.Name()) }

// minSecretOverlap is the length of a common substring from which a name counts as built from a secret.
const minSecretOverlap = 6

// ReleaseObject names an object of a Release. Its name is in the Release's outputs, so it is public unless those are
// secret or it repeats a secret value.
func ReleaseObject(release *forecast.Stored, object kube.Object) string {
	if props.At(release.Outputs(), "resourceNames").HasSecrets() || repeatsSecret(property.New(release.Inputs()), false, object.Path()) {
		return fmt.Sprintf("a %s whose name may come from a secret", object.Kind)
	}
	return Object(object)
}

func repeatsSecret(value property.Value, isSecret bool, name string) bool {
	isSecret = isSecret || value.IsSecret()
	repeats := func(child property.Value) bool { return repeatsSecret(child, isSecret, name) }
	switch {
	case value.IsMap():
		for _, member := range value.AsMap().All() {
			if repeats(member) {
				return true
			}
		}
	case value.IsArray():
		return slices.ContainsFunc(value.AsArray().AsSlice(), repeats)
	case value.IsString() && isSecret && value.AsString() != "":
		secret := strings.ToLower(value.AsString())
		length := min(minSecretOverlap, len(secret))
		for start := range max(len(name)-length+1, 0) {
			if strings.Contains(secret, name[start:start+length]) {
				return true
			}
		}
	}
	return false
}

// ReleaseObjects lists objects of a Release, in order.
func ReleaseObjects(release *forecast.Stored, objects []kube.Object) string {
	return List(slices.Sorted(slices.Values(sliceutil.Map(objects, func(o kube.Object) string { return ReleaseObject(release, o) }))))
}
