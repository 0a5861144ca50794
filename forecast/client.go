package forecast

import (
	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
)

// Providers gives access to provider plugins. Calls with equal specs share one [Client].
type Providers interface {
	// GetClient must not start a plugin.
	GetClient(ProviderSpec) Client
}

// ProviderSpec is a provider resource, as the engine would configure it.
type ProviderSpec struct {
	URN resource.URN
	ID  resource.ID
	// Inputs include the engine's __internal entry.
	Inputs     property.Map
	Extensions []apitype.Extension
}

// GetConfig returns a provider resource's inputs as its plugin receives them.
func GetConfig(inputs property.Map) property.Map { return inputs.Delete("__internal") }

// Client is the read-only part of a provider's interface. Its errors contain no secret.
type Client interface {
	Diff(DiffRequest) (DiffResult, error)
	DiffConfig(DiffRequest) (DiffResult, error)
	Read(ReadRequest) (ReadResult, error)
	// Invoke calls a function. Only those that the catalog names are called, and they only read.
	Invoke(function tokens.ModuleMember, arguments property.Map) (property.Map, error)
	// Prestart starts the plugin in the background, for a request that is likely to follow.
	Prestart()
	// FindVersion returns the version of the plugin that the engine selects.
	FindVersion() (semver.Version, bool)
}

// DiffRequest asks what giving a stored resource new inputs would do.
type DiffRequest struct {
	URN                              resource.URN
	ID                               resource.ID
	OldInputs, OldOutputs, NewInputs property.Map
	IgnoreChanges                    []string
}

// DiffStatus is the kind of a provider's response to a [DiffRequest].
type DiffStatus int

// The statuses.
const (
	// DiffUnknown leaves it to the engine, which compares the inputs.
	DiffUnknown DiffStatus = iota
	DiffNone
	DiffSome
	// DiffUnavailable is the response of a provider whose configuration is unknown in a preview.
	DiffUnavailable
)

// DiffResult is a provider's response to a [DiffRequest].
type DiffResult struct {
	Status DiffStatus
	// ChangedPaths and ReplacingPaths are sorted property paths. Any replacing path forces a replacement.
	ChangedPaths, ReplacingPaths []string
	DeleteBeforeReplace          bool
}

// ReadRequest asks for the live state of a stored resource.
type ReadRequest struct {
	URN             resource.URN
	ID              resource.ID
	Inputs, Outputs property.Map
}

// ReadResult is a provider's response to a [ReadRequest].
type ReadResult struct {
	// NotFound is set if the live object does not exist.
	NotFound        bool
	ID              resource.ID
	Inputs, Outputs property.Map
}
