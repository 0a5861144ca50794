//go:build unix

package tempdir

import (
	"io/fs"
	"os"
	"syscall"
)

// isPrivateDirectory rejects a link, and a directory that another user has prepared under a predictable name.
func isPrivateDirectory(path string) bool {
	info, err := os.Lstat(path)
	if err != nil {
		return false
	}
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && int(stat.Uid) == os.Geteuid() && info.IsDir() && info.Mode().Perm() == fs.FileMode(0o700)
}
