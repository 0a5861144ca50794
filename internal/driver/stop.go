package driver

import (
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/internal/terminal"
)

// prepareStop precedes a violation in the middle of an update. The engine then starts no further step, not even the
// second half of a delete-first replacement, so those in progress must complete first.
func (u *update) prepareStop(current *forecast.Change, stop *enforcement.Decision) {
	u.waitForSteps(slices.DeleteFunc(slices.Clone(u.stack.Changes()), func(c *forecast.Change) bool {
		return c == current || !c.MayDeleteFirst()
	}))
	deleted := u.listDeleted(current)
	if len(deleted) == 0 {
		return
	}
	command, noun := []string{"pulumi", "up"}, "resources"
	for _, urn := range deleted {
		command = append(command, "--target", string(urn))
	}
	if len(deleted) == 1 {
		noun = "resource"
	}
	stop.Notes = append(stop.Notes, fmt.Sprintf("Pulumi has deleted %d %s for a replacement, and stops before the re-creation. To complete it now, run: %s",
		len(deleted), noun, terminal.QuoteCommand(command...)))
}

func (u *update) waitForSteps(changes []*forecast.Change) {
	if u.WaitForSteps == nil || len(changes) == 0 {
		return
	}
	modifiedBefore := map[resource.URN]string{}
	for _, change := range changes {
		if modifiedBefore[change.URN] = ""; change.Old != nil {
			modifiedBefore[change.URN] = change.Old.GetModificationTime()
		}
	}
	u.WaitForSteps(modifiedBefore)
}

// listDeleted returns the casualties of the cascades before current that the engine has not begun to create again.
func (u *update) listDeleted(current *forecast.Change) (urns []resource.URN) {
	for _, change := range u.stack.Changes() {
		if change == current || !change.MayChange() {
			continue
		}
		for _, casualty := range change.ListCascade() {
			if casualty.Successor == nil || casualty.Successor == current {
				urns = append(urns, casualty.URN)
			}
		}
	}
	return urns
}
