package catalog

import (
	"regexp"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/expression"
)

// File is one file under tables/PACKAGE. Every type in it is canonical, and belongs to that package.
type File struct {
	// RetainedIf is a condition on `inputs` and `outputs` under which the package's provider deletes no live object of any type.
	RetainedIf *expression.Expression `yaml:"retainedIf"`
	// Probes are by name, for all files of the package.
	Probes     map[string]*Probe
	Account    *Account
	Spellings  map[tokens.Type]Spelling
	Stateful   []*Stateful
	Updates    []*Update
	Overwrites []*Overwrite
	Adoptions  []*Adoption
}

// Spelling lists the other tokens of a canonical type.
type Spelling struct {
	// Aliases are tokens of the same package with the same properties.
	Aliases []tokens.Type
	// Terraform is the resource's name in its Terraform provider, from which `pulumi package add terraform-provider`
	// derives a token.
	Terraform []string
	// Properties renames keys of that package's values, at any depth, to the canonical ones. A key that ends in [0]
	// is a list there, and its first element here.
	Properties map[string]string
}

// Selector selects resources by type.
type Selector struct {
	// Types are canonical tokens. For Kubernetes, KIND can be * for every kind of a group.
	Types []tokens.Type
	// Object limits the row to one Kubernetes object, as namespace/name.
	Object string
}

// Stateful says what deleting or replacing a resource loses. The first row of a type whose condition is not false applies.
// Its conditions read `inputs`, `outputs` and `resource`. For Kubernetes, `inputs` is the whole object.
type Stateful struct {
	// ID is required if the row has a condition, which the examples in testdata test.
	ID       string
	Selector `yaml:",inline"`
	When     *expression.Expression
	// Loses completes "That loses ...". Safely says how to make a change that needs a replacement.
	Loses, Safely string
	// SafelyIf is a condition on `old` and `new`, without which Safely does not work.
	SafelyIf *expression.Expression `yaml:"safelyIf"`
	// Advisory is set unless the loss follows from the provider's or the operator's own documentation.
	Advisory bool
	// ReplacementOnly is set if a deletion is evidently meant, and only a replacement surprises. The row must be advisory.
	ReplacementOnly bool `yaml:"replacementOnly"`
	// HarmlessIf reads `live`, the responses to the package's probes. If it is true, nothing is lost.
	HarmlessIf *expression.Expression `yaml:"harmlessIf"`
	// Evidence is what the cluster is asked. Its answer replaces the row's, which stands if there is none.
	Evidence         Evidence
	AdditionalLosses []AdditionalLoss `yaml:"additionalLosses"`
}

// Evidence is a question to the cluster about an object that is to be deleted.
type Evidence string

// The questions. A row that asks for Password says nothing without an answer.
const (
	Contents Evidence = "contents"
	Volume   Evidence = "volume"
	Claims   Evidence = "claims"
	Password Evidence = "password"
	Address  Evidence = "address"
)

// AdditionalLoss is a setting that adds to a loss.
type AdditionalLoss struct {
	When *expression.Expression
	// Description completes "With its settings, ...", and names the input.
	Description string
}

// Update is a change that destroys something without replacing the resource. Its expressions read `old` and `new`
// inputs, the stored `outputs` and `resource`.
type Update struct {
	ID       string
	Selector `yaml:",inline"`
	// Operations default to update. A replace counts only if Target stays the same.
	// For create, `old` is empty and the finding advisory unless HarmlessIf is false; for delete, `new` is empty.
	Operations []forecast.Operation
	// Target is the input that holds the ID or name of the resource that this one configures. A create counts only if that is
	// stored, and a delete only if that is not deleted too.
	Target string
	// TargetTypes are that resource's canonical types. They are needed unless Target is a whole ID, which is unique.
	TargetTypes []tokens.Type `yaml:"targetTypes"`
	// Fields are dotted paths. The condition is evaluated only if one has changed, and the finding shows those that have.
	Fields []string
	When   *expression.Expression
	// HarmlessIf is as in [Stateful], with the new `inputs`.
	HarmlessIf *expression.Expression `yaml:"harmlessIf"`
	// Does completes "This update will ...". Loses is a sentence. Fix completes "Fix: ".
	Does, Loses, Fix string
	// Removed, if set, returns the names of what is lost.
	Removed  *expression.Expression
	Advisory bool
	// AdvisoryIf is true if the change leaves the protection on, and shortens it only for future data.
	AdvisoryIf *expression.Expression `yaml:"advisoryIf"`
}

// Overwrite is a resource that writes a whole set, beside others that each add to that set.
type Overwrite struct {
	ID            string
	Owner, Member OverwriteRole
	// Fields are the owner's top-level inputs whose change makes its provider write the set.
	Fields []string
	// Setting completes "They both manage ...". Fix completes "Fix: ".
	Setting, Fix string
	// ClearsOnDelete is set if deleting the owner empties the set, and leaves the object that has it.
	ClearsOnDelete bool `yaml:"clearsOnDelete"`
	Advisory       bool
	// Live is set if the owner also removes entries that are not in the stack.
	Live *LiveEntries
}

// LiveEntries says how to find what an owner's provider removes from a live set.
type LiveEntries struct {
	Source LiveSource
	// Types limits the owner's types.
	Types []tokens.Type
	// Entries replaces that of both roles. It must survive the cloud's normalization.
	Entries *expression.Expression
	// Defaults matches the entries that the cloud adds by itself.
	Defaults *regexp.Regexp
	// ClearsOnDelete is as in [Overwrite], for live entries only.
	ClearsOnDelete bool `yaml:"clearsOnDelete"`
}

// LiveSource is where a provider gets the entries that it removes.
type LiveSource string

// The sources.
const (
	// FromRead is a provider that replaces the live set. It reads an owner's first key as an ID.
	FromRead LiveSource = "read"
	// FromState is a provider that removes what the stored or refreshed outputs have and the inputs lack.
	FromState LiveSource = "state"
)

// OverwriteRole is one side of an [Overwrite]. Its expressions read `inputs`, the stored `outputs` and `resource`.
type OverwriteRole struct {
	Types []tokens.Type
	When  *expression.Expression
	// Keys returns the list of strings that name the live object. Two roles that share one manage the same set.
	Keys *expression.Expression
	// Entries returns the list of strings that the role puts in the set. An owner removes a member if it lacks one
	// of the member's entries, or if either has no Entries.
	Entries *expression.Expression
	// Global is set if the keys are unique across accounts, projects and regions, so that the provider does not matter.
	Global bool
}

// Adoption is a type whose create succeeds on an object that exists, so that two URNs can own one object.
type Adoption struct {
	// Types are all for the same kind of object.
	Types []tokens.Type
	// Identity are the top-level inputs that together name the live object. All must be set, unlike Optional.
	Identity, Optional []string
	// Global is as in [OverwriteRole].
	Global bool
	// AllowsDuplicates is set if programs commonly declare one object twice, which is then advisory.
	AllowsDuplicates bool `yaml:"allowsDuplicates"`
}
