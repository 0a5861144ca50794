package differential

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"io"
	"os"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
)

// An engineOutcome summarizes the engine's steps for one resource.
type engineOutcome struct {
	op          forecast.Operation
	deleteFirst bool
	// cascaded is set if the resource was deleted before it was analyzed.
	cascaded bool
}

// steps holds the steps of one run, parsed from the event log.
type steps struct {
	declared map[resource.URN]engineOutcome
	// cascaded and removed are keyed by stored URN. The values of removed are the retainOnDelete options.
	cascaded, removed map[resource.URN]bool
	// refreshed holds the stored URNs that have a refresh step.
	refreshed map[resource.URN]bool
	errors    []string
	// isPlanning is set if the steps are those of a preview.
	isPlanning bool

	// deleteIndex and analyzeIndex hold indexes of events in the log.
	deleteIndex, analyzeIndex map[resource.URN]int
}

func readSteps(eventLog string) (*steps, error) {
	log, err := os.Open(eventLog)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	s := &steps{
		declared: map[resource.URN]engineOutcome{}, cascaded: map[resource.URN]bool{}, removed: map[resource.URN]bool{},
		refreshed: map[resource.URN]bool{}, deleteIndex: map[resource.URN]int{}, analyzeIndex: map[resource.URN]int{},
	}
	for decoder, index := jsontext.NewDecoder(log), 0; ; index++ {
		var event apitype.EngineEvent
		if err := json.UnmarshalDecode(decoder, &event); errors.Is(err, io.EOF) {
			s.addUndeclaredCasualties()
			return s, nil
		} else if err != nil {
			return nil, err
		}
		switch {
		case event.ResourcePreEvent != nil:
			s.addStep(event.ResourcePreEvent.Metadata, index)
			s.isPlanning = event.ResourcePreEvent.Planning
		case event.PolicyAnalyzeSummaryEvent != nil:
			s.analyzeIndex[resource.URN(event.PolicyAnalyzeSummaryEvent.ResourceURN)] = index
		case event.PolicyEvent != nil:
			s.errors = append(s.errors, event.PolicyEvent.Message)
		case event.DiagnosticEvent != nil && event.DiagnosticEvent.Severity == "error":
			s.errors = append(s.errors, event.DiagnosticEvent.URN+": "+event.DiagnosticEvent.Message)
		}
	}
}

// addUndeclaredCasualties covers a removed resource that a cascade deletes, and that a selection flag keeps in the state.
func (s *steps) addUndeclaredCasualties() {
	for urn := range s.deleteIndex {
		if _, hasLaterStep := s.cascaded[urn]; !hasLaterStep {
			s.cascaded[urn] = true
		}
	}
}

func (s *steps) addStep(step apitype.StepEventMetadata, index int) {
	urn := resource.URN(step.URN)
	switch step.Op {
	case apitype.OpSame, apitype.OpCreate, apitype.OpUpdate:
		s.declared[urn] = engineOutcome{op: forecast.Operation(step.Op)}
	case apitype.OpRefresh:
		s.refreshed[urn] = true
	case apitype.OpDeleteReplaced:
		s.deleteIndex[urn] = index
	case apitype.OpCreateReplacement:
		if step.Old.External { // The engine reports a replacement, but does not delete an external resource.
			s.declared[urn] = engineOutcome{op: forecast.Create}
			return
		}
		stored := resource.URN(step.Old.URN)
		deleteIndex, deleted := s.deleteIndex[stored]
		s.cascaded[stored] = deleted && deleteIndex < s.analyzeIndex[urn]
		s.declared[urn] = engineOutcome{op: forecast.Replace, deleteFirst: deleted, cascaded: s.cascaded[stored]}
	case apitype.OpDelete, apitype.OpRemovePendingReplace:
		_, s.cascaded[urn] = s.deleteIndex[urn]
		if step.Old.Custom {
			s.removed[urn] = step.Old.RetainOnDelete
		}
	default: // Reads, and the steps that only mark a replacement.
	}
}
