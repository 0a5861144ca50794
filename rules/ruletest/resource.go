package ruletest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/providers"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
)

const (
	projectName = "test"
	stackName   = "dev"
	// StackName is the name of the stack's own resource, on which stack-wide findings are shown.
	StackName = projectName + "-" + stackName
)

// Resource is a stored or a declared resource. It refers to earlier ones in its list by name.
type Resource struct {
	Type tokens.Type
	Name string
	// Inputs and Outputs are YAML or JSON. The tag !secret marks a secret, and the tag !unknown a value that a preview
	// does not know. Stored Outputs default to Inputs. Declared ones are those that the preview plans.
	Inputs, Outputs string
	// ID defaults to a Kubernetes object's namespace/name, and otherwise to Name.
	ID resource.ID
	// Provider defaults to the default provider of the type's package, which is added to the list.
	Provider, Parent string
	IsComponent      bool
	// InputSources names the resources that each input's value comes from.
	InputSources map[string][]string

	// The resource options. Aliases are names in [Case.Before]. A pack sees the last four only in the state.
	Protect                                  bool
	DeleteBeforeReplace                      *bool
	Aliases, IgnoreChanges                   []string
	RetainOnDelete                           bool
	DeletedWith                              string
	DependsOn, ReplaceOnChanges, ReplaceWith []string

	// The marks that only a stored resource has. With HasEncryptedSecrets, write each secret as !unknown.
	Taint, External, PendingDeletion, PendingReplacement, HasEncryptedSecrets, HasReplacementTrigger bool
	InitErrors                                                                                       []string
	// ViewOf names the stored resource, such as a Terraform module, inside which this one is managed.
	ViewOf string
	// Untargeted makes the engine keep a stored resource that the program has dropped.
	Untargeted bool
}

type resolvedResource struct {
	Resource
	urn, parent     resource.URN
	provider        *resolvedResource
	inputs, outputs property.Map
	inputSources    map[string][]resource.URN

	dependsOn, replaceWith []resource.URN
	deletedWith, viewOf    resource.URN
}

type resourceList struct{ list []*resolvedResource }

func (l resourceList) findByName(name string) *resolvedResource {
	for _, r := range slices.Backward(l.list) {
		if r.Name == name {
			return r
		}
	}
	return nil
}

func resolveResources(resources []Resource) (resourceList, error) {
	root := &resolvedResource{Name: StackName, IsComponent: true, urn: BuildURN(string(resource.RootStackType), StackName)}
	l := resourceList{[]*resolvedResource{root}}
	for _, r := range resources {
		if err := l.addResource(r); err != nil {
			return l, fmt.Errorf("resource %q: %w", r.Name, err)
		}
	}
	return l, nil
}

func (l *resourceList) addResource(r Resource) (err error) {
	if r.Name == "" || strings.Count(string(r.Type), ":") != 2 {
		return fmt.Errorf("it needs a Name, and a Type such as pkg:module:Kind in place of %q", r.Type)
	}
	resolved := &resolvedResource{Resource: r, inputSources: map[string][]resource.URN{}}
	if resolved.inputs, err = ParseProperties(r.Inputs); err != nil {
		return err
	}
	if resolved.outputs, err = ParseProperties(cmp.Or(r.Outputs, r.Inputs)); err != nil {
		return err
	}
	findURN := func(name string) resource.URN {
		if found := l.findByName(name); found != nil {
			return found.urn
		} else if name != "" {
			err = fmt.Errorf("no earlier resource is named %q", name)
		}
		return ""
	}
	findURNs := func(names []string) (urns []resource.URN) {
		for _, name := range names {
			urns = append(urns, findURN(name))
		}
		return urns
	}
	resolved.parent, resolved.deletedWith = findURN(cmp.Or(r.Parent, StackName)), findURN(r.DeletedWith)
	resolved.viewOf = findURN(r.ViewOf)
	resolved.dependsOn, resolved.replaceWith = findURNs(r.DependsOn), findURNs(r.ReplaceWith)
	for input, names := range r.InputSources {
		resolved.inputSources[input] = findURNs(names)
	}
	if findURN(r.Provider); err != nil {
		return err
	}
	resolved.urn = BuildURN(string(r.Type), r.Name)
	if r.Parent != "" {
		resolved.urn = BuildURN(string(resolved.parent.QualifiedType())+resource.URNTypeDelimiter+string(r.Type), r.Name)
	}
	if resolved.provider = l.findByName(r.Provider); r.Provider == "" && !r.IsComponent && !providers.IsProviderType(r.Type) {
		resolved.provider = l.getDefaultProvider(r.Type.Package())
	}
	if object, ok := kube.ParseDeclared(r.Type, resolved.inputs); ok && kube.IsKubernetesType(r.Type) {
		resolved.ID = cmp.Or(r.ID, resource.ID(object.Path()))
	}
	resolved.ID = cmp.Or(resolved.ID, resource.ID(r.Name))
	if !r.PendingDeletion && slices.ContainsFunc(l.list, func(other *resolvedResource) bool { return other.urn == resolved.urn && !other.PendingDeletion }) {
		return errors.New("an earlier resource has the same URN")
	}
	l.list = append(l.list, resolved)
	return nil
}

