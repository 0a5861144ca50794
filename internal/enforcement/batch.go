package enforcement

import (
	"fmt"
	"slices"
	"strings"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/rules"
)

const (
	// batchPrefix starts no other code, because codeAlphabet has no u.
	batchPrefix = "hu"
	// maxListedCodes is how many codes a command lists before one batch code stands for them.
	maxListedCodes = 8
)

// Batch is a code that approves exactly one set of other codes. Only the end of a preview knows that set.
type Batch struct {
	Code  string          `json:"code,omitempty"`
	Codes map[string]bool `json:"codes,omitempty"`
}

// listBlockingCodes leaves out the code of forecast-unavailable, which approves no change.
func listBlockingCodes(decisions []Decision) []string {
	var codes []string
	for _, d := range decisions {
		if d.StopsRun() && d.Code != "" && d.Rule != rules.ForecastUnavailable {
			codes = append(codes, d.Code)
		}
	}
	slices.Sort(codes)
	return slices.Compact(codes)
}

func (e *Enforcer) buildBatch(decisions []Decision) Batch {
	codes := listBlockingCodes(decisions)
	code := deriveCode(e.run.Stack, forecast.Subject{Op: "batch", Instance: strings.Join(codes, " ")})
	batch := Batch{Code: batchPrefix + code[len(batchPrefix):], Codes: map[string]bool{}}
	for _, code := range codes {
		batch.Codes[code] = true
	}
	return batch
}

// HasBatchCode reports whether any of the run's codes is a batch code.
func (r Run) HasBatchCode(settings config.Settings) bool {
	given := slices.Concat(r.EnvironmentCodes, r.StackCodes.list, r.StackCodes.keyed)
	for _, setting := range settings {
		given = append(given, setting.ApprovedCodes()...)
	}
	codes, _ := given.Normalize()
	return slices.ContainsFunc(codes, func(code string) bool { return strings.HasPrefix(code, batchPrefix) })
}

// MatchBatch returns the batch of these decisions, if the run has its code and has not applied it yet.
func (e *Enforcer) MatchBatch(decisions []Decision) (Batch, bool) {
	if e.Batch.Code != "" || !e.run.HasBatchCode(e.settings) {
		return Batch{}, false
	}
	batch := e.buildBatch(decisions)
	return batch, slices.ContainsFunc(decisions, func(d Decision) bool { return d.StopsRun() && e.findApproval(d.Rule, batch.Code) != "" })
}

// FormatRunApproval returns the one command that approves all that blocks a run, or "" if its only finding has printed that.
// listed are the decisions among all that are not folded into another.
func (e *Enforcer) FormatRunApproval(all, listed []Decision) string {
	codes := listBlockingCodes(listed)
	if len(codes) == 0 || len(codes) == 1 && !e.Stack.Options.IsDestroy {
		return ""
	}
	approvable := listBlockingCodes(slices.DeleteFunc(slices.Clone(listed), func(d Decision) bool { return !e.settings[d.Rule].AllowsSelfApproval() }))
	batchCode := e.buildBatch(all).Code
	switch {
	case e.Stack.Options.IsDestroy && len(approvable) < len(codes):
		return fmt.Sprintf("To approve this, ask the policy's owners to add %s to the approved option of these rules.", batchCode)
	case e.Stack.Options.IsDestroy:
		return fmt.Sprintf("To approve this, run the command again with %s=%s", ApproveVariable, batchCode)
	case len(approvable) < len(codes):
		return fmt.Sprintf("To approve all %d changes, ask the policy's owners to add %s to the approved option of their rules.", len(codes), batchCode)
	}
	command := fmt.Sprintf("pulumi config set %s%s true", approveKeyPrefix, batchCode)
	if len(codes) <= maxListedCodes && e.run.CodeList.Claim() {
		existing, _ := e.run.StackCodes.list.Normalize()
		command = fmt.Sprintf("pulumi config set %s %s", ApproveKey, strings.Join(append(existing, codes...), ","))
	}
	return fmt.Sprintf("To approve all %d changes: %s", len(codes), command)
}
