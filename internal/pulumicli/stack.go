package pulumicli

import (
	"bytes"
	"context"
	"encoding/json/v2"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"go.yaml.in/yaml/v4"
	"golang.org/x/sync/errgroup"

	"github.com/holdfast-policy/holdfast/internal/sliceutil"
)

// Stack is what an engine would tell a pack about its stack.
type Stack struct {
	Organization, Project, Name string
	Tags                        map[string]string
	// Config has the plain values of the stack's configuration file.
	Config property.Map
	// MayHaveEnvironment is false if no ESC environment gives the engine further variables.
	MayHaveEnvironment bool
}

// DescribeStack asks the CLI for the stack of the command line, or else the selected one.
func (e *Engine) DescribeStack(ctx context.Context, timeout time.Duration) (stack Stack, _ error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var group errgroup.Group
	group.Go(func() error {
		output, err := e.runStackCommand(ctx, "--show-name", "--fully-qualify-stack-names")
		// A legacy DIY backend has only the last of the three parts.
		parts := append([]string{"", ""}, strings.Split(strings.TrimSpace(string(output)), "/")...)
		stack.Organization, stack.Project, stack.Name = parts[len(parts)-3], parts[len(parts)-2], parts[len(parts)-1]
		return err
	})
	group.Go(func() error {
		output, err := e.runStackCommand(ctx, "tag", "ls", "--json")
		if err == nil {
			return json.Unmarshal(output, &stack.Tags)
		} else if strings.Contains(err.Error(), "does not support stack tags") {
			return nil
		}
		return err
	})
	if err := group.Wait(); err != nil {
		return stack, err
	}
	var settings struct {
		Config      map[string]yaml.Node `yaml:"config"`
		Environment yaml.Node            `yaml:"environment"`
	}
	_, content := e.ReadStackSettings(stack.Name)
	// Without a file, the settings can be in Pulumi Cloud.
	stack.MayHaveEnvironment = yaml.Unmarshal(content, &settings) != nil || content == nil || !settings.Environment.IsZero() || len(e.getValues("override-env")) > 0
	for key, node := range settings.Config {
		stack.Config = stack.Config.Set(key, property.New(node.Value))
	}
	return stack, nil
}

// ListStacks returns the names of the stacks of all projects in the backend.
func (e *Engine) ListStacks(ctx context.Context) ([]string, error) {
	output, err := e.runStackCommand(ctx, "ls", "--all", "--json", "--fully-qualify-stack-names")
	if err != nil {
		return nil, err
	}
	type listedStack struct {
		Name string `json:"name"`
	}
	var stacks []listedStack
	err = json.Unmarshal(output, &stacks)
	return sliceutil.Map(stacks, func(stack listedStack) string { return stack.Name }), err
}

func (e *Engine) runStackCommand(ctx context.Context, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := e.NewCommand(ctx, os.Environ(), append([]string{"stack", "--stack=" + e.getValue("stack")}, args...)...)
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("`pulumi stack` failed (%w): %s", err, ExtractError(stderr.String()))
	}
	return output, nil
}
