package proxy

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/propertyrpc"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/internal/wire"
)

// inputsField of a RegisterResourceRequest is nearly all of its size.
const inputsField = 5

// Registrations records what the program tells the engine, and the engine does not tell a pack. It is safe for concurrent use.
type Registrations struct {
	mu      sync.Mutex
	options map[resourceKey]forecast.HiddenOptions
	urns    []resource.URN
	// hasTransforms is set once the engine may change the options of a request.
	hasTransforms bool
}

// resourceKey is the part of a URN that a request determines.
type resourceKey struct {
	qualifiedType tokens.Type
	name          string
}

// FindOptions returns nil for a resource that a remote component has registered, which does not use the proxy.
func (r *Registrations) FindOptions(urn resource.URN) *forecast.HiddenOptions {
	r.mu.Lock()
	defer r.mu.Unlock()
	if options, isFound := r.options[resourceKey{urn.QualifiedType(), urn.Name()}]; isFound {
		return &options
	}
	return nil
}

// ListURNs returns the resources that the engine has accepted, also those that it has skipped without an Analyze call.
func (r *Registrations) ListURNs() []resource.URN {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.urns)
}

func (r *Registrations) buildInterceptors(monitor *grpc.ClientConn) map[string]interceptor {
	const register, transform = pulumirpc.ResourceMonitor_RegisterResource_FullMethodName, pulumirpc.ResourceMonitor_RegisterStackTransform_FullMethodName
	return map[string]interceptor{
		register: func(ctx context.Context, request *rawMessage) (proto.Message, error) {
			var response rawMessage
			err := r.addRequest(getBytes(request))
			if err == nil {
				err = monitor.Invoke(ctx, register, request, &response)
			}
			return &response, cmp.Or(err, r.addResponse(getBytes(&response)))
		},
		transform: func(ctx context.Context, request *rawMessage) (proto.Message, error) {
			r.mu.Lock()
			r.hasTransforms = true
			r.mu.Unlock()
			var response rawMessage
			return &response, monitor.Invoke(ctx, transform, request, &response)
		},
	}
}

func (r *Registrations) addRequest(encoded []byte) error {
	var request pulumirpc.RegisterResourceRequest
	var rest []byte
	err := wire.ScanFields(encoded, func(number protowire.Number, field, _ []byte) {
		if number != inputsField {
			rest = append(rest, field...)
		}
	})
	if err := cmp.Or(err, proto.Unmarshal(rest, &request)); err != nil {
		return err
	}
	key := resourceKey{tokens.Type(request.GetType()), request.GetName()}
	inherited := &forecast.HiddenOptions{}
	if parent := resource.URN(request.GetParent()); parent.IsValid() && parent.QualifiedType() != resource.RootStackType {
		key.qualifiedType = parent.QualifiedType() + resource.URNTypeDelimiter + key.qualifiedType
		inherited = cmp.Or(r.FindOptions(parent), &forecast.HiddenOptions{IsPartial: true})
	}
	options := forecast.HiddenOptions{
		ReplaceOnChanges: request.GetReplaceOnChanges(), ImportID: resource.ID(request.GetImportId()),
		DeletedWith: cmp.Or(resource.URN(request.GetDeletedWith()), inherited.DeletedWith), RetainOnDelete: *cmp.Or(request.RetainOnDelete, &inherited.RetainOnDelete),
		ReplaceWith: sliceutil.Map(request.GetReplaceWith(), func(urn string) resource.URN { return resource.URN(urn) }),
	}
	if trigger := request.GetReplacementTrigger(); trigger != nil {
		if options.ReplacementTrigger, err = propertyrpc.UnmarshalValue(trigger); err != nil {
			return err
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.hasTransforms = r.hasTransforms || len(request.GetTransforms()) > 0
	if options.IsPartial = r.hasTransforms || inherited.IsPartial; r.options == nil {
		r.options = map[resourceKey]forecast.HiddenOptions{}
	}
	r.options[key] = options
	return nil
}

func (r *Registrations) addResponse(encoded []byte) error {
	var urn wrapperspb.StringValue // Both messages have it as their first field.
	err := proto.UnmarshalOptions{DiscardUnknown: true}.Unmarshal(encoded, &urn)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.urns = append(r.urns, resource.URN(urn.GetValue()))
	return err
}
