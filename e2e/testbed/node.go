package testbed

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
)

// InstallNodePackage copies source, a directory of the repository with a lock file, to the cache and installs its
// dependencies there. It returns the copy.
func InstallNodePackage(ctx context.Context, name, source string) (string, error) {
	node, err := FindProgram(ctx, "node")
	if err != nil {
		return "", err
	}
	npm, err := FindProgram(ctx, "npm")
	if err != nil {
		return "", err
	}
	repositoryRoot, err := FindRepositoryRoot()
	if err != nil {
		return "", err
	}
	source = filepath.Join(repositoryRoot, source)
	inputs, err := ReadContents(source)
	if err != nil {
		return "", err
	}
	return EnsureCached(name, inputs, func(directory string) error {
		defer logProgress(os.Stderr, "installing "+name+" with npm (only once)")()
		if err := CopyFiles(source, directory); err != nil {
			return err
		}
		install := exec.CommandContext(ctx, npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund")
		install.Dir = directory
		// npm runs the first node on PATH.
		install.Env = append(install.Environ(), "PATH="+filepath.Dir(node)+":"+os.Getenv("PATH"))
		_, err := RunCommand(install)
		return err
	})
}
