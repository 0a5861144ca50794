package forecast

import (
	"crypto/sha256"
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/props"
)

// KeptResource is a preview's forecast that also holds for an update whose diff request has the same digest.
type KeptResource struct {
	// Op is Same or Update.
	Op     Operation `json:"op"`
	Digest string    `json:"digest"`
}

// Digest identifies the declaration. It is "" if an input is unknown or secret: a digest would let a secret be guessed.
func (d Declaration) Digest() string {
	var inputs property.Map
	var err error
	if d.Inputs != nil {
		inputs, err = d.Inputs.Decode()
	}
	if err != nil || inputs.HasSecrets() || inputs.HasComputed() {
		return ""
	}
	encoded, err := props.EncodeJSON(property.New(inputs))
	if err != nil {
		return ""
	}
	return computeDigest(d.formatOptions(), string(encoded))
}

func (d Declaration) formatOptions() string {
	return fmt.Sprintf("%q %q %q %q %t %q %t %t", d.URN, d.Parent, d.Provider, d.Aliases, d.Protect, d.IgnoreChanges,
		d.DeleteBeforeReplace != nil, d.DeleteBeforeReplace != nil && *d.DeleteBeforeReplace)
}

func computeDigest(parts ...string) string {
	return fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendf(nil, "%q", parts)))
}

// digestRequest identifies what the provider is asked: the stored instance, and the declaration. It can be "".
func (c *Change) digestRequest() string {
	declaration := c.declaration.formatOptions() // Unchanged inputs are identified by the stored instance, secrets included.
	if c.Edited() {
		declaration = c.declaration.Digest()
	}
	if declaration == "" {
		return ""
	}
	return computeDigest(c.Old.Subject(Update).Instance, declaration)
}

// listKept returns the forecasts that a provider or the planned outputs have confirmed.
func (s *Stack) listKept() map[resource.URN]KeptResource {
	kept := map[resource.URN]KeptResource{}
	for _, c := range s.changes {
		d := c.findCachedDecision()
		if d == nil || d.Op != Same && d.Op != Update || d.Doubt != Certain || c.step.Op == Replace {
			continue
		}
		if isConfirmed := c.verified != nil || !d.isPresumed || c.inferred != nil && *c.inferred == d.Op; !isConfirmed || !c.isInferable() || c.isRefreshed() {
			continue
		}
		if digest := c.digestRequest(); digest != "" {
			kept[c.URN] = KeptResource{d.Op, digest}
		}
	}
	return kept
}

// IsUntouched reports whether the resource's step leaves all that a forecast reads of the state as it is.
func (c *Change) IsUntouched() bool {
	if c.Old == nil || c.Old.URN != c.URN || c.Old.Protect != c.Protect || c.Old.MayBeReplacedByOption() || c.Old.entry.External {
		return false
	}
	return !c.MayChange() && !c.Old.entry.RefreshBeforeUpdate && !c.stack.isRefreshEnabled()
}
