package analyzer

import (
	"bytes"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/propertyrpc"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
)

// decodeDeclaration reads an Analyze request. unstripped is what Remediate got for the same resource, or nil.
func decodeDeclaration(request *pulumirpc.AnalyzeRequest, unstripped []byte) forecast.Declaration {
	options := request.GetOptions()
	encoded := getEncodedProperties(request)
	d := forecast.Declaration{
		URN: resource.URN(request.GetUrn()), Parent: resource.URN(options.GetParent()),
		Provider: resource.URN(request.GetProvider().GetUrn()),
		Aliases:  convertURNs(options.GetAliases()),
		Protect:  options.GetProtect(), IgnoreChanges: options.GetIgnoreChanges(),
		Inputs: wireProperties{encoded, unstripped},
	}
	if options.GetDeleteBeforeReplaceDefined() {
		d.DeleteBeforeReplace = new(options.GetDeleteBeforeReplace())
	}
	return d
}

func decodeFinalResource(encoded *pulumirpc.AnalyzerResource) forecast.FinalResource {
	final := forecast.FinalResource{
		URN: resource.URN(encoded.GetUrn()), InputSources: map[string][]resource.URN{},
		Outputs: wireProperties{encoded: encoded.ProtoReflect().GetUnknown()},
	}
	for input, sources := range encoded.GetPropertyDependencies() {
		final.InputSources[input] = convertURNs(sources.GetUrns())
	}
	return final
}

func convertURNs(texts []string) []resource.URN {
	converted := make([]resource.URN, len(texts))
	for i, text := range texts {
		converted[i] = resource.URN(text)
	}
	return converted
}

// mayContainInternalKeys avoids keeping a second copy of most inputs.
func mayContainInternalKeys(encoded []byte) bool { return bytes.Contains(encoded, []byte("__")) }

// wireProperties implements [forecast.Properties] on encoded structpb.Struct messages.
type wireProperties struct{ encoded, unstripped []byte }

func (p wireProperties) Decode() (property.Map, error) {
	inputs, err := decodeProperties(p.encoded)
	if err != nil || p.unstripped == nil {
		return inputs, err
	}
	complete, err := decodeProperties(p.unstripped)
	return restoreInternalKeys(property.New(inputs), property.New(complete)).AsMap(), err
}

func decodeProperties(encoded []byte) (property.Map, error) {
	var wire structpb.Struct
	if err := proto.Unmarshal(encoded, &wire); err != nil {
		return property.Map{}, err
	}
	return propertyrpc.Unmarshal(&wire)
}

// restoreInternalKeys puts back the keys starting with __ that the engine strips for Analyze, at every depth.
// All else is taken from Analyze, where it reflects the remediations of other packs.
func restoreInternalKeys(stripped, complete property.Value) property.Value {
	switch {
	case stripped.IsMap() && complete.IsMap():
		members := stripped.AsMap().AsMap()
		for key, original := range complete.AsMap().All() {
			if member, kept := members[key]; kept {
				members[key] = restoreInternalKeys(member, original)
			} else if props.IsInternalKey(key) {
				members[key] = original
			}
		}
		return property.WithGoValue(stripped, members)
	case stripped.IsArray() && complete.IsArray():
		elements := stripped.AsArray().AsSlice()
		for i := range min(len(elements), complete.AsArray().Len()) {
			elements[i] = restoreInternalKeys(elements[i], complete.AsArray().Get(i))
		}
		return property.WithGoValue(stripped, property.NewArray(elements)) // A bare empty slice would become null.
	}
	return stripped
}
