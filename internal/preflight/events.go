package preflight

import (
	"bufio"
	"cmp"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"io"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/providers"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/driver"
)

// event is the part of an [apitype.EngineEvent] that is read. It leaves out all property values.
type event struct {
	Step *struct {
		Metadata stepMetadata `json:"metadata"`
	} `json:"resourcePreEvent"`
	Violation *struct {
		URN        resource.URN     `json:"resourceUrn"`
		Rule       string           `json:"policyName"`
		Pack       string           `json:"policyPackName"`
		Exceptions []jsontext.Value `json:"exceptions"`
	} `json:"policyEvent"`
	Diagnostic *struct {
		URN      resource.URN `json:"urn"`
		Severity string       `json:"severity"`
		Message  string       `json:"message"`
	} `json:"diagnosticEvent"`
}

type stepMetadata struct {
	Op  apitype.OpType `json:"op"`
	URN resource.URN   `json:"urn"`
	Old stepState      `json:"old"`
	New stepState      `json:"new"`
}

type stepState struct {
	URN            resource.URN `json:"urn"`
	Delete         bool         `json:"delete"`
	External       bool         `json:"external"`
	RetainOnDelete bool         `json:"retainOnDelete"`
}

// eventReader collects the result of a preview from its stream of JSON events.
type eventReader struct {
	packName string
	onEvent  func()

	result     driver.PreviewResult
	firstError string
	failed     []resource.URN
	// isDeleted holds the stored resources that the engine has deleted so far.
	isDeleted map[resource.URN]bool
}

func newEventReader(packName string, onEvent func()) *eventReader {
	return &eventReader{
		packName: packName, onEvent: onEvent, isDeleted: map[resource.URN]bool{},
		result: driver.PreviewResult{Steps: map[resource.URN]forecast.Step{}, Exceptions: map[driver.Exception]bool{}},
	}
}

// readAll skips any line that is no event, because installing a plugin or a pack prints some.
func (r *eventReader) readAll(stream io.Reader) {
	lines := bufio.NewReader(stream)
	for {
		line, err := lines.ReadBytes('\n')
		var e event
		if r.onEvent(); json.Unmarshal(line, &e, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true)) == nil {
			r.addEvent(e)
		}
		if err != nil {
			return
		}
	}
}

func (r *eventReader) addEvent(e event) {
	switch {
	case e.Step != nil:
		r.addStep(e.Step.Metadata)
	case e.Violation != nil && e.Violation.Pack == r.packName && len(e.Violation.Exceptions) > 0:
		r.result.Exceptions[driver.Exception{Rule: e.Violation.Rule, URN: e.Violation.URN}] = true
	case e.Diagnostic != nil && e.Diagnostic.Severity == "error":
		message := strings.TrimSpace(e.Diagnostic.Message)
		if urn := e.Diagnostic.URN; urn.IsValid() && urn.Type() != resource.RootStackType {
			// The engine excludes no provider.
			if message = urn.Name() + ": " + message; !providers.IsProviderType(urn.Type()) {
				r.failed = append(r.failed, urn)
			}
		}
		r.firstError = cmp.Or(r.firstError, message)
	}
}

func (r *eventReader) addStep(metadata stepMetadata) {
	step := forecast.Step{RetainOnDelete: new(metadata.New.RetainOnDelete)}
	switch metadata.Op {
	case apitype.OpSame, apitype.OpCreate, apitype.OpUpdate:
		step.Op = forecast.Operation(metadata.Op)
	case apitype.OpImport:
		step.Op = forecast.Create
	case apitype.OpCreateReplacement, apitype.OpImportReplacement:
		step.Op, step.DeleteFirst = forecast.Replace, new(r.isDeleted[metadata.Old.URN])
		if metadata.Old.External { // The engine calls it a replacement, but nothing of the read is deleted.
			step.Op, step.DeleteFirst = forecast.Create, nil
		}
	case apitype.OpDeleteReplaced:
		r.isDeleted[metadata.URN] = r.isDeleted[metadata.URN] || !metadata.Old.Delete
		return
	default:
		return
	}
	// An import is followed by a second step for the same resource.
	if _, isKnown := r.result.Steps[metadata.URN]; !isKnown {
		r.result.Steps[metadata.URN] = step
	}
}
