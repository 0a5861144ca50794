package findings

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/format"
	"github.com/holdfast-policy/holdfast/internal/sliceutil"
	"github.com/holdfast-policy/holdfast/kube"
)

// Rename is one edit that gives a resource, and all under it, other URNs: a new name, type or parent.
type Rename struct {
	Old *forecast.Stored
	New *forecast.Change
}

// FindRootRename returns the outermost edit whose alias the resource would inherit.
func FindRootRename(old *forecast.Stored, declared *forecast.Change) Rename {
	for old.Parent != nil && declared.Parent != nil && old.Parent.Successor == nil && declared.Parent.Old == nil &&
		(old.Parent.Type == declared.Parent.Type || old.Parent.Name() == declared.Parent.Name()) && old.Type == declared.Type &&
		old.Name() == getInheritedName(declared, old.Parent.Name()) {
		old, declared = old.Parent, declared.Parent
	}
	return Rename{old, declared}
}

// getInheritedName is the name in the alias that the engine gives the child of a parent whose name was parentName.
func getInheritedName(child *forecast.Change, parentName string) string {
	if suffix, hasPrefix := strings.CutPrefix(child.Name(), child.Parent.Name()); hasPrefix {
		return parentName + suffix
	}
	return child.Name()
}

// renameText is what all findings that follow from a rename share.
type renameText struct {
	subject           forecast.Subject
	contents, summary string
}

// AddRename makes a finding part of the rename that it follows from, whose fix replaces its own.
func (b *Builder) AddRename(finding Finding, rename Rename) Finding {
	if rename.Old == nil || b.stack.IsApplied() {
		return finding
	}
	text, isCached := b.renames[rename]
	if !isCached {
		text = describeRename(rename)
		b.renames[rename] = text
	}
	edit, _ := rename.formatEdit()
	finding.Rename, finding.Approves, finding.Cause = &text.subject, text.summary, ""
	finding.Headline = fmt.Sprintf("%s %s and has no alias, so Pulumi %s create it as new and delete the old one",
		format.Resource(rename.New.URN), edit, cmp.Or(format.TextIf(finding.Certainty == Might, "might"), "will"))
	finding.Details = append([]string{text.contents}, finding.Details...)
	finding.Fix = []string{rename.FormatFix()}
	return finding
}

// FormatFix returns the sentence with the alias, which serves every stack of the program.
func (r Rename) FormatFix() string {
	_, alias := r.formatEdit()
	return fmt.Sprintf("give %s the resource option aliases: [{%s}]", format.Resource(r.New.URN), alias) +
		format.TextIf(r.New.Parent != nil && kube.IsManifestComponent(r.New.Parent.Type), ", through a transform on its parent") + "." + r.formatParentHint()
}

func describeRename(rename Rename) renameText {
	var descendants []*forecast.Stored
	for queue := rename.Old.Children(); len(queue) > 0; queue = slices.Concat(queue[1:], queue[0].Children()) {
		if queue[0].IsManaged() && !queue[0].Retained() {
			descendants = append(descendants, queue[0])
		}
	}
	urns := sliceutil.Map(descendants, (*forecast.Stored).GetURN)
	text := renameText{
		subject: rename.Old.Subject(forecast.Delete).WithScope(append(urns, rename.New.URN)...),
		summary: "delete " + format.Label(rename.Old),
	}
	if len(descendants) > 0 {
		count := format.Count(len(descendants), "resource")
		guarded := sliceutil.Map(sliceutil.Filter(descendants, (*forecast.Stored).IsGuarded), format.Label)
		text.summary += " and the " + count + " under it"
		text.contents = "That covers the " + count + " under it" + format.TextIf(len(guarded) > 0, ", including "+format.List(slices.Sorted(slices.Values(guarded)))) + "."
	}
	return text
}

func (r Rename) hasNewParent() bool {
	return r.Old.Parent != nil && r.New.Parent != nil && r.Old.Parent != r.New.Parent.Old && r.Old.URN.QualifiedType() != r.New.URN.QualifiedType()
}

// formatEdit returns what has changed, and the fields of an alias that names no stack.
func (r Rename) formatEdit() (edit, alias string) {
	var edits, fields []string
	if r.Old.Name() != r.New.Name() {
		edits, fields = append(edits, "was named "+strconv.Quote(r.Old.Name())), append(fields, "name: "+strconv.Quote(r.Old.Name()))
	}
	if r.Old.Type != r.New.Type {
		edits, fields = append(edits, "had the type "+strconv.Quote(string(r.Old.Type))), append(fields, "type: "+strconv.Quote(string(r.Old.Type)))
	}
	switch parent := r.Old.Parent; {
	case !r.hasNewParent():
	case parent.URN.QualifiedType() == resource.RootStackType:
		edits, fields = append(edits, "had no parent"), append(fields, "noParent: true")
	default:
		edits = append(edits, "was under "+format.Resource(parent.URN))
		fields = append(fields, "parent: "+strconv.Quote(strings.Replace(string(parent.URN), string(parent.URN.Stack())+resource.URNNameDelimiter, "${pulumi.stack}::", 1)))
	}
	return strings.Join(edits, ", "), strings.Join(fields, ", ")
}

// formatParentHint covers the languages that spell the parent of an alias in another way than YAML.
func (r Rename) formatParentHint() string {
	switch {
	case !r.hasNewParent():
		return ""
	case r.Old.Parent.URN.QualifiedType() == resource.RootStackType:
		return " TypeScript spells that parent: pulumi.rootStackResource, and Python parent=None."
	}
	return " Outside YAML, put the result of getStack() in place of ${pulumi.stack}."
}
