package forecast

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
)

// Properties is a property map that is decoded on demand. A nil value is an empty map.
type Properties interface {
	Decode() (property.Map, error)
}

// DecodedProperties is a [Properties] that needs no decoding.
type DecodedProperties property.Map

// Decode implements [Properties].
func (p DecodedProperties) Decode() (property.Map, error) { return property.Map(p), nil }

// Snapshot is a stack's state.
type Snapshot struct {
	// Entries are in dependency order.
	Entries         []Entry
	Extensions      map[apitype.ExtensionRef]apitype.Extension
	SecretsProvider apitype.SecretsProvidersV1
	// PendingURNs are the resources with an operation that has begun and not ended.
	PendingURNs []resource.URN
	// DecryptionError is set if any entry has [Entry.HasEncryptedSecrets].
	DecryptionError error
	// Digest changes with any entry's options or time stamps. It depends on no property.
	Digest string
}

// Entry is one resource of a [Snapshot]. Its JSON names are those of a Pulumi checkpoint.
type Entry struct {
	URN                  resource.URN              `json:"urn"`
	Custom               bool                      `json:"custom"`
	Delete               bool                      `json:"delete"`
	ID                   resource.ID               `json:"id"`
	ImportID             resource.ID               `json:"importID"`
	Parent               resource.URN              `json:"parent"`
	Protect              bool                      `json:"protect"`
	Taint                bool                      `json:"taint"`
	External             bool                      `json:"external"`
	Dependencies         []resource.URN            `json:"dependencies"`
	InitErrors           []string                  `json:"initErrors"`
	Provider             string                    `json:"provider"`
	PropertyDependencies map[string][]resource.URN `json:"propertyDependencies"`
	PendingReplacement   bool                      `json:"pendingReplacement"`
	RefreshBeforeUpdate  bool                      `json:"refreshBeforeUpdate"`
	RetainOnDelete       bool                      `json:"retainOnDelete"`
	DeletedWith          resource.URN              `json:"deletedWith"`
	ReplaceWith          []resource.URN            `json:"replaceWith"`
	Created              string                    `json:"created"`
	Modified             string                    `json:"modified"`
	IgnoreChanges        []string                  `json:"ignoreChanges"`
	ReplaceOnChanges     []string                  `json:"replaceOnChanges"`
	ViewOf               resource.URN              `json:"viewOf"`
	ExtensionRef         apitype.ExtensionRef      `json:"extensionRef"`

	Inputs, Outputs Properties `json:"-"`
	// ProviderOutputs, if set, add to Outputs what only the provider reads. Decrypting that can be slow.
	ProviderOutputs Properties `json:"-"`
	// HasEncryptedSecrets is set if a secret in the inputs or outputs could not be decrypted. It decodes as an unknown.
	HasEncryptedSecrets   bool `json:"-"`
	HasReplacementTrigger bool `json:"-"`
	// ReplacementTrigger has the trigger under the key replacementTrigger. It may be nil.
	ReplacementTrigger Properties `json:"-"`
}
