package e2e

import (
	"encoding/base64"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

func (s *script) assertNoSecret(args []string) {
	containsSecret := func(text string) bool {
		return strings.Contains(text, args[0]) || strings.Contains(text, base64.RawStdEncoding.EncodeToString([]byte(args[0])))
	}
	for _, p := range s.listProcesses() {
		s.assertCondition(!containsSecret(p.Command), "no argument contains the secret", p.Command)
	}
	s.Check(filepath.WalkDir(s.Getenv("WORK"), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		content, err := os.ReadFile(path)
		s.assertCondition(!containsSecret(string(content)), "no file contains the secret", path)
		return err
	}))
}
