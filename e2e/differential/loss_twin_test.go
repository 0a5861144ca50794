package differential

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
	"github.com/holdfast-policy/holdfast/forecast"
)

// pluginRuntime is a language plugin that only prints the port of the test's languageHost.
const (
	pluginRuntime = "generated"
	portVariable  = "LANGUAGE_HOST_PORT"
)

// A twin is one of two stacks that run the same programs under different physical names.
type twin struct {
	*stack

	// packFlags are empty for the bare engine.
	packFlags []string
	prefix    string
	// deployed is the program that the state matches, or nil.
	deployed *program
}

func newTwin(t *testing.T, cluster *testbed.Cluster, packFlags ...string) *twin {
	t.Helper()
	s := newStack(t, nil, cluster)
	s.workspace.Env = append(s.workspace.Env, "PULUMI_K8S_CLIENT_QPS=1000", "PULUMI_K8S_CLIENT_BURST=1000")
	require.NoError(t, testbed.CopyFiles(filepath.Join("testdata", claimsChart), s.getPath(claimsChart)))
	plugin := filepath.Join(s.workspace.PulumiHome(), "plugins", "language-"+pluginRuntime+"-v1.0.0", "pulumi-language-"+pluginRuntime)
	require.NoError(t, testbed.WriteShellScript(plugin, "echo $"+portVariable+"\nexec sleep 3600"))
	s.runPulumi("stack", "export", "--file", "empty.json")
	w := &twin{stack: s, packFlags: packFlags}
	s.modifyInputs = w.addIdentity
	return w
}

// wrapperMarker among a command's arguments makes it run under the wrapper.
const wrapperMarker = "WRAPPER"

// getPackFlags returns the arguments that guard a command, which the bare twin does not have.
func (w *twin) getPackFlags(mode updateMode) []string {
	if mode.isWrapped && len(w.packFlags) > 0 {
		return []string{wrapperMarker}
	}
	return w.packFlags
}

// addIdentity prefixes the physical names of an object, and adds the labels by which listObjects finds it.
func (w *twin) addIdentity(n *node, inputs resource.PropertyMap) {
	if !n.kind.isOrdinary() {
		return
	}
	if n.isRelease() {
		w.prefixName(inputs)
		// The chart copies these values to the labels of its objects.
		w.setLabels(n, inputs["values"].ObjectValue())
		return
	}
	metadata := inputs["metadata"].ObjectValue()
	w.prefixName(metadata)
	if n.namespace != "" {
		metadata["namespace"] = resource.NewProperty(w.prefix + "-" + n.namespace)
	}
	// A deletion in the foreground waits seconds for the garbage collector.
	metadata["annotations"].ObjectValue()["pulumi.com/deletionPropagationPolicy"] = resource.NewProperty("background")
	w.setLabels(n, metadata["labels"].ObjectValue())
}

func (w *twin) prefixName(properties resource.PropertyMap) {
	if name := properties["name"]; name.IsString() {
		properties["name"] = resource.NewProperty(w.prefix + "-" + name.StringValue())
	}
}

func (w *twin) setLabels(n *node, labels resource.PropertyMap) {
	labels[twinLabel], labels[nodeLabel] = resource.NewProperty(w.prefix), resource.NewProperty(n.id)
}

// redeploy deploys p to an empty state under a new prefix, which is faster than repairing or destroying the objects.
func (w *twin) redeploy(p *program, prefix string) error {
	if w.prefix != "" {
		if _, err := testbed.RunCommand(w.workspace.NewPulumiCommand(w.t.Context(), "stack", "import", "--file", "empty.json")); err != nil {
			return err
		}
	}
	w.prefix, w.deployed = prefix, p
	result, err := w.runCommand(p, updateMode{isInline: true}, 0, "up", "--yes")
	if err == nil && !result.isSuccess {
		err = fmt.Errorf("deploying the base program failed:\n%s", result.output)
	}
	return err
}

// writeFileIfChanged preserves the modification time of an unchanged file, which the pack compares.
func (w *twin) writeFileIfChanged(name, content string) {
	if current, err := os.ReadFile(w.getPath(name)); err != nil || string(current) != content {
		w.writeFile(name, content)
	}
}

// A commandResult is the result of one CLI invocation.
type commandResult struct {
	*steps

	isSuccess bool
	output    string
	// violations are the mandatory findings.
	violations []testbed.Finding
}

