package schemas

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
	"github.com/holdfast-policy/holdfast/internal/catalog"
)

// tokenAssignment matches a resource's token in its .js file.
var tokenAssignment = regexp.MustCompile(`__pulumiType = '([^':]+:[^':]*:[^']+)'`)

// loadSDK returns the index of @pulumi/packageName.
func loadSDK(ctx context.Context, packageName, version string) (*index, error) {
	specifier := "@pulumi/" + packageName + "@" + version
	return loadIndex(specifier, func(x *index, directory string) error {
		npm, err := testbed.FindProgram(ctx, "npm")
		if err != nil {
			return err
		}
		cmd := exec.CommandContext(ctx, npm, "pack", "--loglevel=error", "--ignore-scripts", specifier)
		// npm needs the node that was installed with it.
		cmd.Dir, cmd.Env = directory, append(os.Environ(), "PATH="+filepath.Dir(npm)+string(os.PathListSeparator)+os.Getenv("PATH"))
		fileName, err := testbed.RunCommand(cmd)
		if err != nil {
			return err
		}
		tarball, err := os.Open(filepath.Join(directory, fileName))
		if err != nil {
			return err
		}
		defer tarball.Close()
		return x.addTarball(tarball)
	})
}

func (x *index) addTarball(tarball io.Reader) error {
	decompressor, err := gzip.NewReader(tarball)
	if err != nil {
		return err
	}
	for archive := tar.NewReader(decompressor); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := x.addSDKFile(strings.TrimPrefix(header.Name, "package/"), archive); err != nil {
			return err
		}
	}
}

func (x *index) addSDKFile(path string, content io.Reader) error {
	if module, isDeclaration := strings.CutSuffix(path, ".d.ts"); isDeclaration {
		return x.addDeclarations(module, content)
	}
	module, isScript := strings.CutSuffix(path, ".js")
	if !isScript {
		return nil
	}
	text, err := io.ReadAll(content)
	if match := tokenAssignment.FindSubmatch(text); match != nil {
		typ := tokens.Type(match[1])
		class := module + "." + typ.Name().String()
		if typ.Package() == "kubernetes" {
			typ = catalog.Lookup(typ).Type
		}
		x.addResource(typ, resourceSchema{unionType{ObjectNames: []string{class + "Args"}}, unionType{ObjectNames: []string{class}}})
	}
	return err
}
