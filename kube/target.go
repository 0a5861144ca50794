package kube

import (
	"errors"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/props"
)

// maxSampleCount bounds the reads that look for a stack's objects.
const maxSampleCount = 10

// Presence is whether a cluster holds a stack's objects.
type Presence int

// The results. Undetermined is for a failed read, and for a stack with nothing to look for.
const (
	Undetermined Presence = iota
	Present
	Absent
)

// FindPresence looks for a sample of the stored resources on a provider's cluster, by their UIDs. It returns that sample.
func (x *Index) FindPresence(provider *forecast.Provider, stored []*forecast.Stored) (Presence, []*forecast.Stored) {
	var objects, releases []*forecast.Stored
	for _, s := range stored {
		// Jobs and Pods come and go.
		switch object, isObject := GetStoredObject(s); {
		case !isObject || !s.IsManaged() || s.IsPendingDeletion() || object.Kind == "Job" || object.Kind == "Pod":
		case s.Type == ReleaseType:
			releases = append(releases, s)
		default:
			objects = append(objects, s)
		}
	}
	// A Release has no UID, and another cluster can have one of its name.
	presence, sample := x.findSample(provider, objects)
	if presence == Present || len(releases) == 0 || presence == Absent && len(sample) > 1 {
		return presence, sample
	}
	return x.findSample(provider, releases)
}

func (x *Index) findSample(provider *forecast.Provider, stored []*forecast.Stored) (_ Presence, sample []*forecast.Stored) {
	count := min(len(stored), maxSampleCount)
	for index := range count {
		s := stored[index*len(stored)/count]
		object, _ := GetStoredObject(s)
		var isFound bool
		var err error
		if uid := props.Text(s.Outputs(), "metadata", "uid"); uid != "" {
			var live property.Map
			live, _, err = x.ReadLive(provider, NewManifest(s.Type, object))
			isFound = props.Text(live, "metadata", "uid") == uid
		} else if s.Type == ReleaseType {
			if _, err = x.readRevision(provider, object, false); err == nil || errors.Is(err, ErrNoRevision) {
				isFound, err = err == nil, nil
			}
		} else {
			continue
		}
		switch sample = append(sample, s); {
		case isFound:
			return Present, sample
		case err != nil:
			return Undetermined, sample
		}
	}
	if len(sample) == 0 {
		return Undetermined, nil
	}
	return Absent, sample
}
