//go:build !unix

package tempdir

import "os"

// isPrivateDirectory relies on each Windows user having a temporary directory of their own.
func isPrivateDirectory(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.IsDir()
}
