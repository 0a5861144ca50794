package tempdir

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// Shared is the directory of one engine process, through which its pack processes communicate. It exists only while it
// has a file.
type Shared struct {
	path string

	mu sync.Mutex
	// owned are the files that Close removes.
	owned map[string]bool
}

// NewShared names the directory of the process with that PID and start time.
func NewShared(pid int, startTime string) *Shared {
	return OpenShared(filepath.Join(os.TempDir(), fmt.Sprintf("%s%d-%s", getPrefix(), pid, startTime)))
}

// OpenShared takes the result of another process's [Shared.GetPath].
func OpenShared(path string) *Shared { return &Shared{path: path, owned: map[string]bool{}} }

// createFile calls create with the file's path, once the directory exists.
func (d *Shared) createFile(name string, create func(path string) error) (err error) {
	// Another pack can remove the directory while it is empty.
	for range 3 {
		if err = os.Mkdir(d.path, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
		if err = fs.ErrPermission; isPrivateDirectory(d.path) {
			if err = create(filepath.Join(d.path, name)); !errors.Is(err, fs.ErrNotExist) {
				break
			}
		}
	}
	return err
}

func (d *Shared) ownFile(name string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.owned[name] = true
}

// GetPath does not create the directory.
func (d *Shared) GetPath() string { return d.path }

// ListOwnedFiles returns the names of the files that Close removes.
func (d *Shared) ListOwnedFiles() []string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Collect(maps.Keys(d.owned))
}

// WriteFile writes a file that Close removes.
func (d *Shared) WriteFile(name string, content []byte) error {
	d.ownFile(name)
	return d.WritePersistentFile(name, content)
}

// WritePersistentFile writes a file for a later process to take.
func (d *Shared) WritePersistentFile(name string, content []byte) error {
	return d.createFile(name, func(path string) error { return os.WriteFile(path, content, 0o600) })
}

// ReadAndRemoveFile reads a file and removes it.
func (d *Shared) ReadAndRemoveFile(name string) ([]byte, error) {
	if !isPrivateDirectory(d.path) {
		return nil, fs.ErrNotExist
	}
	path := filepath.Join(d.path, name)
	content, err := os.ReadFile(path)
	return content, errors.Join(err, os.Remove(path))
}

// ReadFiles returns the content of each file whose name has the prefix.
func (d *Shared) ReadFiles(prefix string) (contents [][]byte) {
	entries, _ := os.ReadDir(d.path) // A directory that does not exist has no files.
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), prefix) {
			continue
		}
		if content, err := os.ReadFile(filepath.Join(d.path, entry.Name())); err == nil {
			contents = append(contents, content)
		}
	}
	return contents
}

// ReadAndRemoveFiles is [Shared.ReadAndRemoveFile] for each file whose name has the prefix. The directory must exist.
func (d *Shared) ReadAndRemoveFiles(prefix string) (contents []string, _ error) {
	entries, err := os.ReadDir(d.path)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), prefix) {
			content, readErr := d.ReadAndRemoveFile(entry.Name())
			contents, err = append(contents, string(content)), errors.Join(err, readErr)
		}
	}
	return contents, err
}

// Lock excludes other processes until unlock is called. Without a temporary directory it excludes none.
func (d *Shared) Lock(name string) (unlock func()) {
	d.ownFile(name)
	err := d.createFile(name, func(path string) (err error) {
		unlock, err = lockedfile.MutexAt(path).Lock()
		return err
	})
	if err != nil {
		return func() {}
	}
	return unlock
}

// Close removes this process's files, and the directory if that leaves it empty.
func (d *Shared) Close() {
	d.mu.Lock()
	defer d.mu.Unlock()
	// What cannot be removed is still in use, or is removed by a later run.
	for name := range d.owned {
		_ = os.Remove(filepath.Join(d.path, name))
	}
	_ = os.Remove(d.path)
}
