package testbed

import (
	"errors"
	"os"
)

// RunWithoutStackLocks calls action while the locks of the workspace's file backend are moved aside.
// This emulates Pulumi Cloud, which holds no lock between the preview and the update of a `pulumi up`.
func (w *Workspace) RunWithoutStackLocks(action func() error) error {
	lockDirectory, savedDirectory := w.joinPrivatePath("state", ".pulumi", "locks"), w.joinPrivatePath("saved-locks")
	if err := os.Rename(lockDirectory, savedDirectory); err != nil {
		return err
	}
	return errors.Join(action(), os.RemoveAll(lockDirectory), os.Rename(savedDirectory, lockDirectory))
}
