package differential

import (
	"encoding/json/v2"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

// Every object has these labels, whose values are the prefix of its twin and the id of its node.
// The claims of a Release append a suffix to that id.
const (
	twinLabel = "twin"
	nodeLabel = "node"
)

const listedKinds = "namespaces,persistentvolumeclaims,configmaps,secrets,serviceaccounts"

type liveObject struct {
	Kind     string `json:"kind"`
	Metadata struct {
		UID               string            `json:"uid"`
		Name              string            `json:"name"`
		Namespace         string            `json:"namespace"`
		Labels            map[string]string `json:"labels"`
		DeletionTimestamp string            `json:"deletionTimestamp"`
	} `json:"metadata"`
}

func (o liveObject) getNodeID() string { return o.Metadata.Labels[nodeLabel] }

func (o liveObject) isIn(objects []liveObject) bool {
	return slices.ContainsFunc(objects, func(other liveObject) bool { return other.Metadata.UID == o.Metadata.UID })
}

// listObjects returns the objects by twin. It omits those that are terminating, or whose Namespace is.
func listObjects(t *testing.T, cluster *testbed.Cluster, twins []*twin) map[*twin][]liveObject {
	t.Helper()
	byPrefix, prefixes := map[string]*twin{}, []string{}
	for _, twin := range twins {
		byPrefix[twin.prefix], prefixes = twin, append(prefixes, twin.prefix)
	}
	selector := fmt.Sprintf("%s in (%s)", twinLabel, strings.Join(prefixes, ","))
	output, err := cluster.RunKubectl(t.Context(), "get", listedKinds, "--all-namespaces", "--selector", selector, "--output", "json")
	require.NoError(t, err)
	var list struct {
		Items []liveObject `json:"items"`
	}
	require.NoError(t, json.Unmarshal([]byte(output), &list))
	// Namespaces are listed first.
	isActive, objects := map[string]bool{"": true, "default": true}, map[*twin][]liveObject{}
	for _, o := range list.Items {
		if o.Metadata.DeletionTimestamp != "" || !isActive[o.Metadata.Namespace] {
			continue
		}
		if o.Kind == "Namespace" {
			isActive[o.Metadata.Name] = true
		}
		twin := byPrefix[o.Metadata.Labels[twinLabel]]
		objects[twin] = append(objects[twin], o)
	}
	return objects
}

// findLosses lists the guarded objects that were deleted or re-created, and the declared ones that are missing.
// isComplete is set if the update succeeded for every resource of p, so that its new objects must exist too.
func findLosses(base, p *program, before, after []liveObject, isComplete bool) []string {
	var losses []string
	for _, o := range before {
		n := p.findNode(o.getNodeID())
		if n == nil {
			n = base.findNode(o.getNodeID())
		}
		// An object without a node is a retained claim, a claim of a Release, or one whose deletion deletedWith skipped.
		isGuarded := o.Kind == "PersistentVolumeClaim" || n != nil && (n.isStateful() || n.protect)
		isRetained := n != nil && n.retainOnDelete || strings.HasSuffix(o.getNodeID(), keptClaimSuffix)
		isReplacement := func(other liveObject) bool { return other.getNodeID() == o.getNodeID() && !other.isIn(before) }
		switch {
		case !isGuarded:
		case !o.isIn(after):
			losses = append(losses, "guarded object deleted: "+o.getNodeID())
		case !isRetained && slices.ContainsFunc(after, isReplacement):
			// Under --exclude-dependents, the engine creates the replacement and leaves the deletion to the next update.
			losses = append(losses, "guarded object re-created: "+o.getNodeID())
		}
	}
	for _, n := range p.filterNodes(func(n *node) bool { return n.kind.isOrdinary() }) {
		for _, id := range n.listObjectIDs() {
			hasID := func(o liveObject) bool { return o.getNodeID() == id }
			if (isComplete || slices.ContainsFunc(before, hasID)) && !slices.ContainsFunc(after, hasID) {
				losses = append(losses, "declared object missing: "+id)
			}
		}
	}
	return losses
}
