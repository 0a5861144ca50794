package plugin

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"strings"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/driver"
	"github.com/holdfast-policy/holdfast/internal/pulumicli"
	"github.com/holdfast-policy/holdfast/internal/terminal"
)

// CheckCommand checks a destroy or a refresh, for which the engine will load no pack. It prints the findings, and returns an error if
// they block the command.
func CheckCommand(ctx context.Context, pack driver.Pack, engine *pulumicli.Engine, configPath string) error {
	p, err := New(pack, engine, nil)
	if err != nil {
		return err
	}
	defer p.Close()
	p.isIdle = false
	entries, file, err := loadConfig(pack, configPath)
	if err == nil {
		p.options.Settings, err = config.Parse(pack.ListRules(), entries)
	}
	if err != nil {
		p.recordFailedStart()
		return fmt.Errorf("%s: %w", configPath, err)
	}
	stack, err := engine.DescribeStack(ctx, p.timeout)
	if err != nil {
		// Any scope could match a stack that is not known.
		if p.recordFailedStart(); ctx.Err() == nil && (!p.options.Settings.CanBlock() || !engine.IsDestroy()) {
			return nil
		}
		return fmt.Errorf("the stack cannot be checked: %w", err)
	}
	p.ConfigureStack(config.Stack{Organization: stack.Organization, Project: stack.Project, Name: stack.Name, Tags: stack.Tags}, forecast.Preview, stack.Config)
	if p.options.IsExcepted = matchExceptions(file); stack.MayHaveEnvironment {
		// With other credentials than the engine's, an object could seem empty or gone.
		p.options.Kube.IsAmbientUnknown, p.options.RunOptions.HasUnknownEnvironment, p.options.RunOptions.IsRefreshEnabled = true, true, nil
	}
	defer context.AfterFunc(ctx, p.cancel)()
	return p.checkCommand()
}

func (p *Plugin) checkCommand() error {
	p.isIdle = true
	check := driver.CheckDestroy
	if p.engine.Command == pulumicli.RefreshCommand {
		check = driver.CheckRefresh
	}
	response, stack := check(p.options), p.options.Run.Stack
	name := terminal.EscapeLine(path.Join(stack.Organization, stack.Project, stack.Name))
	if len(response.Decisions) > 0 {
		fmt.Fprintf(os.Stderr, "Findings of %s for `pulumi %s` on the stack %s:\n", p.options.Pack.Name, p.engine.Command, name)
		if p.engine.Command == pulumicli.RemoveCommand {
			fmt.Fprintln(os.Stderr, "The command abandons the stack's resources, which is checked as their deletion.")
		}
		fmt.Fprint(os.Stderr, formatResponse(response))
	}
	if response.StopsRun() && !p.engine.IsPreviewOnly() {
		return errors.New("stopped before any change to the stack " + name)
	}
	return p.ctx.Err()
}

// formatResponse lays out findings as the engine does.
func formatResponse(response driver.Response) string {
	var text strings.Builder
	for _, d := range response.Decisions {
		level, subject := "advisory", ""
		if d.StopsRun() {
			level = "mandatory"
		}
		if d.URN.IsValid() {
			subject = terminal.EscapeLine(fmt.Sprintf("  (%s: %s)", d.URN.Type(), d.URN.Name()))
		}
		fmt.Fprintf(&text, "    - [%s]  %s%s\n      %s\n", level, d.Rule.GetPolicy().Name, subject, strings.ReplaceAll(d.RenderDiagnostic(), "\n", "\n      "))
	}
	if response.Epilogue != "" {
		fmt.Fprintln(&text, response.Epilogue)
	}
	return text.String()
}
