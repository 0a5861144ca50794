package analyzer

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/encoding"
	grpcproto "google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"

	"github.com/holdfast-policy/holdfast/internal/wire"
)

// Field numbers of analyzer.proto.
const (
	stackResourcesField = 1
	propertiesField     = 2
	urnField            = 3
	providerField       = 6
	sourcesField        = 9
)

// lazyCodec leaves property maps undecoded. They are nearly all of a request's size and decoding cost, and rules
// look at few of them.
//
// An AnalyzeRequest keeps its own for [getEncodedProperties], and of its provider only the URN. The resources in an
// AnalyzeStackRequest keep theirs in the same way, with their URN and property dependencies.
type lazyCodec struct{ encoding.CodecV2 }

func newLazyCodec() lazyCodec { return lazyCodec{encoding.GetCodecV2(grpcproto.Name)} }

func (c lazyCodec) Unmarshal(data mem.BufferSlice, into any) error {
	switch request := into.(type) {
	case *pulumirpc.AnalyzeRequest:
		return unmarshalResource(data, request)
	case *pulumirpc.AnalyzeStackRequest:
		return unmarshalStack(data, request)
	}
	return c.CodecV2.Unmarshal(data, into)
}

// unmarshalStack takes one resource at a time, because the request is as large as the state.
func unmarshalStack(data mem.BufferSlice, request *pulumirpc.AnalyzeStackRequest) error {
	reader := data.Reader()
	defer reader.Close()
	var value bytes.Buffer
	for reader.Remaining() > 0 {
		tag, err := binary.ReadUvarint(reader)
		number, wireType := protowire.DecodeTag(tag)
		var size uint64
		switch {
		case err != nil:
		case wireType == protowire.BytesType:
			size, err = binary.ReadUvarint(reader)
		case wireType == protowire.VarintType:
			_, err = binary.ReadUvarint(reader)
		default:
			err = fmt.Errorf("field %d of the stack has the unexpected wire type %d", number, wireType)
		}
		if value.Reset(); err == nil {
			_, err = io.CopyN(&value, reader, int64(size))
		}
		if err != nil {
			return err
		}
		if number == stackResourcesField {
			request.Resources = append(request.Resources, unmarshalSummary(value.Bytes(), true))
		}
	}
	return nil
}

func unmarshalResource(data mem.BufferSlice, request *pulumirpc.AnalyzeRequest) error {
	var rest, properties []byte
	var provider *pulumirpc.AnalyzerProviderResource
	buffer := data.MaterializeToBuffer(mem.DefaultBufferPool())
	defer buffer.Free()
	err := wire.ScanFields(buffer.ReadOnlyData(), func(number protowire.Number, field, value []byte) {
		switch number {
		case propertiesField:
			properties = append(properties, value...)
		case providerField:
			provider = &pulumirpc.AnalyzerProviderResource{Urn: unmarshalSummary(value, false).GetUrn()}
		default:
			rest = append(rest, field...)
		}
	})
	if err == nil {
		err = proto.Unmarshal(rest, request)
	}
	request.Provider = provider
	request.ProtoReflect().SetUnknown(properties)
	return err
}

// getEncodedProperties returns the request's properties as an encoded structpb.Struct.
func getEncodedProperties(request *pulumirpc.AnalyzeRequest) []byte {
	return request.ProtoReflect().GetUnknown()
}

// unmarshalSummary returns nil for a malformed message, which the caller refuses as it does any invalid URN.
func unmarshalSummary(message []byte, keepsProperties bool) *pulumirpc.AnalyzerResource {
	var kept, properties []byte
	err := wire.ScanFields(message, func(number protowire.Number, field, value []byte) {
		if number == urnField || number == sourcesField {
			kept = append(kept, field...)
		} else if number == propertiesField && keepsProperties {
			properties = append(properties, value...)
		}
	})
	var resource pulumirpc.AnalyzerResource
	if err != nil || proto.Unmarshal(kept, &resource) != nil {
		return nil
	}
	resource.ProtoReflect().SetUnknown(properties)
	return &resource
}
