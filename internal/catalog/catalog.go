// Package catalog holds the data tables of what each resource type can lose. The selection and the wording of their
// rows are model-labelled.
package catalog

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"go.yaml.in/yaml/v4"

	"github.com/holdfast-policy/holdfast/internal/expression"
)

//go:embed tables
var tableFiles embed.FS

// Entry is all that the tables say about one type.
type Entry struct {
	// Type is canonical.
	Type       tokens.Type
	RetainedIf *expression.Expression
	Stateful   []*Stateful
	Updates    []*Update
	// Owns and Joins are the rows in which the type is the owner, and a member.
	Owns, Joins []*Overwrite
	Adoption    *Adoption

	probes       map[string]*Probe
	properties   map[string]string
	hasSnakeCase bool
}

// IsEmpty reports whether no table has the type.
func (e *Entry) IsEmpty() bool {
	return len(e.Stateful)+len(e.Updates)+len(e.Owns)+len(e.Joins) == 0 && e.Adoption == nil
}

// Package is the tables of one provider package.
type Package struct {
	// Files are by name, without the extension.
	Files map[string]*File

	entries    map[tokens.Type]*Entry
	aliases    map[tokens.Type]tokens.Type
	terraform  map[string]tokens.Type
	spellings  map[tokens.Type]Spelling
	retainedIf *expression.Expression
	probes     map[string]*Probe
	account    *Account
}

// packages are parsed on first use, so that a run pays only for the providers that it has.
var packages = func() map[string]func() *Package {
	directories, _ := tableFiles.ReadDir("tables") // It is embedded.
	loaders := map[string]func() *Package{}
	for _, directory := range directories {
		loaders[directory.Name()] = sync.OnceValue(func() *Package { return loadPackage(directory.Name()) })
	}
	return loaders
}()

// ListPackageNames returns the provider packages that have tables.
func ListPackageNames() []string { return slices.Sorted(maps.Keys(packages)) }

// GetPackage returns nil for a package that has no tables.
func GetPackage(name string) *Package {
	if load := packages[name]; load != nil {
		return load()
	}
	return nil
}

// ListEntries returns the package's types in order.
func (p *Package) ListEntries() []*Entry {
	return slices.SortedFunc(maps.Values(p.entries), func(a, b *Entry) int { return strings.Compare(string(a.Type), string(b.Type)) })
}

// GetSpelling returns the other tokens of a canonical type.
func (p *Package) GetSpelling(typ tokens.Type) Spelling { return p.spellings[typ] }

// loadPackage panics on an invalid file, because a test has read each.
func loadPackage(name string) *Package {
	p := &Package{
		Files: map[string]*File{}, entries: map[tokens.Type]*Entry{}, aliases: map[tokens.Type]tokens.Type{},
		terraform: map[string]tokens.Type{}, spellings: map[tokens.Type]Spelling{}, probes: map[string]*Probe{},
	}
	paths, _ := fs.Glob(tableFiles, "tables/"+name+"/*.yaml") // The pattern is well formed.
	for _, filePath := range paths {
		text, _ := tableFiles.ReadFile(filePath) // It is embedded.
		file := &File{}
		if err := yaml.Load(text, file, yaml.WithKnownFields()); err != nil {
			panic(fmt.Errorf("%s: %w", filePath, err))
		}
		p.Files[strings.TrimSuffix(path.Base(filePath), ".yaml")] = file
		p.addFile(file)
	}
	for _, entry := range p.entries {
		entry.RetainedIf, entry.probes = p.retainedIf, p.probes
	}
	return p
}

func (p *Package) addFile(file *File) {
	if file.RetainedIf != nil {
		p.retainedIf = file.RetainedIf
	}
	maps.Copy(p.probes, file.Probes)
	if file.Account != nil {
		p.account, file.Account.probes = file.Account, p.probes
	}
	for typ, spelling := range file.Spellings {
		p.spellings[typ] = spelling
		for _, alias := range spelling.Aliases {
			p.aliases[alias] = typ
		}
		for _, name := range spelling.Terraform {
			p.terraform[getTerraformKey(name)] = typ
		}
	}
	for _, row := range file.Stateful {
		p.updateEntries(row.Types, func(e *Entry) { e.Stateful = append(e.Stateful, row) })
	}
	for _, row := range file.Updates {
		p.updateEntries(row.Types, func(e *Entry) { e.Updates = append(e.Updates, row) })
	}
	for _, row := range file.Overwrites {
		p.updateEntries(row.Owner.Types, func(e *Entry) { e.Owns = append(e.Owns, row) })
		p.updateEntries(row.Member.Types, func(e *Entry) { e.Joins = append(e.Joins, row) })
	}
	for _, row := range file.Adoptions {
		p.updateEntries(row.Types, func(e *Entry) { e.Adoption = row })
	}
}

func (p *Package) updateEntries(types []tokens.Type, update func(*Entry)) {
	for _, typ := range types {
		if p.entries[typ] == nil {
			p.entries[typ] = &Entry{Type: typ}
		}
		update(p.entries[typ])
	}
}
