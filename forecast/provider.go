package forecast

import (
	"cmp"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/providers"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/props"
)

// Provider is a provider resource, either as stored or as declared.
type Provider struct {
	*Resource

	stored            *Stored
	storedResources   []*Stored
	change            *Change
	declaredResources []*Change

	config *property.Map
	client Client
	moves  map[*Provider]Outcome
}

// Config is the provider's configuration.
func (p *Provider) Config() property.Map {
	if p.config == nil {
		p.config = new(GetConfig(p.Inputs()))
	}
	return *p.config
}

// HasUnknownConfig reports whether part of the configuration is unknown, as it can be in a preview.
func (p *Provider) HasUnknownConfig() bool { return p.Config().HasComputed() }

// IsDefault reports whether the engine created the provider, from stack configuration.
func (p *Provider) IsDefault() bool { return providers.IsDefaultProvider(p.URN) }

// DeclaredVersion is the version that the program requests, if it names one.
func (p *Provider) DeclaredVersion() (semver.Version, bool) {
	version, err := semver.ParseTolerant(props.Text(p.Config(), "version"))
	return version, err == nil
}

// FindRunningVersion returns the version of the plugin that the engine runs, which for a plugin on PATH or in the
// project need not be [Provider.DeclaredVersion]. It falls back to that.
func (p *Provider) FindRunningVersion() (semver.Version, bool) {
	if p.stack.Mode != Audit {
		if version, ok := p.getClient().FindVersion(); ok {
			return version, true
		}
	}
	return p.DeclaredVersion()
}

// Declaration is the provider's change in the program: its own, or for a stored provider its successor, or nil.
func (p *Provider) Declaration() *Change {
	if p.stored != nil {
		return p.stored.Successor
	}
	return p.change
}

// Previous is the stored provider that a declared one continues, or nil.
func (p *Provider) Previous() *Provider {
	if p.change == nil || p.change.Old == nil {
		return nil
	}
	return p.change.Old.asProvider
}

// StoredResources lists the resources of a stored provider.
func (p *Provider) StoredResources() []*Stored { return p.storedResources }

// DeclaredResources lists the resources declared so far with a declared provider.
func (p *Provider) DeclaredResources() []*Change { return p.declaredResources }

// FindEffective returns the provider that acts for a stored one in this run: its declaration if that updates it in
// place, or else the stored one itself.
func (p *Provider) FindEffective() *Provider {
	if next := p.Declaration(); next != nil && next.asProvider != nil && p.stored != nil && next.Outcome().Op != Replace {
		return next.asProvider
	}
	return p
}

// ForecastMove forecasts a resource that was stored with the provider from and is declared with this one. It is
// replaced, or else it is diffed as usual, which is reported as [Same].
func (p *Provider) ForecastMove(from *Provider) Outcome {
	if _, ok := p.moves[from]; !ok {
		if p.moves == nil {
			p.moves = map[*Provider]Outcome{}
		}
		p.moves[from] = p.decideMove(from)
	}
	return p.moves[from]
}

func (p *Provider) decideMove(from *Provider) Outcome {
	if p.stack.Options.RunProgram && p.stack.IsRefreshEnabled() {
		return Outcome{Op: Same} // See [Change.isRefreshedByProgram].
	}
	// The engine looks the old provider up by URN alone, so after an interrupted replacement it finds the new one.
	old := cmp.Or(p.stack.current[from.URN], from.stored)
	if p.change.Old == old {
		own := p.change.Outcome()
		if isAliased := old.URN != p.URN; isAliased || own.Op != Replace && own.Op != Unknown {
			return Outcome{Op: Same}
		}
		if own.Op == Unknown {
			return own
		}
	}
	switch {
	case p.isBuiltIn():
		return Outcome{Op: Same}
	case old.entry.HasEncryptedSecrets:
		return p.stack.failDecryption(&old.Resource)
	}
	diff := p.diffResource(old, p.Resource, p.Inputs(), nil)
	if diff.Op == Unknown {
		return diff
	}
	if diff.Op != Replace || diff.Doubt == StoredOption {
		return Outcome{Op: Same}
	}
	return Outcome{Op: Replace, Cause: ByProvider, Doubt: diff.Doubt, Fields: diff.Fields, Root: p.change}
}

// isBuiltIn reports the engine's own provider, of stack references and the like, which has no plugin.
func (p *Provider) isBuiltIn() bool { return providers.GetProviderPackage(p.Type) == "pulumi" }

func (p *Provider) getClient() Client {
	if p.client == nil {
		p.client = p.stack.sources.Providers.GetClient(p.BuildSpec())
	}
	return p.client
}

// BuildSpec returns what a plugin is started from.
func (p *Provider) BuildSpec() ProviderSpec {
	old := p.stored
	if old == nil {
		old = p.change.Old
	} else if next := old.Successor; next != nil && next.asProvider != nil && next.compareInputs() == identical {
		return next.asProvider.BuildSpec()
	}
	spec := ProviderSpec{URN: p.URN, ID: providers.UnknownID, Inputs: p.Inputs()}
	if old != nil && old.asProvider != nil {
		spec.ID, spec.Extensions = old.ID, old.asProvider.listExtensions()
	}
	return spec
}

func (p *Provider) listExtensions() []apitype.Extension {
	var extensions []apitype.Extension
	seen := map[apitype.ExtensionRef]bool{"": true}
	for _, stored := range p.storedResources {
		if ref := stored.entry.ExtensionRef; !seen[ref] {
			seen[ref] = true
			extensions = append(extensions, p.stack.evidence.Snapshot.Extensions[ref])
		}
	}
	return extensions
}
