package pulumicli

// flagKind is how a flag takes its value.
type flagKind int

const (
	stringFlag flagKind = iota
	boolFlag
	// optionalFlag takes a value only after "=".
	optionalFlag
	// arrayFlag can be repeated, and csvFlag also splits each value at commas.
	arrayFlag
	csvFlag
)

// flagSpec is one flag of a command that Holdfast guards, or a global one.
type flagSpec struct {
	name, shorthand string
	kind            flagKind
}

// planFlags affect the steps, and so are passed on to a child preview.
var planFlags = []flagSpec{
	{"stack", "s", stringFlag},
	{"config-file", "", stringFlag},
	{"override-env", "", arrayFlag},
	{"client", "", stringFlag},
	{"target", "t", arrayFlag},
	{"exclude", "x", arrayFlag},
	{"replace", "", arrayFlag},
	{"target-replace", "", arrayFlag},
	{"target-dependents", "", boolFlag},
	{"exclude-dependents", "", boolFlag},
	{"refresh", "r", optionalFlag},
	{"run-program", "", boolFlag},
	{"parallel", "p", stringFlag},
	{"ignore-protect", "", boolFlag},
	{"skip-config-validation", "", boolFlag},
	{"skip-plugin-pre-install", "", boolFlag},
	{"disable-integrity-checking", "", boolFlag},
	{"coherence-window", "", stringFlag},
	{"exec-kind", "", stringFlag},
	// All packs are kept, because another pack's remediations change the inputs.
	{"policy-pack", "", csvFlag},
	{"policy-pack-config", "", csvFlag},
}

// otherFlags only an update has, or write something, or affect only the output. They are listed to parse the rest.
var otherFlags = []flagSpec{
	// The engine has written these to the stack's configuration file before it starts a pack.
	{"config", "c", arrayFlag},
	{"config-path", "", boolFlag},
	{"secrets-provider", "", stringFlag},

	{"yes", "y", boolFlag},
	{"skip-preview", "f", boolFlag},
	{"plan", "", stringFlag},
	{"save-plan", "", stringFlag},
	{"strict", "", boolFlag},
	{"continue-on-error", "", boolFlag},
	{"expect-no-changes", "", boolFlag},
	{"import-file", "", stringFlag},
	{"message", "m", stringFlag},
	{"exec-agent", "", stringFlag},
	{"attach-debugger", "", optionalFlag},
	{"cwd", "C", stringFlag},

	// Those of `pulumi destroy` and `pulumi stack rm`.
	{"exclude-protected", "", boolFlag},
	{"preview-only", "", boolFlag},
	{"remove", "", boolFlag},
	{"force", "", boolFlag},
	{"preserve-config", "", boolFlag},
	{"remove-backups", "", boolFlag},

	{"color", "", stringFlag},
	{"copilot", "", boolFlag},
	{"debug", "d", boolFlag},
	{"diff", "", boolFlag},
	{"emoji", "e", boolFlag},
	{"event-log", "", stringFlag},
	{"fully-qualify-stack-names", "Q", boolFlag},
	{"help", "h", boolFlag},
	{"json", "j", boolFlag},
	{"logflow", "", boolFlag},
	{"logtostderr", "", boolFlag},
	{"memprofilerate", "", stringFlag},
	{"neo", "", boolFlag},
	{"neo-task-on-failure", "", boolFlag},
	{"non-interactive", "", boolFlag},
	{"otel-traces", "", stringFlag},
	{"output", "", stringFlag},
	{"profiling", "", stringFlag},
	{"show-config", "", boolFlag},
	{"show-full-output", "", boolFlag},
	{"show-policy-exceptions", "", boolFlag},
	{"show-policy-remediations", "", boolFlag},
	{"show-reads", "", boolFlag},
	{"show-replacement-steps", "", boolFlag},
	{"show-sames", "", boolFlag},
	{"show-secrets", "", boolFlag},
	{"suppress-outputs", "", boolFlag},
	{"suppress-permalink", "", optionalFlag},
	{"suppress-progress", "", boolFlag},
	{"tracing", "", stringFlag},
	{"tracing-header", "", stringFlag},
	{"urns", "", boolFlag},
	{"verbose", "v", stringFlag},
}
