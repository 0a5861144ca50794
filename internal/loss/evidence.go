package loss

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// deletion is an object that is to be deleted with its owner, which is its own resource or a Release.
type deletion struct {
	kube.Manifest
	owner *forecast.Stored
}

// formatNames lists objects whose names can come from the owner's secrets.
func (d deletion) formatNames(manifests []kube.Manifest) string {
	return format.ReleaseObjects(d.owner, sliceutil.Map(manifests, func(m kube.Manifest) kube.Object { return m.Object }))
}

// answer is what the cluster shows of a loss. The zero value is that nothing is lost.
type answer struct {
	loses, fix string
	isAdvisory bool
}

// errNoAnswer leaves the catalog's answer as it is.
var errNoAnswer = errors.New("the cluster shows no more than the catalog")

// applyEvidence returns the loss as the cluster shows it, or none.
func (f Finder) applyEvidence(x Loss, d deletion) List {
	var found answer
	var subject string
	err := errNoAnswer
	switch {
	case f.stack.IsApplied(): // The cluster no longer shows what it had.
	case x.Evidence == catalog.Contents:
		subject = "what it holds"
		found, err = f.findContents(d)
	case x.Evidence == catalog.Volume:
		subject = "its volume"
		found, err = f.findVolume(d)
	case x.Evidence == catalog.Claims:
		subject = "its claims"
		found, err = f.findStrandedClaims(d)
	case x.Evidence == catalog.Password:
		found, err = f.findDeletedPasswords(d)
	case x.Evidence == catalog.Address:
		subject = "its address"
		found, err = f.findAddress(d)
	}
	switch {
	case found.loses != "":
		row := *x.Stateful
		row.Loses, row.Advisory = found.loses, found.isAdvisory
		x.Stateful, x.Fix = &row, found.fix
	case err == nil || x.Evidence == catalog.Password:
		return nil
	}
	if err != nil && !errors.Is(err, errNoAnswer) && !errors.Is(err, kube.ErrNoCluster) {
		x.unreadNote = fmt.Sprintf(" Holdfast could not read %s: %v.", subject, err)
	}
	return List{x}
}

// readLive returns errNoAnswer for an object that does not exist.
func (f Finder) readLive(d deletion) (property.Map, error) {
	live, isFound, err := f.kube.ReadLive(d.owner.Provider, d.Manifest)
	if !isFound {
		return property.Map{}, cmp.Or(err, errNoAnswer)
	}
	return live, nil
}

func (f Finder) findVolume(d deletion) (answer, error) {
	claim, err := f.readLive(d)
	name := props.Text(claim, "spec", "volumeName")
	if name == "" {
		return answer{}, cmp.Or(err, errNoAnswer)
	}
	volume := deletion{kube.Manifest{Kind: "PersistentVolume", Version: "v1", Name: name}, d.owner}
	live, err := f.readLive(volume)
	if err != nil {
		return answer{}, err
	}
	name = volume.formatNames([]kube.Manifest{volume.Manifest})
	if props.Text(live, "spec", "persistentVolumeReclaimPolicy") == "Retain" {
		return answer{loses: "its binding to " + name + ", which keeps the data because its reclaim policy is Retain", isAdvisory: true}, nil
	}
	return answer{loses: "the data on " + name + ", whose reclaim policy is not Retain"}, nil
}

func (f Finder) listClaims(d deletion) ([]kube.Manifest, error) {
	claims, err := f.kube.ListLive(d.owner.Provider, kube.ListRequest{Version: "v1", Kind: "PersistentVolumeClaim", Namespace: d.Namespace})
	return sliceutil.Filter(claims, func(claim kube.Manifest) bool { return !kube.IsTerminating(claim.Body) }), err
}

func (f Finder) findStrandedClaims(d deletion) (answer, error) {
	if live, err := f.readLive(d); err == nil {
		d.Body = live
	} else if d.Body.Len() == 0 {
		return answer{}, err
	}
	claims, err := f.listClaims(d)
	if claims = sliceutil.Filter(claims, func(claim kube.Manifest) bool { return d.HasTemplateClaim(claim.Object) }); len(claims) == 0 {
		return answer{}, err
	}
	if props.Text(d.Body, "spec", "persistentVolumeClaimRetentionPolicy", "whenDeleted") == "Delete" {
		return answer{loses: "the data in " + d.formatNames(claims)}, nil
	}
	workloads := f.kube.ListDeclared(d.owner.Provider, kube.WorkloadKinds...)
	claims = sliceutil.Filter(claims, func(claim kube.Manifest) bool {
		return !slices.ContainsFunc(workloads, func(workload kube.Manifest) bool { return workload.MountsClaim(claim.Object) })
	})
	if len(claims) == 0 {
		return answer{}, nil
	}
	return answer{
		loses: "the use of the data in " + d.formatNames(claims) + ", which nothing will mount afterwards",
		fix:   "A StatefulSet finds its claims by its own name and those of its templates. Keep these, or move the data first.",
	}, nil
}

func (f Finder) findAddress(d deletion) (answer, error) {
	services, err := f.kube.ListLive(d.owner.Provider, kube.ListRequest{Version: "v1", Kind: "Service", Namespace: d.Namespace, HasBodies: true})
	addresses := map[kube.Object][]string{}
	for _, service := range services {
		addresses[service.Object] = kube.ListAddresses(service.Body)
	}
	lost := addresses[d.Object]
	if len(lost) == 0 {
		return answer{}, err
	}
	successors := sliceutil.Filter(f.kube.ListDeclared(d.owner.Provider, "Service"), func(service kube.Manifest) bool {
		isNew := service.Name == d.Name || service.Namespace == d.Namespace && len(addresses[service.Object]) == 0
		return isNew && props.Text(service.Body, "spec", "type") == "LoadBalancer"
	})
	isPinned := slices.ContainsFunc(successors, func(service kube.Manifest) bool {
		return slices.Contains(lost, props.Text(service.Body, "spec", "loadBalancerIP"))
	})
	return answer{
		loses:      "its load balancer's address " + format.List(sliceutil.Map(lost, strconv.Quote)) + ", which DNS records and allowlists can refer to",
		isAdvisory: len(successors) == 0 || isPinned,
	}, nil
}
