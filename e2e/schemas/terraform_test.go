package schemas

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

type terraformProvider struct {
	name, version string
	// isInTestbed keeps the installation, under the testbed's cache key. Other providers are removed after indexing.
	isInTestbed bool
}

// loadIndex returns the provider's resources by Terraform name, with the properties that the dynamic bridge gives them.
func (p terraformProvider) loadIndex(ctx context.Context) (*index, error) {
	condaPackage := "terraform-provider-" + p.name + "=" + p.version
	return loadIndex(condaPackage, func(x *index, directory string) error {
		executable, err := p.installExecutable(ctx, condaPackage, filepath.Join(directory, "provider"))
		if err != nil {
			return err
		}
		output, err := p.exportSchema(ctx, executable, directory)
		if err != nil {
			return err
		}
		var document struct {
			Providers map[string]struct {
				Resources map[string]struct{ Block terraformBlock } `json:"resource_schemas"`
			} `json:"provider_schemas"`
		}
		if err := json.Unmarshal([]byte(output), &document); err != nil {
			return err
		}
		for _, provider := range document.Providers {
			for name, resource := range provider.Resources {
				x.addTerraformResource(name, resource.Block)
			}
		}
		return nil
	})
}

func (p terraformProvider) installExecutable(ctx context.Context, condaPackage, prefix string) (string, error) {
	install := func(prefix string) error { return installCondaPackage(ctx, condaPackage, prefix) }
	var err error
	if p.isInTestbed {
		prefix, err = testbed.EnsureCached("terraform-provider-"+p.name, []string{condaPackage}, install)
	} else {
		err = install(prefix)
	}
	if err != nil {
		return "", err
	}
	// The layout is that of a filesystem mirror: HOST/NAMESPACE/NAME/VERSION/PLATFORM.
	pattern := filepath.Join(prefix, "plugins", "*", "*", p.name, p.version, "*", "terraform-provider-*")
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		return "", fmt.Errorf("%s has no file that matches %s", condaPackage, pattern)
	}
	return paths[0], nil
}

// exportSchema runs `tofu providers schema`. A development override needs neither `tofu init` nor a registry.
func (p terraformProvider) exportSchema(ctx context.Context, executable, directory string) (string, error) {
	tofuPrefix, err := testbed.EnsureCached("opentofu", []string{openTofuPackage}, func(prefix string) error {
		return installCondaPackage(ctx, openTofuPackage, prefix)
	})
	if err != nil {
		return "", err
	}
	source := "provider.invalid/test/" + p.name
	for name, text := range map[string]string{
		"main.tf": fmt.Sprintf("terraform {\n required_providers {\n %s = { source = %q }\n }\n}\n", p.name, source),
		"tofurc":  fmt.Sprintf("provider_installation {\n dev_overrides {\n %q = %q\n }\n}\n", source, filepath.Dir(executable)),
	} {
		if err := os.WriteFile(filepath.Join(directory, name), []byte(text), 0o600); err != nil {
			return "", err
		}
	}
	cmd := exec.CommandContext(ctx, filepath.Join(tofuPrefix, "bin", "tofu"), "providers", "schema", "-json")
	cmd.Dir, cmd.Env = directory, append(os.Environ(), "TF_CLI_CONFIG_FILE="+filepath.Join(directory, "tofurc"))
	output, err := testbed.RunCommand(cmd)
	// The last line is the document; a warning about the override can precede it.
	return output[strings.LastIndexByte(output, '\n')+1:], err
}

func installCondaPackage(ctx context.Context, condaPackage, prefix string) error {
	_, err := testbed.RunCommand(exec.CommandContext(ctx, "micromamba", "create", "--yes", "--quiet",
		"--prefix", prefix, "--override-channels", "--channel", "conda-forge", condaPackage))
	return err
}
