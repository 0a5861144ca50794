package differential

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// objectSnapshots are the objects of one twin before and after an update.
type objectSnapshots struct{ before, after []liveObject }

func (s objectSnapshots) listKept() []liveObject {
	return slices.DeleteFunc(slices.Clone(s.before), func(o liveObject) bool { return !o.isIn(s.after) })
}

// countDeleted returns the number of deleted objects by nodeLabel.
func (s objectSnapshots) countDeleted() map[string]int {
	counts := map[string]int{}
	for _, o := range s.before {
		if !o.isIn(s.after) {
			counts[o.getNodeID()]++
		}
	}
	return counts
}

// findExtraDeletions returns the nodeLabel of each object in kept whose counterpart the guarded twin deleted.
// It compares counts, because names and UIDs differ between the twins, and a replaced node can have several objects.
func findExtraDeletions(kept []liveObject, bare, guarded objectSnapshots) []string {
	bareCounts, guardedCounts := bare.countDeleted(), guarded.countDeleted()
	return slices.DeleteFunc(listNodeIDs(kept), func(id string) bool { return guardedCounts[id] <= bareCounts[id] })
}

// listNodeIDs returns the nodeLabel of each object, sorted.
func listNodeIDs(objects []liveObject) []string {
	var ids []string
	for _, o := range objects {
		ids = append(ids, o.getNodeID())
	}
	slices.Sort(ids)
	return ids
}

// filterUnaffected returns the objects that no step of an update from base to p can delete: neither their node nor any
// node that it depends on is edited.
func filterUnaffected(base, p *program, objects []liveObject) []liveObject {
	// The clone omits the features and flags of the previous update.
	base = base.clone()
	isUnaffected := map[string]bool{"": true}
	// Dependencies come first, because nodes are sorted by tier.
	for _, n := range p.nodes {
		isUnaffected[n.id] = reflect.DeepEqual(n, base.findNode(n.id)) &&
			(n.namespace == "" || isUnaffected[namespaceID]) &&
			!slices.ContainsFunc(n.getReferences(), func(id *string) bool { return !isUnaffected[*id] })
	}
	return slices.DeleteFunc(slices.Clone(objects), func(o liveObject) bool { return !isUnaffected[o.getOwnerID()] })
}

// filterCurrent returns the objects whose node p declares, and that have no replacement in after.
func filterCurrent(p *program, objects, after []liveObject) []liveObject {
	return slices.DeleteFunc(slices.Clone(objects), func(o liveObject) bool {
		return p.findNode(o.getOwnerID()) == nil || slices.ContainsFunc(after, func(other liveObject) bool {
			return other.getNodeID() == o.getNodeID() && other.Metadata.UID != o.Metadata.UID
		})
	})
}

// getOwnerID returns the id of the node that declares o, which for a claim of a Release is that Release.
func (o liveObject) getOwnerID() string {
	return strings.TrimSuffix(strings.TrimSuffix(o.getNodeID(), claimSuffix), keptClaimSuffix)
}

// newLiveObjects returns an object for each of uids, which have the form NODE or NODE/INCARNATION.
func newLiveObjects(uids ...string) []liveObject {
	objects := make([]liveObject, len(uids))
	for index, uid := range uids {
		id, _, _ := strings.Cut(uid, "/")
		objects[index].Metadata.UID, objects[index].Metadata.Labels = uid, map[string]string{nodeLabel: id}
	}
	return objects
}

func TestFindExtraDeletions(t *testing.T) {
	before := newLiveObjects("kept", "removed", "replaced/old", "replaced/new")
	bare := objectSnapshots{before, newLiveObjects("kept", "replaced/new")}
	for name, c := range map[string]struct {
		guardedAfter []liveObject
		expected     []string
	}{
		"same deletions":    {bare.after, nil},
		"no deletion":       {before, nil},
		"deleted":           {newLiveObjects("replaced/new"), []string{"kept"}},
		"re-created":        {newLiveObjects("kept/new", "replaced/new"), []string{"kept"}},
		"both incarnations": {newLiveObjects("kept"), []string{"replaced"}},
	} {
		assert.ElementsMatch(t, c.expected, findExtraDeletions(bare.listKept(), bare, objectSnapshots{before, c.guardedAfter}), name)
	}
}

func TestFilterCurrent(t *testing.T) {
	kept := newLiveObjects("release"+claimSuffix, "removed", "replaced/old")
	after := slices.Concat(kept, newLiveObjects("replaced/new"))
	assert.Equal(t, []string{"release" + claimSuffix}, listNodeIDs(filterCurrent(newReleaseProgram("release", "replaced"), kept, after)))
}

func TestFilterUnaffected(t *testing.T) {
	base := newReleaseProgram("release")
	base.addObject(namespaceID, namespaceType, namespaceTier)
	base.addObject("content", configMapType, objectTier).namespace = namespaceID
	base.addObject("dependent", configMapType, objectTier).immutable.sourceID = unknownSourceID
	base.addObject("flagged", configMapType, objectTier)
	base.addObject("unedited", configMapType, objectTier).features = []string{"edit of the previous update"}
	p := base.clone()
	p.findNode(unknownSourceID).immutable.text = "v1"
	p.findNode(namespaceID).physicalName.text = "renamed"
	p.findNode("flagged").isReplacedByFlag = true

	objects := newLiveObjects(unknownSourceID, "content", "dependent", "flagged", "removed", "release"+claimSuffix, "unedited")
	assert.Equal(t, []string{"release" + claimSuffix, "unedited"}, listNodeIDs(filterUnaffected(base, p, objects)))
}
