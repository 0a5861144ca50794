package pulumicli

import (
	"cmp"
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/cmdutil"
	"github.com/spf13/pflag"
)

// optionPrefix starts the environment variable that sets a flag's default.
const optionPrefix = "PULUMI_OPTION_"

// The commands that the pack tells apart.
const (
	UpCommand      = "up"
	PreviewCommand = "preview"
	DestroyCommand = "destroy"
	RefreshCommand = "refresh"
	WatchCommand   = "watch"
	ImportCommand  = "import"
	// RemoveCommand is `pulumi stack rm --force`. Without the flag, Pulumi removes only an empty stack.
	RemoveCommand = "stack rm --force"
)

var commandAliases = map[string]string{"update": UpCommand, "pre": PreviewCommand, "down": DestroyCommand, "dn": DestroyCommand}

// CommandLine is the parsed arguments of the CLI. The zero value has no command and no flags.
type CommandLine struct {
	// Command is the subcommand, with an alias resolved.
	Command string

	values map[string][]string
}

// ParseCommandLine parses the arguments after the program's name, and the environment variables that set flags.
func ParseCommandLine(args []string, lookupEnv func(string) (string, bool)) CommandLine {
	flags := pflag.NewFlagSet("pulumi", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	line := CommandLine{values: map[string][]string{}}
	if value, _ := lookupEnv("PULUMI_RUN_PROGRAM"); cmdutil.IsTruthy(value) {
		line.values["run-program"] = []string{"true"}
	}
	for _, spec := range slices.Concat(planFlags, otherFlags) {
		flags.FuncP(spec.name, spec.shorthand, "", func(value string) error {
			line.addValue(spec, value, spec.kind == csvFlag)
			return nil
		})
		if spec.kind == boolFlag || spec.kind == optionalFlag {
			flags.Lookup(spec.name).NoOptDefVal = "true"
		}
		value, isSet := lookupEnv(optionPrefix + strings.ToUpper(strings.ReplaceAll(spec.name, "-", "_")))
		if spec.kind == boolFlag {
			value = strings.ToLower(value)
			isSet = slices.Contains([]string{"true", "1", "false", "0"}, value)
		}
		if isSet {
			line.addValue(spec, value, spec.kind == arrayFlag || spec.kind == csvFlag)
		}
	}
	_ = flags.Parse(args) // The engine has accepted them.
	line.Command = cmp.Or(commandAliases[flags.Arg(0)], flags.Arg(0))
	// -f is --force there.
	if line.Command == "stack" && slices.Contains([]string{"remove", "rm", "delete"}, flags.Arg(1)) && (line.isTrue("force") || line.isTrue("skip-preview")) {
		line.Command, line.values["stack"] = RemoveCommand, []string{cmp.Or(flags.Arg(2), line.getValue("stack"))}
	}
	return line
}

func (l CommandLine) addValue(spec flagSpec, value string, isCSV bool) {
	values := []string{value}
	if isCSV {
		if record, err := csv.NewReader(strings.NewReader(value)).Read(); err == nil || value == "" {
			values = record
		}
	}
	if spec.kind == arrayFlag || spec.kind == csvFlag {
		values = append(l.values[spec.name], values...)
	}
	l.values[spec.name] = values
}

func (l CommandLine) getValues(name string) []string { return l.values[name] }

func (l CommandLine) getValue(name string) string { return cmp.Or(l.values[name]...) }

func (l CommandLine) isTrue(name string) bool {
	isTrue, _ := strconv.ParseBool(l.getValue(name))
	return isTrue
}

// IsDestroy reports a command that removes the stack's resources whatever the program declares.
func (l CommandLine) IsDestroy() bool {
	return l.Command == DestroyCommand || l.Command == RemoveCommand
}

// IsHelp reports a command that only prints its usage.
func (l CommandLine) IsHelp() bool { return l.isTrue("help") }

// IsPreviewOnly reports a destroy that takes no step.
func (l CommandLine) IsPreviewOnly() bool {
	return (l.Command == DestroyCommand || l.Command == RefreshCommand) && l.isTrue("preview-only")
}

// GetClient returns the address of an inline program, or "".
func (l CommandLine) GetClient() string { return l.getValue("client") }

// ListPacks returns the local policy packs and their configuration files.
func (l CommandLine) ListPacks() (packs, configs []string) {
	return l.getValues("policy-pack"), l.getValues("policy-pack-config")
}

// FormatListFlag returns a flag that adds one value, even an empty one, to a comma-separated list.
func FormatListFlag(name, value string) string {
	return "--" + name + `="` + strings.ReplaceAll(value, `"`, `""`) + `"`
}

// IsUpdate reports a command that runs the program and then takes its steps.
func (l CommandLine) IsUpdate() bool { return l.Command == UpCommand || l.Command == WatchCommand }

// HasKnownOptions reports a command whose flags tell all options of the run. Another, such as `pulumi neo`, can run
// any number of updates in its own process.
func (l CommandLine) HasKnownOptions() bool {
	return l.IsUpdate() || l.IsDestroy() || l.Command == PreviewCommand || l.Command == ImportCommand
}

// IsInline reports a program that the Automation API serves from its own process.
func (l CommandLine) IsInline() bool { return l.GetClient() != "" }

// BuildPreviewArgs returns the arguments of a preview that plans the same steps. stack is used if no flag names one.
func (l CommandLine) BuildPreviewArgs(stack string) []string {
	args := []string{PreviewCommand}
	if l.getValue("stack") == "" {
		args = append(args, "--stack="+stack)
	}
	for _, spec := range planFlags {
		for _, value := range l.values[spec.name] {
			if spec.kind == csvFlag {
				args = append(args, FormatListFlag(spec.name, value))
			} else if value != "" {
				args = append(args, "--"+spec.name+"="+value)
			}
		}
	}
	return args
}
