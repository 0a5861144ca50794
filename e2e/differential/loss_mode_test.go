package differential

import (
	"slices"
	"strings"
)

const (
	replaceFlag       = "--replace"
	targetReplaceFlag = "--target-replace"
)

// A resumption is a failed update of the same program that precedes the update.
type resumption string

const (
	resumedWithPack resumption = "resumed after a failure"
	// resumedWithoutPack can leave the pending deletion of a guarded resource.
	resumedWithoutPack resumption = "resumed after a failure without the pack"
)

// An updateMode is one way of running `pulumi up`.
type updateMode struct {
	runMode

	hasPreview, isInline, runsProgram, ignoresProtect bool
	// isWrapped makes the guarded twin run `holdfast pulumi`.
	isWrapped bool
	// replaceFlag, if set, is passed with each of replacedURNs.
	replaceFlag  string
	replacedURNs []string
	resumption   resumption
}

// exclusiveModes are not combined with each other.
var exclusiveModes = []updateMode{
	{},
	{selection: selections[0]},
	{resumption: resumedWithPack},
	{selection: selections[1]},
	{replaceFlag: replaceFlag},
	{selection: selections[2]},
	{resumption: resumedWithoutPack},
	{selection: selections[3]},
	{replaceFlag: targetReplaceFlag},
}

// getUpdateMode cycles through each dimension, so that any len(exclusiveModes) consecutive indexes cover all values.
// The cycle lengths, 9, 7, 4 and 5, are coprime.
func getUpdateMode(index uint64) updateMode {
	mode := getCyclic(exclusiveModes, index)
	refreshIndex := int(index % uint64(len(refreshModes)+2))
	if refreshIndex < len(refreshModes) {
		mode.refresh = refreshModes[refreshIndex]
	}
	mode.runsProgram = refreshIndex == len(refreshModes)
	mode.hasPreview, mode.isInline = index%2 == 0, index%4 < 2
	mode.isWrapped = getCyclic([]bool{true, false, false, true, false}, index)
	return mode
}

// isPartial reports whether the engine skips some resources.
func (m updateMode) isPartial() bool {
	return m.selection.flag != "" || m.replaceFlag == targetReplaceFlag
}

func (m updateMode) buildArgs(command ...string) []string {
	args := slices.Concat(command, m.buildFlags())
	for flag, isSet := range map[string]bool{
		"--skip-preview": !m.hasPreview && command[0] == "up", "--run-program": m.runsProgram, "--ignore-protect": m.ignoresProtect,
	} {
		if isSet {
			args = append(args, flag)
		}
	}
	for _, urn := range m.replacedURNs {
		args = append(args, m.replaceFlag, urn)
	}
	return args
}

// listFeatures returns the rows of the coverage table that the mode counts towards.
func (m updateMode) listFeatures() []string {
	features := []string{"--skip-preview", "language plugin", m.refresh.name, m.selection.String(), m.replaceFlag, string(m.resumption)}
	if m.hasPreview {
		features[0] = "preview, then up"
	}
	if m.isInline {
		features[1] = "inline program"
	}
	if m.isWrapped {
		features = append(features, "wrapper")
	}
	if m.runsProgram {
		features = append(features, "--run-program")
	}
	if m.ignoresProtect {
		features = append(features, "--ignore-protect")
	}
	return slices.DeleteFunc(features, func(feature string) bool { return feature == "" })
}

func (m updateMode) String() string { return strings.Join(m.listFeatures(), "; ") }
