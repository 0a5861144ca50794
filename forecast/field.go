package forecast

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/props"
)

// Field is a property that changes.
type Field struct {
	// Path is safe to show.
	Path string
	// Old and New are marked secret wherever they may be confidential, whether or not the program marked them.
	Old, New property.Value
}

// Traits is what a forecast needs to know about one resource type. The zero value reveals the least.
type Traits struct {
	// HasPublicKeys is set if the keys inside a secret value may be shown.
	HasPublicKeys bool
	// PublicProperty is a property that is not confidential, although [props.IsConfidentialKey] matches its name.
	PublicProperty string
	// AliasInput is an input whose changes the provider's diff reports under another property.
	AliasInput string
	// ListGeneratedPaths returns the inputs that the provider generated, if it does not list them under __defaults.
	ListGeneratedPaths func(inputs property.Map) []string
	// CompareOutputs replaces the generic comparison of planned outputs.
	CompareOutputs OutputComparer
	// HasDryRun is set if the provider previews a step against the live object, where a replacement can fail.
	HasDryRun bool
	// IsUpdatedInPlace reports a change of inputs that is an update for certain.
	IsUpdatedInPlace func(before, after property.Map) bool
	// MayReplaceUnchanged reports a resource that only its provider's diff can forecast, even if its inputs are the same.
	MayReplaceUnchanged func(storedInputs, storedOutputs property.Map) bool
}

func buildFields(paths []string, old *Stored, before, after property.Map) []Field {
	fields := make([]Field, 0, len(paths))
	for _, path := range paths {
		fields = append(fields, buildField(path, old, before, after))
	}
	return slices.CompactFunc(fields, func(a, b Field) bool { return a.Path == b.Path })
}

func buildField(pathText string, old *Stored, before, after property.Map) Field {
	var path, visiblePath property.Path
	if path.UnmarshalText([]byte(pathText)) != nil {
		path = property.PathFromSegments(property.NewSegment(pathText))
	}
	traits := old.stack.sources.GetTraits(old.Type)
	oldValue, newValue, output := property.New(before), property.New(after), property.New(old.Outputs())
	isConfidential := false
	for segment := range path.Segments {
		if !oldValue.IsSecret() && !newValue.IsSecret() || traits.HasPublicKeys {
			visiblePath = visiblePath.AppendSegment(segment)
		}
		if key, ok := segment.(property.KeySegment); ok && key.Key() != traits.PublicProperty {
			isConfidential = isConfidential || props.IsConfidentialKey(key.Key())
		}
		oldValue, newValue = props.GetChild(oldValue, segment), props.GetChild(newValue, segment)
		output = props.GetChild(output, segment)
	}
	if alias := after.Get(traits.AliasInput); traits.AliasInput != "" && !alias.IsNull() {
		// While any input is unknown the provider does not convert the alias, and so reports its content as moved.
		isMoved := after.HasComputed() && before.Get(traits.AliasInput).IsNull() && (oldValue.IsNull() || newValue.IsNull())
		if isMoved || oldValue.IsNull() && newValue.IsNull() && alias.HasComputed() {
			newValue = property.New(property.Computed)
		}
	}
	if isConfidential || oldValue.HasSecrets() || newValue.HasSecrets() || output.HasSecrets() {
		oldValue, newValue = oldValue.WithSecret(true), newValue.WithSecret(true)
	}
	name, _ := visiblePath.MarshalText() // It fails only for an empty path, which has an empty name.
	return Field{Path: string(name), Old: oldValue, New: newValue}
}
