package kube

import (
	"regexp"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
)

// generatedManager is the field manager that the provider makes up in each Create, and keeps through each Update.
var generatedManager = regexp.MustCompile(`^pulumi-kubernetes-[0-9a-f]{8}$`)

// compareObjectOutputs implements [forecast.OutputComparer]. The dry run of a Create under the same name returns the
// live object, uid included, so only its field managers tell it from an Update.
func compareObjectOutputs(storedInputs, stored, planned property.Map) forecast.Trace {
	if IsAutoNamed(storedInputs) {
		if trace := compareNames(props.At(stored, "metadata", "name"), props.At(planned, "metadata", "name")); trace != forecast.Inconclusive {
			return trace
		}
	}
	uid, storedManagers := props.At(planned, "metadata", "uid"), listManagers(stored)
	switch {
	case !uid.IsString():
		return forecast.Inconclusive
	case !props.HaveEqualContent(uid, props.At(stored, "metadata", "uid")):
		return forecast.Suspected // The object may also have been re-created outside Pulumi.
	case len(props.ListChangedVisibleKeys(stored, planned)) == 0 &&
		!props.IsSet(storedInputs, "metadata", "annotations", "pulumi.com/patchFieldManager"):
		return forecast.Kept
	case !generatedManager.MatchString(props.Text(stored, "__fieldManager")) || len(listManagers(planned)) == 0:
		return forecast.Inconclusive
	case slices.ContainsFunc(listManagers(planned), func(manager string) bool { return !slices.Contains(storedManagers, manager) }):
		return forecast.Suspected // Another stack may also have patched it.
	}
	return forecast.Kept
}

// mayReplaceUnchanged reports an object that a refresh has found to differ from its inputs, and one whose diff depends
// on its live status.
func mayReplaceUnchanged(storedInputs, stored property.Map) bool {
	return props.IsSet(storedInputs, "metadata", "annotations", "pulumi.com/replaceUnready") || hasDrift(property.New(storedInputs), property.New(stored))
}

// hasDrift ignores what only one side has, because the API server adds defaults and drops write-only fields.
func hasDrift(input, output property.Value) bool {
	switch {
	case input.IsNull() || output.IsNull():
		return false
	case input.IsMap() && output.IsMap():
		for key, member := range input.AsMap().All() {
			if !props.IsInternalKey(key) && hasDrift(member, output.AsMap().Get(key)) {
				return true
			}
		}
		return false
	case input.IsArray() && output.IsArray():
		for index, element := range input.AsArray().All() {
			if hasDrift(element, props.GetChild(output, property.NewSegment(index))) {
				return true
			}
		}
		return false
	}
	return !props.HaveEqualContent(input, output)
}

func compareReleaseOutputs(storedInputs, stored, planned property.Map) forecast.Trace {
	if trace := compareNames(stored.Get("name"), planned.Get("name")); trace == forecast.Replaced || IsAutoNamed(storedInputs) {
		return trace
	}
	return forecast.Inconclusive
}

// compareNames is for a generated name, which each Create draws again.
func compareNames(stored, planned property.Value) forecast.Trace {
	switch {
	case !stored.IsString() || !planned.IsString():
		return forecast.Inconclusive
	case stored.AsString() == planned.AsString():
		return forecast.Kept
	}
	return forecast.Replaced
}

func listManagers(object property.Map) []string {
	var managers []string
	for _, entry := range props.GetList(object, "metadata", "managedFields") {
		if entry.IsMap() && generatedManager.MatchString(props.Text(entry.AsMap(), "manager")) {
			managers = append(managers, props.Text(entry.AsMap(), "manager"))
		}
	}
	return managers
}
