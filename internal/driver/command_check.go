package driver

import (
	"slices"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/rules"
)

// CheckDestroy checks a command that removes the stack's resources, before it starts.
func CheckDestroy(options Options) Response {
	e := newRun(options).evaluateCommand()
	response := e.checkDeletions(nil)
	for i, decision := range response.Decisions {
		// The fix for a deletion is an edit of the program, which this command ignores.
		if decision.Subject.Op != "" {
			response.Decisions[i].Fix = nil
		}
	}
	return e.showLastResponse(response)
}

// CheckRefresh checks `pulumi refresh` before it starts. A state that cannot be read does not stop it, since it may repair that.
func CheckRefresh(options Options) Response {
	options.RunOptions.IsRefreshEnabled = func() bool { return true }
	r := newRun(options)
	r.ownRules = sliceutil.Filter(r.ownRules, func(rule *rules.Rule) bool { return rule.StopsRefresh })
	e := r.evaluateCommand()
	response := e.checkDeletions(sliceutil.Map(e.stack.Stored(), (*forecast.Stored).GetURN))
	response.Decisions = slices.DeleteFunc(response.Decisions, func(d enforcement.Decision) bool { return !d.Rule.StopsRefresh })
	return e.showLastResponse(response)
}

// evaluateCommand starts the evaluation of a command that declares nothing.
func (r *run) evaluateCommand() *evaluation {
	// The stack's codes are for its updates.
	r.ShareUsedCodes = func(enforcement.UsedCodes) (enforcement.UsedCodes, bool) { return nil, false }
	e := r.evaluate(forecast.Preview, evidence{}, nil)
	if stored := e.stack.Stored(); len(stored) > 0 {
		e.rootURN = stored[0].URN
	}
	return e
}
