package catalog

import (
	"cmp"
	"regexp"
	"strings"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/kube"
)

// terraformPackages are the Terraform providers whose Pulumi package has another name.
var terraformPackages = map[string]string{"google": "gcp", "google-beta": "gcp", "azurerm": "azure"}

// azureModuleVersion is the optional end of a module such as storage/v20230101.
var azureModuleVersion = regexp.MustCompile(`/v\d{8}\w*$`)

// entryCache maps each token that was looked up to its *Entry.
var entryCache sync.Map

// Lookup returns the entry of a type under any of its spellings. It is empty, never nil, for a type in no table.
func Lookup(typ tokens.Type) *Entry {
	entry, isCached := entryCache.Load(typ)
	if !isCached {
		entry, _ = entryCache.LoadOrStore(typ, findEntry(typ))
	}
	return entry.(*Entry)
}

// GetKubernetesType returns the canonical type of a kind, which has no API version.
func GetKubernetesType(group, kind string) tokens.Type {
	return tokens.Type("kubernetes:" + cmp.Or(group, "core") + ":" + kind)
}

func findEntry(typ tokens.Type) *Entry {
	packageName, rest, _ := strings.Cut(string(typ), ":")
	module, name, _ := strings.Cut(rest, ":")
	switch {
	case kube.IsKubernetesType(typ):
		module, _, _ = strings.Cut(module, "/")
		packageName = "kubernetes"
	case module == viewModule:
		return findViewEntry(name)
	case packageName == "azure-native" || strings.HasPrefix(packageName, "azure-native_"):
		// Version 3 has a package for each API version, such as azure-native_storage_v20240101.
		packageName, module = "azure-native", azureModuleVersion.ReplaceAllString(module, "")
	}
	packageName = cmp.Or(terraformPackages[packageName], packageName)
	canonical := tokens.Type(packageName + ":" + module + ":" + name)
	p := GetPackage(packageName)
	if p == nil {
		return &Entry{Type: canonical}
	}
	var properties map[string]string
	if native := p.terraform[strings.ToLower(name)]; native != "" && strings.HasPrefix(module, "index/") {
		canonical, properties = native, p.spellings[native].Properties
	}
	canonical = cmp.Or(p.aliases[canonical], canonical)
	entry := *cmp.Or(p.entries[canonical], p.entries[tokens.Type(packageName+":"+module+":*")], &Entry{})
	entry.Type, entry.properties = canonical, properties
	return &entry
}

// viewModule is in the token of a resource inside a Terraform module, as in vpc:tf:aws_db_instance.
const viewModule = "tf"

// findViewEntry returns the entry of a Terraform type whose properties have Terraform's own names.
func findViewEntry(terraformName string) *Entry {
	providerName, _, _ := strings.Cut(terraformName, "_")
	entry := findEntry(tokens.Type(providerName + ":index/:" + getTerraformKey(terraformName)))
	entry.hasSnakeCase = true
	return entry
}

var wordBoundary = regexp.MustCompile(`_[a-z0-9]`)

// getTerraformKey returns s3bucket for aws_s3_bucket, whose token is aws:index/s3Bucket:S3Bucket.
func getTerraformKey(terraformName string) string {
	_, name, _ := strings.Cut(terraformName, "_")
	return strings.ReplaceAll(name, "_", "")
}

// Normalize gives the inputs or outputs of a resource the property names of its canonical type.
func (e *Entry) Normalize(values property.Map) property.Map {
	if len(e.properties) == 0 && !e.hasSnakeCase {
		return values
	}
	return e.normalizeValue(property.New(values)).AsMap()
}

// NormalizeName is [Entry.Normalize] for the name of a property.
func (e *Entry) NormalizeName(name string) string {
	return cmp.Or(e.properties[name], e.properties[name+"[0]"], name)
}

func (e *Entry) normalizeValue(value property.Value) property.Value {
	switch {
	case value.IsMap():
		members := make(map[string]property.Value, value.AsMap().Len())
		for key, member := range value.AsMap().All() {
			if e.hasSnakeCase {
				key = wordBoundary.ReplaceAllStringFunc(key, func(boundary string) string { return strings.ToUpper(boundary[1:]) })
			}
			if e.properties[key+"[0]"] != "" && member.IsArray() {
				if member.AsArray().Len() == 0 {
					continue
				}
				first := member.AsArray().Get(0)
				member = first.WithSecret(first.IsSecret() || member.IsSecret())
			}
			members[e.NormalizeName(key)] = e.normalizeValue(member)
		}
		return property.WithGoValue(value, members)
	case value.IsArray():
		elements := value.AsArray().AsSlice()
		for i, element := range elements {
			elements[i] = e.normalizeValue(element)
		}
		return property.WithGoValue(value, property.NewArray(elements))
	}
	return value
}
