// Command recorder is a policy pack that reports no violation and writes every forecast to a file.
package main

import (
	"encoding/json/v2"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/analyzer"
	"github.com/holdfast-policy/holdfast/e2e/differential"
	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/rules"
)

func main() {
	r := recorder{name: filepath.Base(os.Args[0]), records: map[*forecast.Stack]*differential.Record{}}
	rule := &rules.Rule{
		Name: "record", Level: apitype.Mandatory, Resource: r.recordResource, Stack: r.recordStack,
		Guards:       func(*rules.Pass, *forecast.Stored) bool { return r.isEager() },
		NeedsPreview: func(*rules.Pass) bool { return r.isEager() },
	}
	analyzer.Main(analyzer.Pack{Name: r.name, Version: "0.0.0", Rules: []*rules.Rule{rule}})
}

type recorder struct {
	name string
	// records has one entry for each evaluation: a preflight and a repeated preview have stacks of their own.
	records map[*forecast.Stack]*differential.Record
}

func (r *recorder) isEager() bool { return r.name == differential.Eager }

func (r *recorder) getRecord(pass *rules.Pass) *differential.Record {
	if r.records[pass.Stack] == nil {
		r.records[pass.Stack] = &differential.Record{Removed: map[resource.URN]bool{}}
	}
	return r.records[pass.Stack]
}

func (r *recorder) recordResource(pass *rules.Pass, change *forecast.Change) {
	if r.isEager() {
		addOutcome(r.getRecord(pass), change, change.Outcome())
	}
}

// recordStack overwrites the file, which thus holds the last evaluation.
func (r *recorder) recordStack(pass *rules.Pass) {
	record := r.getRecord(pass)
	if !r.isEager() {
		for _, change := range slices.Backward(pass.Stack.Changes()) {
			addOutcome(record, change, change.Outcome())
		}
	}
	// The eager recorder guards every resource, so an outcome that was inferred must be the provider's too.
	for _, change := range pass.Stack.Changes() {
		if r.isEager() && change.Outcome().Op != change.Verified().Op {
			record.Failures = append(record.Failures, fmt.Sprintf("%s: inferred %s, verified %s", change.URN, change.Outcome().Op, change.Verified().Op))
		}
	}
	for _, stored := range pass.Stack.Removed() {
		record.Removed[stored.URN] = stored.Retained()
	}
	for _, failure := range pass.Stack.Failures() {
		record.Failures = append(record.Failures, fmt.Sprintf("kind %d: %v", failure.Kind, failure.Err))
	}
	encoded, err := json.Marshal(record)
	if err == nil {
		err = os.WriteFile(r.name+".json", encoded, 0o600)
	}
	if err != nil {
		pass.Report(rules.Finding{Message: err.Error()})
	}
}

func addOutcome(record *differential.Record, change *forecast.Change, outcome forecast.Outcome) {
	declared := newForecast(change.URN, change.Old, outcome)
	declared.Edited = change.Edited()
	record.Declared = append(record.Declared, declared)
	for _, casualty := range change.Casualties() {
		record.Casualties = append(record.Casualties, newForecast(casualty.URN, casualty.Stored, casualty.Outcome))
	}
}

func newForecast(urn resource.URN, stored *forecast.Stored, outcome forecast.Outcome) differential.Forecast {
	f := differential.Forecast{URN: urn, Op: outcome.Op, Cause: outcome.Cause, Doubt: outcome.Doubt, DeleteFirst: outcome.DeleteFirst}
	if stored != nil {
		f.Stored = stored.URN
	}
	if outcome.Root != nil {
		f.Root = outcome.Root.URN
	}
	return f
}
