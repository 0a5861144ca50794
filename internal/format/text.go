// Package format words the parts of a message. It shows no secret, and quotes what a user has named.
package format

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/providers"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/internal/sliceutil"
)

// MaxListLength is how many items a message names before it counts the rest.
const MaxListLength = 8

// TextIf returns the text if the condition holds, and otherwise "".
func TextIf(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// List returns "a, b and c".
func List(items []string) string { return ListUpTo(MaxListLength, items) }

// ListUpTo counts the items past the limit.
func ListUpTo(limit int, items []string) string {
	if len(items) > limit {
		items = append(items[:limit:limit], fmt.Sprintf("%d more", len(items)-limit))
	}
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

// Count returns "1 resource" or "2 resources".
func Count(count int, noun string) string {
	return fmt.Sprintf("%d %s%s", count, noun, TextIf(count != 1, "s"))
}

// Histogram returns "3 ConfigMap and 1 Secret", the most frequent label first.
func Histogram(labels []string) string {
	counts := map[string]int{}
	for _, label := range labels {
		counts[label]++
	}
	sorted := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
	return List(sliceutil.Map(sorted, func(label string) string { return fmt.Sprintf("%d %s", counts[label], label) }))
}

// Kind returns the last segment of a type token: ConfigMap, Bucket.
func Kind(typ tokens.Type) string {
	if providers.IsProviderType(typ) {
		return "provider"
	}
	return string(typ[strings.LastIndex(string(typ), ":")+1:])
}

// URNKind is [Kind] for the type of a URN.
func URNKind(urn resource.URN) string { return Kind(urn.Type()) }

// Resource returns `ConfigMap "settings"`. Quoting keeps a name from being read as part of the message.
func Resource(urn resource.URN) string {
	return URNKind(urn) + " " + strconv.Quote(urn.Name())
}

// Resources sorts, so that a message does not depend on the order of registration.
func Resources(urns []resource.URN) string {
	return List(slices.Sorted(slices.Values(sliceutil.Map(urns, Resource))))
}

// Array returns an array literal that is valid in any of Pulumi's languages.
func Array(items ...string) string {
	return "[" + strings.Join(sliceutil.Map(items, strconv.Quote), ", ") + "]"
}
