// Command pulumi-resource-aws emulates a few resources of pulumi-aws, on the real Terraform bridge and with no network.
// It behaves as the version that its plugin directory names, such as resource-aws-v5.42.0.
//
// It covers what the real provider under the dynamic bridge cannot: pulumi-aws's tokens, its versions' handling of
// default tags, and the bridge for SDK v2, with its __defaults, assets and deleteBeforeReplace.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

const pluginName = "aws"

func main() {
	// Not os.Executable, which would follow the symlink out of the plugin directory.
	version, err := parsePluginVersion(filepath.Base(filepath.Dir(os.Args[0])))
	if err != nil {
		log.Fatal(err)
	}
	err = provider.Main(pluginName, func(host *provider.HostClient) (pulumirpc.ResourceProviderServer, error) {
		s := &server{host: host, version: version}
		return s, s.servePackage(context.Background())
	})
	if err != nil {
		log.Fatal(err)
	}
}

func parsePluginVersion(directory string) (semver.Version, error) {
	const prefix = "resource-" + pluginName + "-v"
	version, ok := strings.CutPrefix(directory, prefix)
	if !ok {
		return semver.Version{}, fmt.Errorf("started from %q, not from a plugin directory named %sX.Y.Z", directory, prefix)
	}
	return semver.Parse(version)
}
