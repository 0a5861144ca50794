package enforcement

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/rules"
)

const (
	// batchPrefix starts no other code, because codeAlphabet has no u.
	batchPrefix = "hu"
	// maxListedCodes is how many codes a command lists before one batch code stands for them.
	maxListedCodes = 3
)

// Batch is a code that approves exactly one set of other codes. Only the end of a preview knows that set.
type Batch struct {
	Code  string          `json:"code,omitempty"`
	Codes map[string]bool `json:"codes,omitempty"`
}

// listBlocking sorts by code. It leaves out forecast-unavailable, whose code approves no change.
func listBlocking(decisions []Decision) []Decision {
	blocking := sliceutil.Filter(decisions, func(d Decision) bool { return d.StopsRun() && d.Code != "" && d.Rule != rules.ForecastUnavailable })
	slices.SortStableFunc(blocking, func(a, b Decision) int { return cmp.Compare(a.Code, b.Code) })
	return blocking
}

func getCode(d Decision) string         { return d.Code }
func getVersion1Code(d Decision) string { return d.version1Code }

// buildBatch has one derivation for both versions, whose codes differ.
func (e *Enforcer) buildBatch(decisions []Decision, getCode func(Decision) string) Batch {
	codes := slices.Compact(slices.Sorted(slices.Values(sliceutil.Map(listBlocking(decisions), getCode))))
	code := deriveVersion1Code(e.run.Stack, forecast.Subject{Op: "batch", Instance: strings.Join(codes, " ")})
	batch := Batch{Code: batchPrefix + code[len(batchPrefix):], Codes: map[string]bool{}}
	for _, code := range codes {
		batch.Codes[code] = true
	}
	return batch
}

func (r Run) listGivenCodes(settings config.Settings) []string {
	given := slices.Concat(r.EnvironmentCodes, r.StackCodes.list, r.StackCodes.keyed)
	for _, setting := range settings {
		given = append(given, setting.ApprovedCodes()...)
	}
	codes, _ := given.Normalize()
	return codes
}

// HasBatchCode reports whether any of the run's codes is a batch code.
func (r Run) HasBatchCode(settings config.Settings) bool {
	return slices.ContainsFunc(r.listGivenCodes(settings), func(code string) bool { return strings.HasPrefix(code, batchPrefix) })
}

// MatchBatch returns the batch of these decisions, if the run has its code and has not applied it yet.
func (e *Enforcer) MatchBatch(decisions []Decision) (Batch, bool) {
	if e.Batch.Code != "" || !e.run.HasBatchCode(e.settings) {
		return Batch{}, false
	}
	for _, batch := range []Batch{e.buildBatch(decisions, getCode), e.buildBatch(decisions, getVersion1Code)} {
		if slices.ContainsFunc(decisions, func(d Decision) bool { return d.StopsRun() && e.findApproval(d.Rule, batch.Code) != "" }) {
			return batch, true
		}
	}
	return Batch{}, false
}

// FormatRunApproval returns the one command line that approves all that blocks a run, or "" if its only finding has printed
// that. listed are the decisions among all that are not folded into another.
func (e *Enforcer) FormatRunApproval(all, listed []Decision) string {
	listed, isDestroy := listBlocking(listed), e.Stack.Options.IsDestroy
	needsOwners := slices.ContainsFunc(listed, func(d Decision) bool { return !e.settings[d.Rule].AllowsSelfApproval() })
	if listed = slices.CompactFunc(listed, func(a, b Decision) bool { return a.Code == b.Code }); len(listed) == 0 || len(listed) == 1 && !isDestroy {
		return ""
	}
	batchCode, introduction := e.buildBatch(all, getCode).Code, fmt.Sprintf("To approve all %d changes", len(listed))
	if isDestroy {
		introduction = "To approve this"
	}
	switch {
	case needsOwners:
		return fmt.Sprintf("%s, ask the policy's owners to add %s to the approved option of their rules.", introduction, batchCode)
	case isDestroy:
		return fmt.Sprintf("%s, run the command again with %s=%s", introduction, ApproveVariable, batchCode)
	case len(listed) <= maxListedCodes:
		return introduction + ": " + strings.Join(sliceutil.Map(listed, func(d Decision) string { return formatApprovalCommand(d.Code, d.Approves) }), " && ")
	}
	return introduction + ": " + formatApprovalCommand(batchCode, format.Histogram(sliceutil.Map(listed, func(d Decision) string {
		return fmt.Sprintf("%s (%s)", format.URNKind(d.URN), cmp.Or(string(d.Subject.Op), d.Rule.Name))
	})))
}
