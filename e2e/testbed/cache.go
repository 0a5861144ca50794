package testbed

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// EnsureCached returns the cache directory for name and inputs, calling populate unless its completion marker exists.
// The directory is populated at its final path, because a conda environment cannot be moved.
func EnsureCached(name string, inputs []string, populate func(directory string) error) (string, error) {
	root, err := getCacheRoot()
	if err != nil {
		return "", err
	}
	key := sha256.Sum256(fmt.Appendf(nil, "%q", inputs))
	directory := filepath.Join(root, fmt.Sprintf("%s-%x", name, key[:6]))
	markerPath := filepath.Join(directory, ".complete")
	if pathExists(markerPath) {
		return directory, nil
	}

	lockFile, err := acquireLock(directory+".lock", name)
	if err != nil {
		return "", err
	}
	defer lockFile.Close()
	if pathExists(markerPath) {
		return directory, nil
	}
	if err := os.RemoveAll(directory); err != nil {
		return "", err
	}
	if err := populate(directory); err != nil {
		return "", fmt.Errorf("preparing %s: %w", name, err)
	}
	return directory, writeFile(markerPath, "", 0o600)
}

// ReadContents returns the name and content of every file at or under the paths, as inputs for EnsureCached.
func ReadContents(paths ...string) ([]string, error) {
	var contents []string
	for _, path := range paths {
		err := filepath.WalkDir(path, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			content, err := os.ReadFile(path)
			contents = append(contents, entry.Name(), string(content))
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return contents, nil
}

func getCacheRoot() (string, error) {
	if directory := os.Getenv("HOLDFAST_TOOLS"); directory != "" {
		return filepath.Abs(directory)
	}
	directory, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("%w: set HOLDFAST_TOOLS to a directory for the tools", err)
	}
	return filepath.Join(directory, "holdfast"), nil
}

// acquireLock returns a file that is exclusively locked until it is closed or this process exits.
func acquireLock(path, name string) (*os.File, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	err = syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	if errors.Is(err, syscall.EWOULDBLOCK) {
		defer logProgress(os.Stderr, "waiting for another process to prepare "+name)()
		err = syscall.Flock(int(file.Fd()), syscall.LOCK_EX)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("locking %s: %w", path, err), file.Close())
	}
	return file, nil
}
