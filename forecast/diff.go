package forecast

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/props"
)

// diffResource calls Diff for a stored resource and new inputs, or DiffConfig if the resource is a provider.
func (p *Provider) diffResource(old *Stored, subject *Resource, inputs property.Map, ignoreChanges []string) Outcome {
	request := DiffRequest{
		URN: subject.URN, ID: old.ID, OldInputs: old.Inputs(), OldOutputs: old.getProviderOutputs(), NewInputs: inputs,
		IgnoreChanges: ignoreChanges,
	}
	diff := p.getClient().Diff
	if old.IsProvider() {
		request.OldInputs, request.NewInputs = GetConfig(request.OldInputs), GetConfig(inputs)
		diff = p.getClient().DiffConfig
	}
	result, err := diff(request)
	switch {
	case err != nil:
		return p.stack.failForecast(Failure{Kind: ProviderFailed, Provider: p, Err: err}, subject)
	case result.Status == DiffUnavailable:
		return Outcome{Op: Update, Doubt: UnknownProvider, Root: p.change}
	}
	return interpretDiff(result, old, request.OldInputs, request.NewInputs)
}

func interpretDiff(result DiffResult, old *Stored, before, after property.Map) Outcome {
	if result.Status == DiffUnknown {
		if result.ChangedPaths = props.ListChangedPaths(before, after); len(result.ChangedPaths) == 0 {
			result.Status = DiffNone
		}
	}
	if result.Status == DiffNone {
		return Outcome{Op: Same}
	}
	outcome := Outcome{Op: Replace, DeleteFirst: result.DeleteBeforeReplace}
	replacing := result.ReplacingPaths
	if len(replacing) == 0 {
		replacing = slices.DeleteFunc(slices.Clone(result.ChangedPaths), func(path string) bool {
			return !matchesAnyPath(old.entry.ReplaceOnChanges, path)
		})
		if len(replacing) == 0 {
			return Outcome{Op: Update, Fields: buildFields(result.ChangedPaths, old, before, after)}
		}
		outcome.Doubt, outcome.Option = StoredOption, "replaceOnChanges"
	}
	outcome.Fields = buildFields(replacing, old, before, after)
	isKnown := func(f Field) bool { return !f.New.HasComputed() }
	if outcome.Doubt == Certain && !slices.ContainsFunc(outcome.Fields, isKnown) && after.HasComputed() {
		outcome.Doubt = UnknownValue
	}
	return outcome
}

func matchesAnyPath(patterns []string, path string) bool {
	parsed, err := resource.ParsePropertyPath(path)
	return err == nil && slices.ContainsFunc(patterns, func(pattern string) bool {
		outer, err := resource.ParsePropertyPath(pattern)
		return err == nil && outer.Contains(parsed)
	})
}
