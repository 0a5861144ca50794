package main

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
)

// minimumMinorVersion is that of the first Pulumi 3.x that runs an executable as a policy pack.
const minimumMinorVersion = 255

// findInstalledPulumi returns the pulumi on PATH if its version is supported, and otherwise "".
func findInstalledPulumi(ctx context.Context, home string) string {
	path, err := exec.LookPath("pulumi")
	if err != nil {
		fmt.Println("There is no pulumi on PATH, so the demo uses one that it builds.")
		return ""
	}
	cmd := exec.CommandContext(ctx, path, "version")
	cmd.Env = []string{"HOME=" + home, "PATH=/usr/bin:/bin", "PULUMI_SKIP_UPDATE_CHECK=true"}
	output, err := cmd.Output()
	var major, minor int
	if err == nil {
		_, err = fmt.Sscanf(strings.TrimPrefix(string(output), "v"), "%d.%d", &major, &minor)
	}
	switch {
	case err != nil:
		fmt.Printf("%s did not report its version (%v), so the demo uses one that it builds.\n", path, err)
		return ""
	case major < 3 || major == 3 && minor < minimumMinorVersion:
		fmt.Printf("%s is older than 3.%d, so the demo uses one that it builds.\n", path, minimumMinorVersion)
		return ""
	}
	fmt.Printf("Using %s (%d.%d), with a temporary PULUMI_HOME and backend.\n", path, major, minor)
	return path
}
