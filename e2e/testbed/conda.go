package testbed

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

const minimumNodeMajorVersion = 26

// A condaEnvironment is a set of pinned conda-forge packages.
type condaEnvironment struct {
	name     string
	packages []string
	programs []string
	// checkVersion, if set, returns an error if the programs on PATH are too old.
	checkVersion func(context.Context) error
}

// A Terraform provider is not a program on PATH, so it is always installed.
var terraformAWSEnvironment = condaEnvironment{name: awsProviderName, packages: []string{awsProviderName + "=" + awsProviderVersion}}

var condaEnvironments = []condaEnvironment{
	{
		name:     "cluster",
		packages: []string{"etcd", "kubernetes-server=1.34.3", "kubernetes-client=1.34.3"},
		programs: []string{"etcd", "kube-apiserver", "kube-controller-manager", "kubectl"},
	},
	{
		name:         "node",
		packages:     []string{"nodejs=" + strconv.Itoa(minimumNodeMajorVersion)},
		programs:     []string{"node", "npm"},
		checkVersion: checkNodeVersion,
	},
	{name: "jq", packages: []string{"jq"}, programs: []string{"jq"}},
	{name: "moto", packages: []string{"moto=5.1.22", "flask", "flask-cors"}, programs: []string{"moto_server"}},
	{name: "rclone", packages: []string{"rclone=1.73.3"}, programs: []string{"rclone"}},
	{name: "goreleaser", packages: []string{"goreleaser=2.11.2"}, programs: []string{"goreleaser"}},
	{name: "actionlint", packages: []string{"actionlint=1.7.12"}, programs: []string{"actionlint"}},
}

// FindProgram returns the executable of a prebuilt program. It uses the one on PATH unless that is missing or too old,
// and otherwise installs one with micromamba.
func FindProgram(ctx context.Context, name string) (string, error) {
	index := slices.IndexFunc(condaEnvironments, func(e condaEnvironment) bool { return slices.Contains(e.programs, name) })
	path, pathErr := exec.LookPath(name)
	if index < 0 {
		return path, pathErr
	}
	environment := condaEnvironments[index]
	if pathErr == nil && environment.checkVersion != nil {
		pathErr = environment.checkVersion(ctx)
	}
	if pathErr == nil {
		return path, nil
	}
	directory, err := environment.ensureInstalled(ctx)
	if err != nil {
		return "", fmt.Errorf("%w; %w", pathErr, err)
	}
	return filepath.Join(directory, "bin", name), nil
}

func checkNodeVersion(ctx context.Context) error {
	version, err := RunCommand(exec.CommandContext(ctx, "node", "--version"))
	if err != nil {
		return err
	}
	var major int
	if _, err := fmt.Sscanf(version, "v%d.", &major); err != nil || major < minimumNodeMajorVersion {
		return fmt.Errorf("node on PATH has version %q: expected %d or later", version, minimumNodeMajorVersion)
	}
	return nil
}

// ensureInstalled returns the environment's directory.
func (e condaEnvironment) ensureInstalled(ctx context.Context) (string, error) {
	return EnsureCached(e.name, e.packages, func(directory string) error { return e.install(ctx, directory) })
}

func (e condaEnvironment) install(ctx context.Context, directory string) error {
	micromamba, err := exec.LookPath("micromamba")
	if err != nil {
		return fmt.Errorf("install %s, or put micromamba on PATH to install from conda-forge: %w", strings.Join(e.packages, ", "), err)
	}
	defer logProgress(os.Stderr, "installing "+strings.Join(e.packages, ", ")+" from conda-forge (only once)")()
	args := []string{"create", "--yes", "--quiet", "--prefix", directory, "--override-channels", "--channel", "conda-forge"}
	_, err = RunCommand(exec.CommandContext(ctx, micromamba, append(args, e.packages...)...))
	return err
}
