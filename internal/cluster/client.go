package cluster

import (
	"cmp"
	"context"
	jsonv1 "encoding/json"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/process"
	"github.com/holdfast-policy/holdfast/internal/provider"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// retryInterval is how long a cluster that could not be reached is not tried again, so that a run waits for it once.
const retryInterval = time.Minute

// Why a request failed.
var (
	ErrUnreachable = errors.New("the cluster cannot be reached")
	ErrForbidden   = errors.New("the cluster refuses the request")
)

// Client implements the part of [kube.Client] that needs no Helm. It is not safe for concurrent use.
type Client struct {
	ctx            context.Context // The plugin's calls have none that outlives them.
	providerConfig property.Map
	timeout        time.Duration
	getConnection  func() (*connection, error)
	observer       atomic.Pointer[Observer]

	outage     error
	outageTime time.Time
}

// NewClient connects on first use.
func NewClient(ctx context.Context, providerConfig property.Map, timeout time.Duration) *Client {
	c := &Client{ctx: ctx, providerConfig: providerConfig, timeout: timeout}
	c.getConnection = sync.OnceValues(func() (*connection, error) {
		return newConnection(providerConfig, timeout, func(path string, statusCode int) {
			if observe := c.observer.Load(); observe != nil {
				(*observe)(path, statusCode)
			}
		})
	})
	return c
}

// Call runs a function of the connection, and tells observe of its requests. It ends at the timeout even if the
// function does not, as a credential command or a post-renderer may not. The function's error is one of the cluster.
func Call[T any](c *Client, observe Observer, send func(genericclioptions.RESTClientGetter) (T, error)) (T, error) {
	if observe != nil {
		c.observer.Store(&observe)
		defer c.observer.Store(nil)
	}
	return call(c, func(conn *connection) (T, error) { return send(conn) })
}

func call[T any](c *Client, send func(*connection) (T, error)) (result T, err error) {
	if c.outage != nil && time.Since(c.outageTime) < retryInterval {
		return result, c.outage
	}
	result, err = process.CallWithTimeout(c.ctx, c.timeout, func() (result T, err error) {
		conn, err := c.getConnection()
		if err != nil {
			return result, err
		}
		return send(conn)
	})
	if err == nil || errors.Is(err, kube.ErrKindUnknown) {
		return result, err
	}
	outputErr := forecast.OutputError{Err: ErrForbidden, Output: provider.Redact(err.Error(), c.providerConfig)}
	if status := apierrors.APIStatus(nil); !errors.As(err, &status) && !errors.Is(err, errPartialDiscovery) {
		outputErr.Err = ErrUnreachable
		c.outage, c.outageTime = outputErr, time.Now()
	}
	return result, outputErr
}

// findMapping asks again for a kind that it does not know, which a step of this update may have added.
func (c *connection) findMapping(group, version, kind string) (*meta.RESTMapping, error) {
	find := func() (*meta.RESTMapping, error) {
		return c.mapper.RESTMapping(schema.GroupKind{Group: group, Kind: kind}, sliceutil.RemoveEmpty([]string{version})...)
	}
	mapping, err := find()
	if meta.IsNoMatchError(err) {
		c.mapper.Reset()
		if mapping, err = find(); meta.IsNoMatchError(err) {
			return nil, kube.ErrKindUnknown
		}
	}
	return mapping, err
}

// Get implements [kube.Client]. It reads the version that the cluster prefers, if it does not serve that of the object.
func (c *Client) Get(object kube.Manifest) (body property.Map, isFound bool, err error) {
	body, err = call(c, func(conn *connection) (property.Map, error) {
		mapping, err := conn.findMapping(object.Group, object.Version, object.Kind)
		if errors.Is(err, kube.ErrKindUnknown) {
			mapping, err = conn.findMapping(object.Group, "", object.Kind)
		}
		if err != nil {
			return property.Map{}, err
		}
		live, err := conn.dynamic.Resource(mapping.Resource).Namespace(getNamespace(mapping, cmp.Or(object.Namespace, "default"))).Get(c.ctx, object.Name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			return property.Map{}, nil
		} else if err != nil {
			return property.Map{}, err
		}
		return convertObject(live)
	})
	if errors.Is(err, kube.ErrKindUnknown) {
		err = nil
	}
	return body, body.Len() > 0, err
}

func getNamespace(mapping *meta.RESTMapping, namespace string) string {
	if mapping.Scope.Name() != meta.RESTScopeNameNamespace {
		return ""
	}
	return namespace
}

func convertObject(object metav1.Object) (property.Map, error) {
	var decoded map[string]any
	text, err := jsonv1.Marshal(object)
	if err == nil {
		err = jsonv1.Unmarshal(text, &decoded)
	}
	if err != nil {
		return property.Map{}, err
	}
	return props.ConvertJSON(decoded).AsMap(), nil
}
