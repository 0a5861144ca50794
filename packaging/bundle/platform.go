package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A platform is a GOOS and a GOARCH.
type platform struct{ os, arch string }

func (p platform) String() string { return p.os + "/" + p.arch }

// fileName is the name under which the Node launcher looks for the executable.
func (p platform) fileName() string { return "holdfast-" + p.os + "-" + p.arch + p.extension() }

func (p platform) extension() string {
	if p.os == "windows" {
		return ".exe"
	}
	return ""
}

func parsePlatforms(list string) ([]platform, error) {
	var platforms []platform
	for word := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		var p platform
		p.os, p.arch, _ = strings.Cut(word, "/")
		// These are the platforms of Pulumi's own releases.
		if !slices.Contains([]string{"linux", "darwin", "windows"}, p.os) || p.arch != "amd64" && p.arch != "arm64" {
			return nil, fmt.Errorf("the platform is %q: it must be linux, darwin or windows, a slash, and amd64 or arm64", word)
		}
		if !slices.Contains(platforms, p) {
			platforms = append(platforms, p)
		}
	}
	if len(platforms) == 0 {
		return nil, errors.New("-platforms is empty: expected at least one platform, such as linux/amd64")
	}
	return platforms, nil
}

// An executable is Holdfast, built for a platform.
type executable struct {
	platform
	path string
}

func buildExecutables(ctx context.Context, directory string, platforms []platform) ([]executable, error) {
	var executables []executable
	for _, p := range platforms {
		log.Printf("building for %s", p)
		path := filepath.Join(directory, p.fileName())
		cmd := exec.CommandContext(ctx, "go", "build", "-trimpath", "-ldflags", "-s -w", "-o", path, ".")
		cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0", "GOOS="+p.os, "GOARCH="+p.arch)
		cmd.Stderr = os.Stderr
		if err := cmd.Run(); err != nil {
			return nil, fmt.Errorf("building for %s: %w", p, err)
		}
		executables = append(executables, executable{p, path})
	}
	return executables, nil
}
