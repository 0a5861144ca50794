package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agext/levenshtein"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/holdfast-policy/holdfast/internal/catalog"
	"github.com/holdfast-policy/holdfast/internal/config"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/terminal"
)

func checkExpressionTypes(settings config.Settings) error {
	var errs []error
	for _, rule := range settings.ListCustomRules() {
		if err := rule.GetCustomSpec().Deny.CheckTypes(); err != nil {
			errs = append(errs, fmt.Errorf("custom-rules: %s: deny, %w", rule.Name, err))
		}
	}
	return errors.Join(errs...)
}

// formatTypeWarnings cannot refuse a type, because Holdfast knows only those of the catalog and of Kubernetes itself.
func formatTypeWarnings(settings config.Settings) string {
	var warnings strings.Builder
	for _, rule := range settings.ListCustomRules() {
		for _, pattern := range rule.GetCustomSpec().Types {
			if suggestion := suggestType(string(pattern)); suggestion != "" {
				fmt.Fprintln(&warnings, terminal.EscapeLine(fmt.Sprintf("Warning: %s: %q matches no type that Holdfast knows (did you mean %q?).", rule.Name, pattern, suggestion)))
			}
		}
	}
	return warnings.String()
}

// suggestType returns "" unless the pattern's last part is nearly a known kind, or the pattern is only a kind.
func suggestType(pattern string) string {
	kind := pattern[strings.LastIndexAny(pattern, ":*")+1:]
	prefix := strings.TrimSuffix(pattern, kind)
	if kind == "" || strings.Contains(kind, "?") {
		return ""
	}
	packageName, _, _ := strings.Cut(prefix, ":")
	kinds := listKnownKinds(packageName)
	if prefix == "" {
		prefix = "*:"
	} else if slices.ContainsFunc(kinds, func(known string) bool {
		return known == kind || !strings.HasSuffix(prefix, ":") && strings.HasSuffix(known, kind)
	}) {
		return ""
	}
	for _, maxDistance := range []int{0, 1} {
		for _, known := range kinds {
			if levenshtein.Distance(strings.ToLower(kind), strings.ToLower(known), nil) <= maxDistance && len(kind) > 4*maxDistance {
				return prefix + known
			}
		}
	}
	return ""
}

// listKnownKinds returns those of all packages if packageName is empty or a glob.
func listKnownKinds(packageName string) (kinds []string) {
	for _, name := range catalog.ListPackageNames() {
		if name != packageName && packageName != "" && !strings.ContainsAny(packageName, "*?") {
			continue
		}
		for _, entry := range catalog.GetPackage(name).ListEntries() {
			kinds = append(kinds, format.Kind(entry.Type))
			for _, alias := range catalog.GetPackage(name).GetSpelling(entry.Type).Aliases {
				kinds = append(kinds, format.Kind(alias))
			}
		}
		if name == "kubernetes" {
			for known := range scheme.Scheme.AllKnownTypes() {
				kinds = append(kinds, known.Kind)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(kinds)))
}
