package testbed

import (
	"errors"
	"os"
	"path/filepath"
)

// FindRepositoryRoot returns the checkout that contains the working directory.
// It cannot use runtime.Caller, because -trimpath removes absolute paths.
func FindRepositoryRoot() (string, error) {
	directory, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for !pathExists(filepath.Join(directory, Pulumi.Module, "go.mod")) {
		parent := filepath.Dir(directory)
		if parent == directory {
			return "", errors.New("the working directory is not inside a Holdfast checkout")
		}
		directory = parent
	}
	return directory, nil
}
