package main

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"os"
	"path/filepath"
)

func writeNodeLauncher(bundle, version string, executables []executable) error {
	if err := os.CopyFS(bundle, os.DirFS("packaging/launcher/node")); err != nil {
		return err
	}
	for _, e := range executables {
		if err := copyFile(e.path, filepath.Join(bundle, "bin", e.fileName()), 0o755); err != nil {
			return err
		}
	}
	return setVersion(filepath.Join(bundle, "package.json"), version)
}

// setVersion is for `npm pack`, which rejects a package without one.
func setVersion(path, version string) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var fields map[string]any
	if err := json.Unmarshal(content, &fields); err != nil {
		return err
	}
	fields["version"] = version
	if content, err = json.Marshal(fields, json.Deterministic(true), jsontext.WithIndent("  ")); err != nil {
		return err
	}
	return os.WriteFile(path, append(content, '\n'), 0o644)
}
