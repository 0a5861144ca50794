package plugin

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/holdfast-policy/holdfast/internal/pulumicli"
)

// maxProjectFileCount bounds the walk. A larger project always counts as changed.
const maxProjectFileCount = 20_000

// generatedDirectories hold no source of the program, and change without it.
var generatedDirectories = []string{".git", ".pulumi", "node_modules", "venv", ".venv", "__pycache__", "obj", "target", ".gradle"}

// projectDigest identifies the stack's configuration file, and the project's other files.
type projectDigest struct {
	Config string `json:"config"`
	// Files is "" if they could not all be listed.
	Files string `json:"files"`
}

func digestConfig(engine *pulumicli.Engine, stack string) string {
	_, content := engine.ReadStackSettings(stack)
	return hashKey(string(content))
}

func (p *Plugin) digestProject(stack string) projectDigest {
	configPath, _ := p.engine.ReadStackSettings(stack)
	digest := projectDigest{Config: digestConfig(p.engine, stack)}
	projectPath, projectErr := p.engine.FindProjectPath()
	// The project's main can be anywhere.
	if programDirectory, err := os.Getwd(); projectErr == nil && err == nil {
		digest.Files = digestFiles([]string{filepath.Dir(projectPath), programDirectory}, append(p.recorder.ListPaths(), configPath))
	}
	return digest
}

// digestFiles covers the path, size and modification time of each file under the roots.
func digestFiles(roots, ignoredPaths []string) string {
	var ignored []fs.FileInfo
	for _, path := range ignoredPaths {
		if info, err := os.Stat(path); err == nil {
			ignored = append(ignored, info)
		}
	}
	var lines []string
	for _, root := range slices.Compact(roots) {
		// The separator makes the walk follow a root that is a link.
		err := filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
			switch {
			case len(lines) > maxProjectFileCount:
				return errors.New("too many files")
			case err != nil || entry.IsDir() && filepath.Clean(path) != root && slices.Contains(generatedDirectories, entry.Name()):
				return fs.SkipDir // The program cannot read what the pack cannot.
			}
			if info, err := os.Stat(path); err == nil && !info.IsDir() && !slices.ContainsFunc(ignored, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
				lines = append(lines, fmt.Sprint(path, " ", info.Size(), " ", info.ModTime().UnixNano()))
			}
			return nil
		})
		if err != nil {
			return ""
		}
	}
	return hashKey(lines...)
}
