package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/common/providers"
	"github.com/spf13/cobra"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/plugin"
	"github.com/holdfast-policy/holdfast/internal/provider"
	"github.com/holdfast-policy/holdfast/internal/pulumicli"
	"github.com/holdfast-policy/holdfast/internal/state"
	"github.com/holdfast-policy/holdfast/internal/terminal"
	"github.com/holdfast-policy/holdfast/rules"
)

// minCLIVersion is the first Pulumi that starts an executable as a policy pack.
var minCLIVersion = semver.MustParse("3.255.0")

func newDoctorCommand() *cobra.Command {
	var stack string
	cmd := &cobra.Command{
		Use: "doctor", Short: "Check, in a Pulumi project, that Holdfast can do its work", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			timeout, err := plugin.ReadTimeout()
			if err != nil {
				return err
			}
			d := &doctor{out: cmd.OutOrStdout(), timeout: timeout, engine: pulumicli.NewEngine()}
			if d.checkCLI(cmd.Context()) && d.checkProject() {
				d.checkState(cmd.Context(), stack)
			}
			if d.failed {
				return errors.New("some checks failed")
			}
			return nil
		},
	}
	cmd.Flags().StringVarP(&stack, "stack", "s", "", "the stack to check, instead of the selected one")
	return cmd
}

type doctor struct {
	out     io.Writer
	timeout time.Duration
	engine  *pulumicli.Engine
	failed  bool
}

func (d *doctor) reportSuccess(format string, args ...any) {
	fmt.Fprintln(d.out, "ok    "+terminal.Escape(fmt.Sprintf(format, args...)))
}

func (d *doctor) reportFailure(problem, fix string) {
	d.failed = true
	fmt.Fprintf(d.out, "FAIL  %s\n      Fix: %s\n", terminal.Escape(problem), terminal.Escape(fix))
}

// checkCLI reports whether there is a CLI to go on with.
func (d *doctor) checkCLI(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, d.timeout)
	defer cancel()
	output, err := d.engine.NewCommand(ctx, os.Environ(), "version").Output()
	if err != nil {
		d.reportFailure(fmt.Sprintf("`pulumi version` failed: %v.", err), "install Pulumi, and add the directory that holds it to PATH.")
		return false
	}
	version, err := semver.ParseTolerant(string(output))
	version.Pre = nil
	if err != nil || version.LT(minCLIVersion) {
		d.reportFailure(fmt.Sprintf("Pulumi %s cannot start an executable policy pack.", version),
			fmt.Sprintf("upgrade to %s or later, or run Holdfast as a directory pack.", minCLIVersion))
	} else {
		d.reportSuccess("Pulumi %s", version)
	}
	return true
}

func (d *doctor) checkProject() bool {
	project, err := d.engine.LoadProject()
	if err != nil && project.Path != "" {
		d.reportFailure(fmt.Sprintf("%s cannot be loaded: %v", project.Path, err), "correct the file.")
		return false
	} else if err != nil {
		d.reportFailure("There is no Pulumi.yaml in this directory or above it.", "run this in a Pulumi project.")
		return false
	}
	d.reportSuccess("project %s", project.Path)
	return true
}

func (d *doctor) checkState(ctx context.Context, stack string) {
	snapshot, err := state.Exporter{Engine: d.engine, Stack: stack, Timeout: d.timeout}.Export(ctx, nil)
	if err != nil {
		d.explainFailure(&forecast.Failure{Kind: forecast.StateUnreadable, Err: err})
		return
	}
	d.reportSuccess("state can be read (%d resources)", len(snapshot.Entries))
	if snapshot.DecryptionError != nil {
		d.explainFailure(&forecast.Failure{Kind: forecast.SecretsEncrypted, Err: snapshot.DecryptionError})
	} else {
		d.reportSuccess("no stored secret stays encrypted")
	}
	seen := map[string]bool{}
	for _, stored := range snapshot.Entries {
		if !providers.IsProviderType(stored.URN.Type()) || providers.GetProviderPackage(stored.URN.Type()) == "pulumi" {
			continue
		}
		inputs, err := stored.Inputs.Decode()
		spec := forecast.ProviderSpec{URN: stored.URN, Inputs: inputs}
		descriptor, pluginErr := provider.DescribePlugin(spec)
		name := descriptor.Name
		if descriptor.Version != nil {
			name += " " + descriptor.Version.String()
		}
		if seen[name] {
			continue
		}
		seen[name] = true
		if _, locateErr := (provider.Launcher{LoadProject: d.engine.LoadProject}).LocatePlugin(ctx, spec); errors.Join(err, pluginErr, locateErr) != nil {
			d.reportFailure(fmt.Sprintf("Provider %s: %v.", name, errors.Join(err, locateErr)), "pulumi plugin install resource "+name)
		} else {
			d.reportSuccess("provider plugin %s", name)
		}
	}
}

func (d *doctor) explainFailure(failure *forecast.Failure) {
	cause, fix := rules.ExplainFailure(failure)
	if output := forecast.GetErrorOutput(failure.Err); output != "" {
		cause += ": " + output
	}
	d.reportFailure(cause, fix)
}
