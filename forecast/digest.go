package forecast

import (
	"crypto/sha256"
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/props"
)

// digestRequest identifies what the provider is asked: the stored instance, and the declaration. It is "" if an edited
// resource has an input that is unknown or secret, because a digest would let a secret be guessed.
func (c *Change) digestRequest() string {
	var inputs []byte // Unchanged inputs are identified by the stored instance, secrets included.
	if c.Edited() {
		var err error
		if inputs, err = props.EncodeJSON(property.New(c.Inputs())); err != nil || c.Inputs().HasSecrets() || c.Inputs().HasComputed() {
			return ""
		}
	}
	d := c.declaration
	return fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %q %t %q %t %t %q", c.Old.Subject(Update).Instance,
		d.URN, d.Parent, d.Provider, d.Aliases, d.Protect, d.IgnoreChanges, d.DeleteBeforeReplace != nil, c.DeletesFirstByOption(), inputs)))
}

// findKeptOperation returns Same or Update with the digest of its request, if a provider or the planned outputs have confirmed it.
func (c *Change) findKeptOperation() (_ Operation, digest string) {
	d := c.findCachedDecision()
	if d == nil || d.Op != Same && d.Op != Update || d.Doubt != Certain || c.step.Op == Replace {
		return "", ""
	}
	isConfirmed := c.verified != nil || !d.isPresumed || c.inferred != nil && *c.inferred == d.Op
	if isConfirmed && c.isInferable() && !c.isRefreshed() {
		if digest = c.digestRequest(); digest != "" {
			return d.Op, digest
		}
	}
	return "", ""
}
