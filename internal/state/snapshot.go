// Package state reads a stack's prior state.
package state

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
)

// MaxSize is the largest export that is read, in bytes.
const MaxSize = 1 << 30

// Why a state could not be read.
var (
	ErrTooDeep = errors.New("the state is nested more deeply than the limit of 10,000 levels")
	ErrCorrupt = errors.New("the exported state is cut short or is not a Pulumi state")
)

const (
	newestVersion = 4
	// maxDepth is the decoder's own limit, and also that of the one in Pulumi.
	maxDepth = 10_000
)

var knownFeatures = []string{
	"refreshBeforeUpdate", "views", "hooks", "taint", "replaceWith",
	"snippets-prototype", "extensionParameterization", "byteString",
}

var lenientOptions = json.JoinOptions(jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

// entry adds the properties, which [forecast.Entry] leaves to its source.
type entry struct {
	forecast.Entry
	EncodedInputs  compactJSON `json:"inputs"`
	EncodedOutputs compactJSON `json:"outputs"`
	EncodedTrigger compactJSON `json:"replacementTrigger"`
}

type compactJSON []byte

// UnmarshalJSON keeps a copy of the text without its indentation, which is most of an export.
func (v *compactJSON) UnmarshalJSON(text []byte) error {
	compact := jsontext.Value(bytes.Clone(text))
	err := compact.Compact()
	*v = bytes.Clone(compact)
	return err
}

// internURNs keeps one copy of each URN. They grow with a resource's depth, and every link repeats one.
func internURNs() json.Options {
	known := map[resource.URN]resource.URN{}
	return json.WithUnmarshalers(json.UnmarshalFromFunc(func(decoder *jsontext.Decoder, urn *resource.URN) error {
		err := json.UnmarshalDecode(decoder, (*string)(urn))
		*urn = cmp.Or(known[*urn], *urn)
		known[*urn] = *urn
		return err
	}))
}

// Parse reads the output of `pulumi stack export`.
func Parse(r io.Reader) (*forecast.Snapshot, error) {
	var export struct {
		Version    int      `json:"version"`
		Features   []string `json:"features"`
		Deployment struct {
			Resources       []entry                                    `json:"resources"`
			Extensions      map[apitype.ExtensionRef]apitype.Extension `json:"extensions"`
			SecretsProvider apitype.SecretsProvidersV1                 `json:"secrets_providers"`
			Pending         []struct {
				Resource struct {
					URN resource.URN `json:"urn"`
				} `json:"resource"`
			} `json:"pending_operations"`
		} `json:"deployment"`
	}
	limited := &io.LimitedReader{R: r, N: MaxSize + 1}
	err := json.UnmarshalRead(limited, &export, lenientOptions, internURNs())
	syntax, _ := errors.AsType[*jsontext.SyntacticError](err)
	unknown := slices.DeleteFunc(export.Features, func(f string) bool { return slices.Contains(knownFeatures, f) })
	switch {
	case limited.N == 0:
		return nil, forecast.ErrStateTooLarge
	case syntax != nil && strings.Count(string(syntax.JSONPointer), "/") >= maxDepth:
		return nil, ErrTooDeep
	case export.Version > newestVersion:
		return nil, fmt.Errorf("%w (version %d)", forecast.ErrNewerState, export.Version)
	case len(unknown) > 0:
		return nil, fmt.Errorf("%w (features %q)", forecast.ErrNewerState, unknown)
	case err != nil || export.Version == 0:
		// The decoder's own error can quote the text around it, secrets included.
		return nil, ErrCorrupt
	}
	snapshot := &forecast.Snapshot{
		Extensions: export.Deployment.Extensions, SecretsProvider: export.Deployment.SecretsProvider, Entries: make([]forecast.Entry, len(export.Deployment.Resources)),
	}
	for _, operation := range export.Deployment.Pending {
		snapshot.PendingURNs = append(snapshot.PendingURNs, operation.Resource.URN)
	}
	for i, e := range export.Deployment.Resources {
		if !e.URN.IsValid() {
			return nil, ErrCorrupt
		}
		inputs, outputs := values{text: e.EncodedInputs}, values{text: e.EncodedOutputs}
		e.Inputs, e.Outputs, e.ProviderOutputs = inputs, values{text: e.EncodedOutputs, omitsInputsCopy: true}, outputs
		e.HasEncryptedSecrets = inputs.hasEncryptedSecrets() || outputs.hasEncryptedSecrets()
		if e.HasReplacementTrigger = len(e.EncodedTrigger) > 0 && string(e.EncodedTrigger) != "null"; e.HasReplacementTrigger {
			e.ReplacementTrigger = values{text: fmt.Appendf(nil, `{"replacementTrigger":%s}`, e.EncodedTrigger)}
		}
		snapshot.Entries[i] = e.Entry
	}
	digest := sha256.New()
	err = json.MarshalWrite(digest, snapshot.Entries, json.Deterministic(true), json.OmitZeroStructFields(true), lenientOptions)
	snapshot.Digest = fmt.Sprintf("%x", digest.Sum(nil))
	return snapshot, err
}
