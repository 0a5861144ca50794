// Command bundle builds the directory that `pulumi policy publish` uploads: prebuilt executables and a launcher.
// It runs in the repository's root, usually as `make bundle`.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
)

const manifestFile = "PulumiPolicy.yaml"

// A launcher is a way for Pulumi to start the executables.
type launcher struct {
	runtime string
	// write adds the launcher and the executables to the bundle.
	write func(bundle, version string, executables []executable) error
}

var launchers = map[string]launcher{"go": {"go", writeGoLauncher}, "node": {"nodejs", writeNodeLauncher}}

func main() {
	log.SetFlags(0)
	log.SetOutput(os.Stderr) // The Pulumi SDK has redirected it.
	log.SetPrefix("bundle: ")
	outputDirectory := flag.String("out", "bundle", "the output directory; an earlier bundle there is replaced")
	platforms := flag.String("platforms", "", "OS/ARCH pairs, separated by spaces or commas")
	launcher := flag.String("launcher", "go", "go or node")
	flag.Parse()
	if err := buildBundle(context.Background(), *outputDirectory, *launcher, *platforms); err != nil {
		log.Fatal(err)
	}
}

func buildBundle(ctx context.Context, outputDirectory, launcherName, platformList string) error {
	launcher, ok := launchers[launcherName]
	if !ok {
		return fmt.Errorf("-launcher is %q: expected go or node", launcherName)
	}
	platforms, err := parsePlatforms(platformList)
	if err != nil {
		return err
	}
	manifest, version, err := renderManifest(launcher.runtime)
	if err != nil {
		return err
	}
	if err := checkReplaceable(outputDirectory); err != nil {
		return err
	}
	tempDirectory, err := os.MkdirTemp("", "holdfast-bundle-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(tempDirectory)
	executables, err := buildExecutables(ctx, tempDirectory, platforms)
	if err != nil {
		return err
	}

	if err := os.RemoveAll(outputDirectory); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(outputDirectory, "bin"), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(outputDirectory, manifestFile), manifest, 0o644); err != nil {
		return err
	}
	if err := copyFile("LICENSE", filepath.Join(outputDirectory, "LICENSE"), 0o644); err != nil {
		return err
	}
	if err := launcher.write(outputDirectory, version, executables); err != nil {
		return err
	}
	log.Printf("holdfast %s is in %s: run `pulumi policy publish ORG` there", version, outputDirectory)
	return nil
}

// checkReplaceable prevents the deletion of a mistyped output directory.
func checkReplaceable(outputDirectory string) error {
	entries, err := os.ReadDir(outputDirectory)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if len(entries) > 0 && !isBundle(outputDirectory) {
		return fmt.Errorf("%s is neither empty nor an earlier bundle: choose another directory", outputDirectory)
	}
	return nil
}

func copyFile(source, target string, mode fs.FileMode) error {
	content, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	return os.WriteFile(target, content, mode)
}
