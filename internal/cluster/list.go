package cluster

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/tools/pager"

	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
)

// maxParallelLists bounds the requests for the kinds of one namespace.
const maxParallelLists = 16

var errPartialDiscovery = errors.New("some API groups are unavailable")

// List implements [kube.Client].
func (c *Client) List(request kube.ListRequest) ([]kube.Manifest, error) {
	return call(c, func(conn *connection) ([]kube.Manifest, error) {
		if request.Kind == "" {
			return conn.listNamespace(c.ctx, request)
		}
		mapping, err := conn.findMapping(request.Group, request.Version, request.Kind)
		if err != nil {
			return nil, err
		}
		request.Namespace = getNamespace(mapping, request.Namespace)
		return conn.listKind(c.ctx, mapping.Resource, request)
	})
}

func (c *connection) listNamespace(ctx context.Context, request kube.ListRequest) ([]kube.Manifest, error) {
	lists, discoveryErr := c.discovery.ServerPreferredNamespacedResources()
	if failed, isPartial := discovery.GroupDiscoveryFailedErrorGroups(discoveryErr); isPartial {
		// A metrics server that is down stores nothing.
		discoveryErr = nil
		for group := range failed {
			if !strings.HasSuffix(group.Group, "metrics.k8s.io") {
				discoveryErr = errPartialDiscovery
			}
		}
	}
	var group errgroup.Group
	var mu sync.Mutex
	var objects []kube.Manifest
	group.SetLimit(maxParallelLists)
	for _, list := range discovery.FilteredBy(discovery.SupportsAllVerbs{Verbs: []string{"list", "delete"}}, lists) {
		version, _ := schema.ParseGroupVersion(list.GroupVersion) // Discovery has just formatted it.
		for _, served := range sliceutil.Filter(list.APIResources, func(served metav1.APIResource) bool { return served.Kind != "Event" }) {
			group.Go(func() error {
				found, err := c.listKind(ctx, version.WithResource(served.Name), kube.ListRequest{Kind: served.Kind, Namespace: request.Namespace})
				if apierrors.IsNotFound(err) { // Its CRD was deleted after discovery.
					return nil
				}
				mu.Lock()
				defer mu.Unlock()
				objects = append(objects, found...)
				return err
			})
		}
	}
	err := group.Wait()
	return objects, cmp.Or(err, discoveryErr)
}

func (c *connection) listKind(ctx context.Context, served schema.GroupVersionResource, request kube.ListRequest) (objects []kube.Manifest, _ error) {
	listPage := func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		if request.HasBodies {
			return c.dynamic.Resource(served).Namespace(request.Namespace).List(ctx, options)
		}
		return c.metadata.Resource(served).Namespace(request.Namespace).List(ctx, options)
	}
	err := pager.New(listPage).EachListItem(ctx, metav1.ListOptions{}, func(item runtime.Object) error {
		live, err := meta.Accessor(item)
		if err != nil {
			return err
		}
		body, err := convertObject(live)
		object := kube.Object{Group: served.Group, Kind: request.Kind, Namespace: live.GetNamespace(), Name: live.GetName()}
		objects = append(objects, kube.Manifest{Object: object, Version: served.Version, Body: body})
		return err
	})
	return objects, err
}
