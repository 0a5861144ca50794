package loss

import (
	"slices"
	"strings"

	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/glob"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/props"
)

// derivedKinds are rebuilt by their controllers, and hold nothing of their own.
var derivedKinds = []string{"Endpoints", "EndpointSlice", "Lease"}

// injectedObjects are put into every namespace, by Kubernetes or by a common add-on. They are written as KIND/NAME.
var injectedObjects = []glob.Pattern{
	"ServiceAccount/default", "ConfigMap/kube-root-ca.crt", "ConfigMap/istio-ca-*", "ConfigMap/openshift-service-ca.crt",
	// A release's objects stand for its record.
	"Secret/sh.helm.release.v1.*", "ConfigMap/sh.helm.release.v1.*",
}

// findContents lists what goes with a Namespace or a CRD: all that is stateful, and all that this stack does not manage.
func (f Finder) findContents(d deletion) (answer, error) {
	request := kube.ListRequest{Namespace: d.Name}
	if d.Type() != kube.NamespaceType {
		definition, err := f.readLive(d)
		if err != nil {
			return answer{}, err
		}
		request = kube.ListRequest{Group: props.Text(definition, "spec", "group"), Kind: props.Text(definition, "spec", "names", "kind")}
	}
	contents, err := f.kube.ListLive(d.owner.Provider, request)
	var stateful, foreign []kube.Manifest
	for _, object := range contents {
		switch {
		case kube.IsTerminating(object.Body):
		case f.holdsData(object):
			stateful = append(stateful, object)
		case request.Kind == "" && isDerived(object), f.owners.IsDeletable(d.owner.Provider, object.Object):
		default:
			foreign = append(foreign, object)
		}
	}
	return answer{loses: strings.Join(sliceutil.RemoveEmpty([]string{
		format.TextIf(len(stateful) > 0, "what is stored in "+d.formatNames(stateful)),
		format.TextIf(len(foreign) > 0, format.Count(len(foreign), "object")+" that this stack does not manage: "+d.formatNames(foreign)),
	}), ", and ")}, err
}

// holdsData ignores the conditions of a row, for which a list has no body. A StatefulSet's claims are listed on their own.
func (f Finder) holdsData(object kube.Manifest) bool {
	entry := f.findStatefulEntry(object.Type())
	return entry != nil && slices.ContainsFunc(entry.Stateful, func(row *catalog.Stateful) bool {
		return row.Selects(object.Path()) && !row.Advisory && row.Evidence != catalog.Claims
	})
}

func isDerived(object kube.Manifest) bool {
	return len(props.GetList(object.Body, "metadata", "ownerReferences")) > 0 || slices.Contains(derivedKinds, object.Kind) ||
		glob.MatchesAny(injectedObjects, object.Kind+"/"+object.Name)
}
