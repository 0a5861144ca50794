package loss

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/ownership"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// findDeletedPasswords is for a Secret that is deleted.
func (f Finder) findDeletedPasswords(d deletion) (answer, error) {
	keys, reader, err := f.listLostKeys(d, isPassword)
	if len(keys) == 0 {
		return answer{}, err
	}
	return answer{
		loses: fmt.Sprintf("the only copy of %s, which %s needs for the data in its claims", formatKeys(keys), d.formatNames([]kube.Manifest{reader})),
		fix:   "To keep the password, copy it into a Secret of another name that the program declares.",
	}, nil
}

// isPassword leaves out a file of settings and a certificate, which a program or a chart can make again.
func isPassword(key, value string) bool {
	return props.IsConfidentialKey(key) && !strings.Contains(strings.TrimSpace(value), "\n")
}

func formatKeys(keys []string) string {
	return "the key" + format.TextIf(len(keys) > 1, "s") + " " + format.List(sliceutil.Map(keys, strconv.Quote))
}

// FindOverwrittenPasswords describes the keys of a Secret that an upgrade generates again or drops, and the workload that
// needs them. Both are "" if there are none.
func (f Finder) FindOverwrittenPasswords(release *forecast.Change, secret kube.ObjectChange) (keys, reader string, _ error) {
	recorded, rendered := kube.GetSecretValues(secret.Body), kube.GetSecretValues(secret.New)
	if maps.Equal(recorded, rendered) {
		return "", "", nil
	}
	var renderErr error
	d := deletion{secret.Manifest, release.Old}
	lost, workload, err := f.listLostKeys(d, func(key, value string) bool {
		next, isKept := rendered[key]
		if !isKept {
			_, wasRendered := recorded[key]
			return wasRendered && isPassword(key, value)
		} else if strings.Contains(value, "-----BEGIN ") {
			return false
		}
		again := f.kube.RenderAgain(release)
		if !again.IsRendered {
			renderErr = again.Err
		}
		return again.IsRendered && kube.GetSecretValues(again.IndexManifests()[secret.Object])[key] != next
	})
	if len(lost) == 0 {
		return "", "", cmp.Or(renderErr, err)
	}
	return formatKeys(lost), d.formatNames([]kube.Manifest{workload}), nil
}

// listLostKeys returns the keys of a live Secret that a workload with live claims reads, that isLost selects, and whose
// values are in no Secret afterwards.
func (f Finder) listLostKeys(d deletion, isLost func(key, value string) bool) (keys []string, reader kube.Manifest, _ error) {
	workloads, err := f.listWorkloadsWithClaims(d)
	if len(workloads) == 0 {
		return nil, reader, err
	}
	live, _, err := f.kube.ReadLive(d.owner.Provider, d.Manifest)
	values, isKept := kube.GetSecretValues(live), map[string]bool{"": true}
	for _, secret := range f.kube.ListDeclared(d.owner.Provider, "Secret") {
		for _, value := range kube.GetSecretValues(secret.Body) {
			isKept[value] = isKept[value] || secret.Namespace == d.Namespace
		}
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		index := slices.IndexFunc(workloads, func(workload kube.Manifest) bool { return workload.ReadsSecretKey(d.Name, key) })
		if index >= 0 && !isKept[values[key]] && isLost(key, values[key]) {
			keys, reader = append(keys, key), workloads[index]
		}
	}
	return keys, reader, err
}

// listWorkloadsWithClaims leaves out a claim that this update removes, which has a finding of its own.
func (f Finder) listWorkloadsWithClaims(d deletion) (workloads []kube.Manifest, _ error) {
	claims, err := f.listClaims(d)
	claims = sliceutil.Filter(claims, func(claim kube.Manifest) bool {
		return !slices.ContainsFunc(f.owners.ListOwners(ownership.Claim{Object: claim.Object, Provider: d.owner.Provider}), func(s *forecast.Stored) bool {
			return s.IsRemoved() && !s.Retained()
		})
	})
	if len(claims) == 0 {
		return nil, err
	}
	for _, kind := range kube.WorkloadKinds {
		live, listErr := f.kube.ListLive(d.owner.Provider, kube.ListRequest{Group: "apps", Version: "v1", Kind: kind, Namespace: d.Namespace, HasBodies: true})
		err, workloads = cmp.Or(err, listErr), append(workloads, sliceutil.Filter(live, func(workload kube.Manifest) bool {
			return slices.ContainsFunc(claims, func(claim kube.Manifest) bool { return workload.MountsClaim(claim.Object) })
		})...)
	}
	return workloads, err
}