func (l *resourceList) getDefaultProvider(pkg tokens.Package) *resolvedResource {
	urn := BuildURN(string(providers.MakeProviderType(pkg)), "default")
	if index := slices.IndexFunc(l.list, func(r *resolvedResource) bool { return r.urn == urn }); index >= 0 {
		return l.list[index]
	}
	l.list = append(l.list, &resolvedResource{Name: "default", ID: "default", urn: urn})
	return l.list[len(l.list)-1]
}

func (l resourceList) buildSnapshot() *forecast.Snapshot {
	snapshot := &forecast.Snapshot{}
	for _, r := range l.list {
		entry := forecast.Entry{
			URN: r.urn, Custom: !r.IsComponent, ID: r.ID, Parent: r.parent, Protect: r.Protect, Taint: r.Taint, External: r.External,
			Delete: r.PendingDeletion, PendingReplacement: r.PendingReplacement, InitErrors: r.InitErrors,
			Dependencies: r.dependsOn, PropertyDependencies: r.inputSources, RetainOnDelete: r.RetainOnDelete,
			ViewOf: r.viewOf, DeletedWith: r.deletedWith, ReplaceWith: r.replaceWith, IgnoreChanges: r.IgnoreChanges, ReplaceOnChanges: r.ReplaceOnChanges,
			Inputs: forecast.DecodedProperties(r.inputs), Outputs: forecast.DecodedProperties(r.outputs),
			HasEncryptedSecrets: r.HasEncryptedSecrets, HasReplacementTrigger: r.HasReplacementTrigger,
		}
		if r.provider != nil {
			entry.Provider = string(r.provider.urn) + resource.URNNameDelimiter + string(r.provider.ID)
		}
		if r.HasEncryptedSecrets {
			snapshot.DecryptionError = fmt.Errorf("the secrets of %q are encrypted", r.Name)
		}
		snapshot.Entries = append(snapshot.Entries, entry)
	}
	return snapshot
}

func (r *resolvedResource) getPlannedOutputs() forecast.Properties {
	if r.Outputs == "" {
		return nil
	}
	return forecast.DecodedProperties(r.outputs)
}

func (r *resolvedResource) buildDeclaration(before resourceList) forecast.Declaration {
	declaration := forecast.Declaration{
		URN: r.urn, Parent: r.parent, Protect: r.Protect, IgnoreChanges: r.IgnoreChanges,
		DeleteBeforeReplace: r.DeleteBeforeReplace, Inputs: forecast.DecodedProperties(r.inputs),
	}
	if r.provider != nil {
		declaration.Provider = r.provider.urn
	}
	for _, alias := range r.Aliases {
		if stored := before.findByName(alias); stored != nil {
			declaration.Aliases = append(declaration.Aliases, stored.urn)
		}
	}
	return declaration
}
