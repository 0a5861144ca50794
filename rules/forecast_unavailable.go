package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/providers"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
)

// ForecastUnavailable keeps a failed forecast from passing. Every pack has it, and runs it last.
var ForecastUnavailable = &Rule{
	Name:    "forecast-unavailable",
	Summary: "Holdfast could not work out what the update will do.",
	Fires: "Prior state cannot be read, a guarded resource holds a secret that cannot be decrypted, a provider that " +
		"a rule needs is missing, fails or times out, or the [preflight](how-it-works.md#preflight) of an update fails. Each cause is reported once.",
	Silent:      "The stack is new and empty, or the run is `pulumi policy analyze`. A forecast that only advisory rules need gives an advisory.",
	Fix:         "Follow the message, which names the cause; `holdfast doctor` checks the same things. For a hotfix, the message has a code that lets this stack through for the day.",
	Level:       apitype.Mandatory,
	Severity:    apitype.PolicySeverityHigh,
	NeedsUpdate: true,
	Options:     []Option{preflight},
	Resource:    func(p *Pass, _ *forecast.Change) { reportFailures(p) },
	Stack:       reportFailures,
}

var preflight = NewOption[*bool]("preflight", `{"type": "boolean"}`,
	"Whether Holdfast may run a preview of its own, which runs the program once more. It may unless this is false. Without "+
		"it, a deletion under `--skip-preview` is reported only afterwards.")

// IsPreflightEnabled reads the option preflight from the values of [ForecastUnavailable].
func IsPreflightEnabled(values Values) bool {
	isEnabled := preflight.Get(values)
	return isEnabled == nil || *isEnabled
}

// Failure is a cause for which some resources, or with none the stack, have no forecast.
type Failure struct {
	*forecast.Failure
	URNs []resource.URN
	// IsOptional is set if only advisory rules needed the forecast.
	IsOptional bool
}

func reportFailures(p *Pass) {
	for _, failure := range p.driver.ListNewFailures() {
		urns := slices.Sorted(slices.Values(failure.URNs))
		guarded := listGuardedByProvider(p, urns)
		cause, fix := ExplainFailure(failure.Failure)
		finding := Finding{
			Certainty: Unchecked, DeduplicationKey: cause, Affected: slices.Concat(urns, guarded),
			Headline: cause, ErrorOutput: forecast.GetErrorOutput(failure.Err), Fix: []string{fix},
			Details: []string{
				format.TextIf(len(urns) > 0, "So it cannot tell what will happen to "+format.Resources(urns)+"."),
				format.TextIf(len(guarded) > 0, "At stake"+format.TextIf(len(urns) > 0, " with that")+": "+format.Resources(guarded)+"."),
			},
		}
		if failure.IsOptional {
			finding.Certainty = Advice
		}
		p.Report(finding)
	}
}

// listGuardedByProvider returns the other guarded resources of the providers among urns, or with no urns all of them.
func listGuardedByProvider(p *Pass, urns []resource.URN) []resource.URN {
	contains := func(urn resource.URN) bool {
		_, isFound := slices.BinarySearch(urns, urn)
		return isFound
	}
	return sliceutil.Map(sliceutil.Filter(p.Stack.Stored(), func(s *forecast.Stored) bool {
		return (len(urns) == 0 || s.Provider != nil && contains(s.Provider.URN)) && !contains(s.URN) && s.IsGuarded()
	}), (*forecast.Stored).GetURN)
}

// ExplainFailure says why a forecast could not be made, as a sentence without its period, and what to do about it.
func ExplainFailure(failure *forecast.Failure) (cause, fix string) {
	cause, fix = explainKind(failure)
	if errors.Is(failure.Err, forecast.ErrTempDirectory) {
		fix = "set TMPDIR to a directory that exists and is writable."
	}
	return cause, fix
}

func explainKind(failure *forecast.Failure) (cause, fix string) {
	const timeoutHint = " If it is only slow, raise HOLDFAST_TIMEOUT."
	const passphraseHint = "For a passphrase, set PULUMI_CONFIG_PASSPHRASE or PULUMI_CONFIG_PASSPHRASE_FILE: a policy pack cannot " +
		"use one that is typed at the prompt."
	switch failure.Kind {
	case forecast.PreflightFailed:
		cause = fmt.Sprintf("No preview preceded this update, and the one that Holdfast ran for it failed: %v", failure.Err)
		switch {
		case errors.Is(failure.Err, forecast.ErrUpdateConflict):
			return cause, "run `pulumi up` without --skip-preview. If the backend always refuses this, the policy's owners can set " +
				"the option preflight to false."
		case errors.Is(failure.Err, forecast.ErrConfigChanged):
			return cause, "run the update again."
		case errors.Is(failure.Err, forecast.ErrCommandUnknown):
			return cause, "deploy with `pulumi up`, and run the policy pack under the CLI's user and in its process namespace."
		case strings.Contains(forecast.GetErrorOutput(failure.Err), "passphrase"):
			return cause, "make `pulumi preview` work without prompts. " + passphraseHint
		}
		return cause, "make `pulumi preview` work with the same options, without prompts." + timeoutHint
	case forecast.StateUnreadable:
		cause = fmt.Sprintf("Holdfast could not read the stack's prior state, so it cannot tell what this update will do: %v", failure.Err)
		switch {
		case errors.Is(failure.Err, forecast.ErrNoCLI):
			return cause, "add the directory that holds pulumi to PATH, or set HOLDFAST_PULUMI to its path."
		case errors.Is(failure.Err, forecast.ErrNewerState):
			return cause, "upgrade Holdfast."
		case errors.Is(failure.Err, forecast.ErrStateTooLarge):
			return cause, "split the stack."
		}
		return cause, "make `pulumi stack export` work in this directory, without prompts." + timeoutHint
	case forecast.SecretsEncrypted:
		return fmt.Sprintf("Holdfast could not decrypt the secrets in the stack's state: %v", failure.Err),
			"make `pulumi stack export --show-secrets` work without prompts. " + passphraseHint
	case forecast.ProviderFailed:
		name := providers.GetProviderPackage(failure.Provider.Type)
		cause = fmt.Sprintf("Holdfast could not ask %s %s: %v", name, format.Resource(failure.Provider.URN), failure.Err)
		if errors.Is(failure.Err, forecast.ErrPluginMissing) {
			return cause, "run `pulumi install` in the project, or `pulumi plugin install resource` for that provider's version."
		}
		return cause, "run again, and check that the provider works in a preview without the policy pack." + timeoutHint
	case forecast.ProviderDangling:
		return "The state or the program refers to a provider that it does not hold", "run `pulumi state repair`."
	case forecast.CommandUnknown:
		return "Holdfast could not find `pulumi up` or `pulumi preview` among its parent processes, so it cannot read the options of this run",
			"run the policy pack under the CLI's user and in its process namespace."
	case forecast.ValueUnreadable:
	}
	return "Holdfast could not decode a resource's properties", "check the state with `pulumi stack export`, and upgrade Holdfast."
}