// runCommand returns an error only for a fault of the test's own.
func (w *twin) runCommand(source programSource, mode updateMode, failingTier int, command ...string) (*commandResult, error) {
	options := w.runOptions
	options.failingTier = failingTier
	host := sourceHost{source: source, options: options}
	address := startServer(w.t, func(server *grpc.Server) { pulumirpc.RegisterLanguageRuntimeServer(server, host) })
	_, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	w.writeFileIfChanged("Pulumi.yaml", "name: "+projectName+"\nruntime: "+pluginRuntime+"\n"+mode.refresh.projectOptions)
	// In the project directory, the event log would count as an edit after the preview, and cause a preflight.
	eventLog := filepath.Join(w.t.TempDir(), "events.json")
	if err := os.WriteFile(eventLog, nil, 0o600); err != nil {
		return nil, err
	}
	defer os.Remove(eventLog)
	args := append(mode.buildArgs(command...), "--event-log", eventLog, "--parallel", "32", "--suppress-progress")
	if mode.isInline {
		args = append(args, "--client", address)
	}
	ctx, cancel := context.WithTimeout(w.t.Context(), commandTimeout)
	defer cancel()
	cmd := w.workspace.NewPulumiCommand(ctx, args...)
	cmd.Env = slices.Concat(cmd.Env, mode.refresh.environment, []string{portVariable + "=" + port})
	if slices.Contains(command, wrapperMarker) {
		cmd.Path, cmd.Args = w.packFlags[1], slices.Concat([]string{"pulumi"}, slices.DeleteFunc(args, func(arg string) bool { return arg == wrapperMarker }))
	} else if !slices.Contains(command, "--policy-pack") {
		// Only the pack reads the state during an update. The last checkpoint is still written.
		cmd.Env = append(cmd.Env, "PULUMI_SKIP_CHECKPOINTS=true")
	}
	output, exitErr := cmd.CombinedOutput()
	if ctx.Err() != nil {
		return nil, fmt.Errorf("pulumi %s: %w\n%s", args, ctx.Err(), output)
	}
	result := &commandResult{isSuccess: exitErr == nil, output: string(output)}
	if result.steps, err = readSteps(eventLog); err != nil {
		return nil, err
	}
	events, err := os.Open(eventLog)
	if err != nil {
		return nil, err
	}
	defer events.Close()
	findings, err := testbed.ParseFindings(events)
	result.violations = slices.DeleteFunc(findings, func(f testbed.Finding) bool { return f.Level != "mandatory" })
	return result, err
}

// An updateResult is the last commandResult of an update, with the totals of all its commands.
type updateResult struct {
	*commandResult

	// changed holds the resources that had a step other than same.
	changed        map[resource.URN]bool
	secondRunCount int
	// hasAppliedSteps is set if an update, not a preview, had a step for any resource but the stack.
	hasAppliedSteps bool
}

// runUpdate runs `pulumi up`, and again after the injected failure or a stop that asks for a second run.
func (w *twin) runUpdate(source programSource, mode updateMode, failingTier int) (*updateResult, error) {
	update := &updateResult{changed: map[resource.URN]bool{}}
	for {
		result, err := w.runCommand(source, mode, failingTier, slices.Concat([]string{"up", "--yes"}, w.getPackFlags(mode))...)
		if err != nil {
			return nil, err
		}
		update.commandResult = result
		if !result.isPlanning {
			update.hasAppliedSteps = update.hasAppliedSteps || len(result.declared) > 1
			for _, urn := range result.listChanged() {
				update.changed[urn] = true
			}
		}
		switch {
		case result.asksForSecondRun() && update.secondRunCount == 0:
			update.secondRunCount++
		case len(result.violations) == 0 && result.hasInjectedFailure():
			failingTier = 0
		default:
			return update, nil
		}
	}
}

func (r *commandResult) listChanged() []resource.URN {
	var urns []resource.URN
	for urn, outcome := range r.declared {
		if outcome.op != forecast.Same {
			urns = append(urns, urn)
		}
	}
	for urn := range r.removed {
		urns = append(urns, urn)
	}
	return urns
}

// hasInjectedFailure reports whether the program registered every resource up to its failing tier.
func (r *commandResult) hasInjectedFailure() bool {
	return strings.Contains(r.output, errInjectedFailure.Error())
}

func (r *commandResult) asksForSecondRun() bool {
	return r.isBlockedOnlyBy(func(f testbed.Finding) bool {
		return strings.Contains(strings.ToLower(f.Message), "a second run will decide")
	})
}

func (r *commandResult) isBlockedOnlyBy(matches func(testbed.Finding) bool) bool {
	return len(r.violations) > 0 && !slices.ContainsFunc(r.violations, func(f testbed.Finding) bool { return !matches(f) })
}
