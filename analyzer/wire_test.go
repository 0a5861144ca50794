package analyzer

import (
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/encoding/protowire"
)

// A message's unknown fields are sent verbatim, after its known ones.
func TestMalformedRequestIsRefused(t *testing.T) {
	for name, suffix := range map[string]string{
		"truncated tag":      "\x80",
		"missing length":     "\x0a",
		"truncated value":    "\x0a\x05a",
		"invalid wire type":  "\x0f",
		"malformed contents": "\x0a\x01\x80",
	} {
		t.Run(name, func(t *testing.T) {
			fake := &fakeHandler{}
			client := connectClient(t, fake)
			request, stackRequest := &pulumirpc.AnalyzeRequest{Urn: resourceURN}, &pulumirpc.AnalyzeStackRequest{}
			request.ProtoReflect().SetUnknown([]byte(suffix))
			stackRequest.ProtoReflect().SetUnknown([]byte(suffix))
			_, err := client.Analyze(t.Context(), request)
			require.Error(t, err)
			_, err = client.AnalyzeStack(t.Context(), stackRequest)
			require.Error(t, err)
			assert.Nil(t, fake.declarations)
			assert.Nil(t, fake.resources)
		})
	}
}

func TestMalformedPropertiesFailOnDecode(t *testing.T) {
	fake, request := &fakeHandler{}, &pulumirpc.AnalyzeRequest{Urn: resourceURN}
	request.ProtoReflect().SetUnknown(protowire.AppendString(protowire.AppendTag(nil, propertiesField, protowire.BytesType), "\x80"))
	_, err := connectClient(t, fake).Analyze(t.Context(), request)
	require.NoError(t, err)
	_, err = fake.declarations[0].Inputs.Decode()
	assert.Error(t, err)
}

func TestFieldsOfNewerEngineAreIgnored(t *testing.T) {
	fields := protowire.AppendVarint(protowire.AppendTag(nil, 100, protowire.VarintType), 300)
	fields = protowire.AppendString(protowire.AppendTag(fields, 101, protowire.BytesType), "text")
	request := &pulumirpc.AnalyzeRequest{Urn: resourceURN, Properties: parseStruct(t, `{"a": 1}`)}
	stackRequest := &pulumirpc.AnalyzeStackRequest{Resources: []*pulumirpc.AnalyzerResource{{Urn: resourceURN}}}
	request.ProtoReflect().SetUnknown(fields)
	stackRequest.ProtoReflect().SetUnknown(fields)

	fake := &fakeHandler{}
	client := connectClient(t, fake)
	_, err := client.Analyze(t.Context(), request)
	require.NoError(t, err)
	assertInputs(t, "a: 1", fake.declarations[0])
	_, err = client.AnalyzeStack(t.Context(), stackRequest)
	require.NoError(t, err)
	assert.Len(t, fake.resources, 1)
}
