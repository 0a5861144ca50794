package main

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	shimv2 "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/sdk-v2"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

// A server is the bridge, plus what the bridge for SDK v2 does not do itself.
type server struct {
	pulumirpc.ResourceProviderServer

	host    *provider.HostClient
	version semver.Version
}

func (s *server) servePackage(ctx context.Context) error {
	mode := getTagMode(s.version)
	resourceTypes := listResourceTypes()
	terraform := newTerraformProvider(resourceTypes, mode)
	info := tfbridge.ProviderInfo{
		P: shimv2.NewProvider(terraform), Name: pluginName, Version: s.version.String(),
		Config:    map[string]*tfbridge.SchemaInfo{"region": {ForcesProviderReplace: new(true)}},
		Resources: map[string]*tfbridge.ResourceInfo{},
	}
	for _, definition := range resourceTypes {
		resource := &tfbridge.ResourceInfo{
			Tok:                 tokens.Type(pluginName + ":" + definition.token),
			Fields:              map[string]*tfbridge.SchemaInfo{},
			DeleteBeforeReplace: definition.deleteBeforeReplace,
		}
		if definition.autoNameField != "" {
			resource.Fields[definition.autoNameField] = tfbridge.AutoName(toCamelCase(definition.autoNameField), 63, "-")
		}
		if definition.assetField != "" {
			resource.Fields[definition.assetField] = &tfbridge.SchemaInfo{Asset: &tfbridge.AssetTranslation{Kind: tfbridge.FileAsset}}
		}
		if definition.taggable {
			resource.PreCheckCallback = mode.newCheckCallback(terraform)
		}
		info.Resources[definition.terraformName] = resource
	}
	schema, err := marshalPackageSchema(pluginName, info.Version, terraform, resourceTypes)
	if err != nil {
		return err
	}
	s.ResourceProviderServer = tfbridge.NewProvider(ctx, s.host, pluginName, info.Version, info.P, info, schema)
	return nil
}

// Diff omits tagsAll from the detailed diff in 5.x, which causes an update with an empty diff.
func (s *server) Diff(ctx context.Context, request *pulumirpc.DiffRequest) (*pulumirpc.DiffResponse, error) {
	diff, err := s.ResourceProviderServer.Diff(ctx, request)
	if err != nil || getTagMode(s.version) > hiddenDefaults {
		return diff, err
	}
	isHidden := func(path string) bool { return strings.HasPrefix(path, "tagsAll") }
	diff.Diffs = slices.DeleteFunc(diff.Diffs, isHidden)
	maps.DeleteFunc(diff.DetailedDiff, func(path string, _ *pulumirpc.PropertyDiff) bool { return isHidden(path) })
	return diff, nil
}
