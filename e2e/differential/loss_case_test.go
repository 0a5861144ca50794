package differential

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

// The ids of the nodes of the small program that the fixed cases share.
const (
	claimID    = "claim"
	settingsID = "settings"
)

// newCaseScenario returns a scenario whose base program has a claim and a ConfigMap.
func newCaseScenario(t *testing.T) *lossScenario {
	t.Helper()
	s := newLossScenario(t, startCluster(t), buildPack(t), *firstSeed)
	s.base = &program{nodes: []*node{newNode(providerID, findKind(providerType), containerTier)}}
	s.base.addObject(claimID, claimType, objectTier)
	s.base.addObject(settingsID, configMapType, objectTier)
	return s
}

// runCase runs an update on both twins, and checks that the pack causes no deletion. t is the subtest of the case.
func (s *lossScenario) runCase(t *testing.T, runUpdate func(*twin) (*updateResult, error)) (bare, guarded observation) {
	t.Helper()
	s.t, s.bare.t, s.guarded.t = t, t, t
	s.deployBase()
	bare, guarded = s.observeUpdates(runUpdate)
	for w, o := range map[*twin]observation{s.bare: bare, s.guarded: guarded} {
		if len(o.countDeleted()) > 0 || len(o.after) != len(o.before) {
			w.deployed = nil
		}
	}
	assert.True(t, bare.isSuccess, "the bare engine failed:\n%s", bare.output)
	assert.Empty(t, findExtraDeletions(bare.listKept(), bare.objectSnapshots, guarded.objectSnapshots), "objects deleted only with the pack")
	return bare, guarded
}

// assertDeployed checks that the update with the pack did what the bare engine did.
func assertDeployed(t *testing.T, bare, guarded observation) {
	t.Helper()
	assert.True(t, guarded.isSuccess, "the update failed with the pack:\n%s", guarded.output)
	assert.NotEmpty(t, bare.changed, "resources that the bare engine changed")
	assert.Equal(t, bare.changed, guarded.changed, "changed resources")
	assert.Equal(t, listNodeIDs(bare.after), listNodeIDs(guarded.after), "objects after the update")
}

// assertStopped checks that the update with the pack failed before it changed anything.
func assertStopped(t *testing.T, guarded observation) {
	t.Helper()
	assert.False(t, guarded.isSuccess, "the update succeeded with the pack")
	assert.Empty(t, guarded.changed, "resources changed with the pack")
	assert.Empty(t, guarded.countDeleted(), "objects deleted with the pack")
}

// cloneWithLabel returns p with another label on the ConfigMap, which causes an update in place.
func (p *program) cloneWithLabel(label string) *program {
	cloned := p.clone()
	cloned.findNode(settingsID).mutable.text = label
	return cloned
}

func (p *program) cloneWithout(ids ...string) *program {
	cloned := p.clone()
	cloned.nodes = slices.DeleteFunc(cloned.nodes, func(n *node) bool { return slices.Contains(ids, n.id) })
	return cloned
}
