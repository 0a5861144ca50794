package state

import (
	"context"
	"slices"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
)

const (
	pollInterval = 250 * time.Millisecond
	// idleTimeout ends the wait for a step that has failed, and on a backend that serves no state during an update.
	idleTimeout = 10 * time.Second
)

// WaitForSteps calls export until each resource's step has completed. modifiedBefore holds the modification time that
// each had before the update. An operation in progress is awaited for as long as the engine awaits it.
func WaitForSteps(ctx context.Context, export func() (*forecast.Snapshot, error), prior *forecast.Snapshot, modifiedBefore map[resource.URN]string) {
	isInProgress := func(urn resource.URN) bool {
		_, isAwaited := modifiedBefore[urn]
		return isAwaited && !slices.Contains(prior.PendingURNs, urn) // An interrupted update leaves its operations behind.
	}
	for deadline := time.Now().Add(idleTimeout); len(modifiedBefore) > 0 && time.Now().Before(deadline); {
		if snapshot, err := export(); err == nil && slices.ContainsFunc(snapshot.PendingURNs, isInProgress) {
			deadline = time.Now().Add(idleTimeout)
		} else if err == nil && countModified(snapshot, modifiedBefore) == len(modifiedBefore) {
			return
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pollInterval):
		}
	}
}

func countModified(snapshot *forecast.Snapshot, modifiedBefore map[resource.URN]string) (count int) {
	for _, entry := range snapshot.Entries {
		if before, isAwaited := modifiedBefore[entry.URN]; isAwaited && !entry.Delete && !entry.PendingReplacement && entry.Modified != before {
			count++
		}
	}
	return count
}
