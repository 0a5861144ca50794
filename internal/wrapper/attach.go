package wrapper

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/holdfast-policy/holdfast/internal/pulumicli"
)

const (
	configVariable = "HOLDFAST_CONFIG"
	configFileName = "holdfast.json"
)

// findConfig returns the absolute path of the pack's configuration, or "" if it has none.
func findConfig(engine *pulumicli.Engine) (string, error) {
	if path := os.Getenv(configVariable); path != "" {
		if _, err := os.Stat(path); err != nil {
			return "", fmt.Errorf("%s: %w", configVariable, err)
		}
		return filepath.Abs(path)
	}
	directory, err := filepath.Abs(engine.Directory)
	if projectPath, projectErr := engine.FindProjectPath(); projectErr == nil && projectPath != "" {
		directory = filepath.Dir(projectPath)
	}
	// Outside a repository, a directory above the project can belong to anyone.
	searched := []string{directory}
	for ; !pathExists(filepath.Join(directory, ".git")); searched = append(searched, directory) {
		if directory == filepath.Dir(directory) {
			searched = searched[:1]
			break
		}
		directory = filepath.Dir(directory)
	}
	for _, directory := range searched {
		if path := filepath.Join(directory, configFileName); pathExists(path) {
			return path, err
		}
	}
	return "", err
}

// pathExists is true for a broken link or an unreadable file, whose error must not pass for no configuration.
func pathExists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// attachPack adds the pack, unless it is there. Pulumi pairs packs and configurations by index, those of the environment
// first, so a pack without one gets an empty entry.
func attachPack(packName, self string, engine *pulumicli.Engine, args []string) ([]string, error) {
	configPath, err := findConfig(engine)
	if err != nil {
		return nil, err
	}
	isOwn := func(path string) bool {
		return path == self || getProgramName(path) == packName || pulumicli.IsSameFile(engine.ResolvePath(path), self)
	}
	formatConfigs := func(packs []string) (flags []string) {
		for _, path := range packs {
			if flags = append(flags, pulumicli.FormatListFlag("policy-pack-config", "")); isOwn(path) {
				flags[len(flags)-1] = pulumicli.FormatListFlag("policy-pack-config", configPath)
			}
		}
		return flags
	}
	packs, configs := engine.ListPacks()
	if environmentPacks, environmentConfigs := pulumicli.ParseCommandLine(nil, os.LookupEnv).ListPacks(); len(configs) < len(packs) {
		if len(environmentConfigs) == 0 {
			args = append(formatConfigs(environmentPacks), args...)
		}
		if len(environmentConfigs) == len(configs) {
			args = appendFlags(args, formatConfigs(packs[len(environmentPacks):])...)
		}
	}
	if !slices.ContainsFunc(packs, isOwn) {
		args = appendFlags(args, pulumicli.FormatListFlag("policy-pack", self), pulumicli.FormatListFlag("policy-pack-config", configPath))
	}
	if packs, _ = pulumicli.ParseCommandLine(args, os.LookupEnv).ListPacks(); !slices.ContainsFunc(packs, isOwn) {
		return nil, errors.New("the last flag has no value")
	}
	return args, nil
}

// appendFlags puts them before "--", which ends the flags.
func appendFlags(args []string, flags ...string) []string {
	return slices.Insert(slices.Clone(args), slices.Index(append(slices.Clone(args), "--"), "--"), flags...)
}
