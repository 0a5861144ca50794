package differential

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

// databaseChart renders a StatefulSet with a claim, the Secret that it reads, and a LoadBalancer Service.
const databaseChart = "database-chart"

func newDatabaseKind(key, value string) *kind {
	values := object{"setting": "$mutable", "set": "a", "service": "a", "password": "reused"}
	values[key] = value
	return &kind{Type: releaseType, Inputs: object{
		"name": "$name", "namespace": "default", "chart": "./" + databaseChart, "skipAwait": true, "disableOpenapiValidation": true, "values": values,
	}}
}

// The state shows none of these losses. An update is blocked exactly if the bare engine's has one.
func TestNoUpdateLosesWhatOnlyTheClusterShows(t *testing.T) {
	s := newLossScenario(t, startCluster(t), buildPack(t), *firstSeed)
	base := &program{nodes: []*node{newNode(providerID, findKind(providerType), containerTier)}}
	for _, id := range []string{"empty", "occupied"} {
		base.addObject(id, namespaceType, namespaceTier).physicalName.text = id
	}
	database := base.addObject("db", releaseType, objectTier)
	database.kind, database.physicalName.text = newDatabaseKind("set", "a"), "db"
	setValue := func(key, value string) edit {
		return edit{key + ": " + value, matchID("db"), func(_ *generator, _ *program, n *node) { n.kind = newDatabaseKind(key, value) }}
	}
	edits := []edit{
		setValue("set", "b"), setValue("service", "b"), setValue("password", "generated"), setValue("password", "existing"),
		{"Release removed", matchID("db"), removeNode},
		{"occupied Namespace removed", matchID("occupied"), removeNode},
		{"empty Namespace removed", matchID("empty"), removeNode},
		{"ordinary value", matchID("db"), changeMutable},
	}
	for _, w := range []*twin{s.bare, s.guarded} {
		require.NoError(t, testbed.CopyFiles(filepath.Join("testdata", databaseChart), w.getPath(databaseChart)))
	}
	var lossCount int
	for index, e := range edits {
		p, mode := s.applyEdits(base, []edit{e}), updateMode{hasPreview: index%2 == 0, isInline: index%4 < 2}
		prefixes := map[*twin]string{s.bare: s.generateName(), s.guarded: s.generateName()}
		results := map[*twin]*evidenceResult{s.bare: {}, s.guarded: {}}
		s.runOnTwins(func(w *twin) (err error) {
			if w.deployed != base {
				if err := errors.Join(w.redeploy(base, prefixes[w]), w.addLiveState()); err != nil {
					return err
				}
			}
			*results[w], err = w.observeUpdate(p, mode)
			return err
		})
		bare, guarded := results[s.bare], results[s.guarded]
		require.True(t, bare.isSuccess, "%s: %s", e.feature, bare.output)
		assert.Empty(t, guarded.lost, e.feature)
		assert.Equal(t, len(bare.lost) == 0, guarded.isSuccess, "%s: the bare engine lost %q\n%s", e.feature, bare.lost, guarded.output)
		assert.Equal(t, len(bare.lost) > 0, len(guarded.violations) > 0, e.feature)
		if s.bare.deployed, lossCount = nil, lossCount+min(len(bare.lost), 1); guarded.isSuccess {
			s.guarded.deployed = nil
		}
	}
	assert.Equal(t, len(edits)-2, lossCount, "updates in which the bare engine lost something")
}

// addLiveState waits for the StatefulSet's claim, assigns the Service an address, and adds another owner's claim.
func (w *twin) addLiveState() error {
	manifest := filepath.Join(w.t.TempDir(), "claim.yaml")
	err := os.WriteFile(manifest, fmt.Appendf(nil, "apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: foreign, labels: {%s: %q}}\n"+
		"spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}", twinLabel, w.prefix), 0o600)
	for _, args := range [][]string{
		{"create", "--namespace", w.prefix + "-occupied", "--filename", manifest},
		{"patch", "service", "s" + w.prefix + "-db-a", "--subresource=status", "--type=merge", "--patch", `{"status": {"loadBalancer": {"ingress": [{"ip": "192.0.2.7"}]}}}`},
		{"wait", "--for=create", "pvc/data-" + w.prefix + "-db-a-0", "--timeout=120s"},
	} {
		_, kubectlErr := w.cluster.RunKubectl(w.t.Context(), args...)
		err = errors.Join(err, kubectlErr)
	}
	return err
}

type evidenceResult struct {
	*updateResult
	lost []string
}

func (w *twin) observeUpdate(p *program, mode updateMode) (evidenceResult, error) {
	before, beforeErr := w.listLiveValues()
	update, err := w.runUpdate(p, mode, 0)
	after, afterErr := w.listLiveValues()
	return evidenceResult{update, slices.DeleteFunc(before, func(value string) bool { return slices.Contains(after, value) })}, errors.Join(beforeErr, err, afterErr)
}

// listLiveValues returns the claims, the claims that a StatefulSet mounts, the passwords and the addresses.
func (w *twin) listLiveValues() ([]string, error) {
	const template = `{{range .items}}{{if not .metadata.deletionTimestamp}}` +
		`{{if eq .kind "PersistentVolumeClaim"}} claim:{{.metadata.uid}}{{end}}{{if eq .kind "StatefulSet"}} mounted:data-{{.metadata.name}}-0{{end}}` +
		`{{if eq .kind "Secret"}} password:{{.data.password}}{{end}}{{if eq .kind "Namespace"}}{{if eq .metadata.labels.node "occupied"}} contents{{end}}{{end}}` +
		`{{if eq .kind "Service"}}{{range .status.loadBalancer.ingress}} address:{{.ip}}{{end}}{{end}}{{end}}{{end}}`
	output, err := w.cluster.RunKubectl(w.t.Context(), "get", "namespaces,persistentvolumeclaims,statefulsets,secrets,services", "--all-namespaces",
		"--selector", twinLabel+"="+w.prefix, "--output=go-template="+template)
	return strings.Fields(output), err
}
