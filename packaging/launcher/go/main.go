// Command holdfast-launcher starts the prebuilt Holdfast of a bundle.
//
// Pulumi builds it to a temporary file, with -trimpath, and runs it in the Pulumi program's directory. It cannot know
// where the bundle is, so it embeds this platform's executable, compressed to reduce link time.
// Every import lengthens the first build on a machine.
package main

import (
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// A bundle has a generated file for each of its platforms, which sets this.
var bundled struct{ name, compressed string }

func main() {
	executable, err := ensureUnpacked()
	if err == nil {
		err = execBinary(executable)
	}
	fmt.Fprintln(os.Stderr, "holdfast:", err)
	os.Exit(1)
}

// ensureUnpacked caches the executable in PULUMI_HOME, where plugins also run from. Its name includes its digest.
func ensureUnpacked() (string, error) {
	if bundled.name == "" {
		return "", fmt.Errorf("this bundle has no executable for %s/%s: its publisher must add that to PLATFORMS in `make bundle`",
			runtime.GOOS, runtime.GOARCH)
	}
	home := os.Getenv("PULUMI_HOME")
	if home == "" {
		userHome, err := os.UserHomeDir()
		if err != nil {
			return "", fmt.Errorf("set PULUMI_HOME: %w", err)
		}
		home = filepath.Join(userHome, ".pulumi")
	}
	executable := filepath.Join(home, "holdfast", bundled.name)
	if !isExecutable(executable) {
		// Windows cannot replace a file that another run has just unpacked and started.
		if err := unpackExecutable(executable); err != nil && !isExecutable(executable) {
			return "", fmt.Errorf("unpacking the executable: %w", err)
		}
	}
	return executable, nil
}

func isExecutable(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (runtime.GOOS == "windows" || info.Mode()&0o100 != 0)
}

// unpackExecutable writes a temporary file and renames it, so that a concurrent run never sees a partial file.
func unpackExecutable(executable string) error {
	if err := os.MkdirAll(filepath.Dir(executable), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(executable), "partial-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	content, err := gzip.NewReader(strings.NewReader(bundled.compressed))
	if err != nil {
		return err
	}
	if _, err := io.Copy(file, content); err != nil {
		return err
	}
	if err := file.Chmod(0o700); err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	return os.Rename(file.Name(), executable)
}
