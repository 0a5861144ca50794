package testbed

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

func pathExists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// CopyFiles copies source, a file or a directory tree, to target, replacing files of the same name and keeping the rest.
func CopyFiles(source, target string) error {
	return filepath.Walk(source, func(path string, info fs.FileInfo, err error) error {
		if err != nil || info.IsDir() {
			return err
		}
		relative, err := filepath.Rel(source, path)
		if err != nil {
			return err
		}
		content, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		// Files in the module cache are read-only; their copies must not be.
		return writeFile(filepath.Join(target, relative), string(content), info.Mode().Perm()|0o200)
	})
}

// WriteShellScript writes an executable that runs body in sh.
func WriteShellScript(path, body string) error {
	return writeFile(path, "#!/bin/sh\n"+body+"\n", 0o700)
}

// ShellQuote quotes text as a single shell word.
func ShellQuote(text string) string {
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

func writeFile(path, content string, mode fs.FileMode) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	// A fork by another goroutine would inherit the open file, and running it would fail with "text file busy".
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return os.WriteFile(path, []byte(content), mode)
}

// replaceSymlink makes path a symbolic link to target, replacing any existing link.
func replaceSymlink(target, path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.Symlink(target, path)
}
