package expression

import (
	"math"
	"regexp"
	"regexp/syntax"
	"strings"
	"unicode/utf8"

	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
	"go.yaml.in/yaml/v4"
)

// What each kind of work counts for against dataLimit.
const (
	elementBytes     = 16  // visiting or copying an element of a list or map
	iterationBytes   = 32  // iterating over one
	newElementBytes  = 64  // allocating one
	yamlNodeBytes    = 128 // parsing or decoding a YAML node
	instructionBytes = 256 // compiling an instruction of a regular expression
	// Comparing strings allocates nothing, and is this much faster than processing them.
	comparisonSpeedup = 64
	// maxPatternSize bounds a regular expression's length and its instruction count.
	maxPatternSize = 10_000
)

// estimator returns the bytes that a call will read or allocate. The receiver is args[0], and types are not yet checked.
type estimator func(m *meter, args []ref.Val) float64

// selectEstimator returns nil for a function that takes constant time.
func selectEstimator(function string) estimator {
	switch function {
	case operators.LogicalNot, operators.NotStrictlyFalse, operators.Negate, operators.Subtract, operators.Multiply,
		operators.Divide, operators.Modulo, "type", "dyn", "first", "last", "hasValue", "value", "or", "orValue",
		"optional.none", "optional.of", "optional.ofNonZeroValue":
		return nil
	case "size":
		return func(_ *meter, args []ref.Val) float64 { return float64(len(getText(args[0]))) }
	case operators.Add, "slice", "reverse", "optional.unwrap", "unwrapOpt":
		return estimateShallowCopy
	case operators.Equals, operators.NotEquals, operators.Less, operators.LessEquals, operators.Greater,
		operators.GreaterEquals, "startsWith", "endsWith":
		return estimateComparison
	case operators.In:
		return estimateMembership
	case "sets.contains", "sets.equivalent", "sets.intersects", "hasAll", "hasAny", "hasExactly", "hasOnly", "distinct":
		return func(m *meter, args []ref.Val) float64 {
			return m.measure(args[0]).estimateComparison() * max(1, countElements(args[len(args)-1]))
		}
	case "sort", "@sortByAssociatedKeys":
		return func(m *meter, args []ref.Val) float64 {
			return 4 * m.measure(args[len(args)-1]).estimateComparison() * math.Log2(2+countElements(args[0]))
		}
	case "lists.range":
		return func(_ *meter, args []ref.Val) float64 {
			count, _ := args[0].(types.Int)
			return newElementBytes * max(0, float64(count))
		}
	case "cel.@mapInsert":
		// CEL's check of the argument types copies the accumulator's keys.
		return func(m *meter, args []ref.Val) float64 {
			return estimateDeepCopy(m, args[1:2]) + 4*countElements(args[0])
		}
	case "indexOf", "lastIndexOf":
		return func(m *meter, args []ref.Val) float64 {
			return estimateDeepCopy(m, args) + float64(len(getText(args[0])))*float64(len(getText(args[1])))/8
		}
	case "replace":
		return func(m *meter, args []ref.Val) float64 {
			return estimateDeepCopy(m, args) + countOccurrences(args, 3)*float64(len(getText(args[2])))
		}
	case "split":
		return func(m *meter, args []ref.Val) float64 {
			return estimateDeepCopy(m, args) + countOccurrences(args, 2)*elementBytes
		}
	case "join":
		return func(m *meter, args []ref.Val) float64 {
			return estimateDeepCopy(m, args) + countElements(args[0])*float64(len(getText(args[len(args)-1])))
		}
	case "format":
		return estimateFormat
	case "matches", "regex.extract":
		return estimateSearch
	case "regex.extractAll", "regex.replace":
		return estimateRepeatedSearch
	case "parseYAML":
		return estimateYAMLParse
	}
	return estimateDeepCopy
}

func getText(value ref.Val) string {
	text, _ := value.(types.String)
	return string(text)
}

func countBytes(value ref.Val) float64 {
	data, _ := value.(types.Bytes)
	return float64(len(data) + len(getText(value)))
}

func countElements(value ref.Val) float64 {
	if _, isCollection := value.(traits.Iterable); !isCollection {
		return 0
	}
	count, _ := value.(traits.Sizer).Size().(types.Int)
	return float64(count)
}

// countOccurrences counts args[1] in args[0], up to the optional maximum in args[limitIndex].
func countOccurrences(args []ref.Val, limitIndex int) float64 {
	count := strings.Count(getText(args[0]), getText(args[1]))
	if limitIndex < len(args) {
		if limit, isInt := args[limitIndex].(types.Int); isInt && limit >= 0 {
			return min(float64(count), float64(limit))
		}
	}
	return float64(count)
}

// treeSize counts a shared element once for each reference to it, as a traversal would visit it.
type treeSize struct{ nodeCount, byteCount, depth float64 }

func (s treeSize) estimateComparison() float64 {
	return s.nodeCount*elementBytes + s.byteCount/comparisonSpeedup
}

// measure stops when visiting the nodes would exceed dataLimit. It does not count as a read of an unknown or a secret.
func (m *meter) measure(values ...ref.Val) treeSize {
	saved := *m.adapter
	var size treeSize
	for _, value := range values {
		size.add(value, 1, (dataLimit-m.usedBytes)/elementBytes)
	}
	*m.adapter = saved
	return size
}

func (s *treeSize) add(value ref.Val, depth, maxNodeCount float64) {
	*s = treeSize{s.nodeCount + 1, s.byteCount + countBytes(value), max(s.depth, depth)}
	switch value := value.(type) {
	case *types.Optional:
		if value.HasValue() {
			s.add(value.GetValue(), depth, maxNodeCount)
		}
	case traits.Iterable:
		members, isMap := value.(traits.Mapper)
		for iterator := value.Iterator(); s.nodeCount <= maxNodeCount && iterator.HasNext() == types.True; {
			element := iterator.Next()
			s.add(element, depth+1, maxNodeCount)
			if isMap {
				s.add(members.Get(element), depth+1, maxNodeCount)
			}
		}
	}
}

func estimateShallowCopy(_ *meter, args []ref.Val) (total float64) {
	for _, arg := range args {
		// A loop appends to its accumulator in place.
		if _, isAccumulator := arg.(traits.MutableLister); !isAccumulator {
			total += countBytes(arg) + countElements(arg)*elementBytes
		}
	}
	return total
}

// estimateLoop charges for every iteration, because CEL charges nothing for a constant body.
func estimateLoop(_ *meter, args []ref.Val) float64 {
	return countElements(args[0]) * iterationBytes
}

func estimateDeepCopy(m *meter, args []ref.Val) float64 {
	size := m.measure(args...)
	return size.nodeCount*elementBytes + size.byteCount
}

// estimateFormat multiplies by the depth because each enclosing list or map copies the text again.
func estimateFormat(m *meter, args []ref.Val) float64 {
	size := m.measure(args...)
	return (size.nodeCount*newElementBytes + size.byteCount) * size.depth
}

// estimateOptionalElement covers [?value]: if value is not an optional, CEL formats it into an error.
func estimateOptionalElement(m *meter, args []ref.Val) float64 {
	if _, isOptional := args[0].(*types.Optional); isOptional {
		return 0
	}
	return estimateFormat(m, args)
}

func estimateComparison(m *meter, args []ref.Val) float64 {
	if countElements(args[0]) != countElements(args[1]) {
		return 0
	}
	return m.measure(args[1]).estimateComparison()
}

func estimateMembership(m *meter, args []ref.Val) float64 {
	if _, isList := args[1].(traits.Lister); !isList {
		return countBytes(args[0])
	}
	return m.measure(args[0]).estimateComparison() * max(1, countElements(args[1]))
}

// estimateSearch covers compiling the pattern in args[1] and one pass over the text in args[0].
func estimateSearch(_ *meter, args []ref.Val) float64 {
	return measurePattern(getText(args[1])) * (instructionBytes + countBytes(args[0]))
}

// measurePattern returns the work for each byte of text, without expanding repetitions as the compiler would.
func measurePattern(pattern string) float64 {
	size := len(pattern)
	if size <= maxPatternSize && strings.Contains(pattern, "{") {
		if parsed, err := syntax.Parse(pattern, syntax.Perl); err == nil {
			size = max(size, countInstructions(parsed))
		}
	}
	if size > maxPatternSize {
		return math.Inf(1)
	}
	// Each thread of the matcher copies the offsets of all groups.
	return float64((1 + size) * (1 + strings.Count(pattern, "(")/16))
}

func countInstructions(node *syntax.Regexp) int {
	count := 1
	if node.Op == syntax.OpLiteral {
		count = len(node.Rune)
	}
	for _, child := range node.Sub {
		count += countInstructions(child)
	}
	return count * max(1, node.Min, node.Max)
}

// estimateRepeatedSearch covers finding every match, and substituting the replacement in args[2] if there is one.
func estimateRepeatedSearch(m *meter, args []ref.Val) float64 {
	const maxShortTextLength = 256
	text, pattern := getText(args[0]), getText(args[1])
	m.charge(estimateSearch(m, args))
	matchCount := float64(len(text) + 1)
	if len(text) > maxShortTextLength {
		matchCount = m.countMatches(text, pattern)
	}
	var replacement string
	if len(args) > 2 {
		replacement = getText(args[2])
	}
	groupBytes := float64(strings.Count(replacement, `\`)) * float64(len(text))
	return matchCount*float64(newElementBytes+len(replacement)) + groupBytes
}

// countMatches charges for the text that is read more than once. A search can read to the end of the text before it
// returns a short match, as a*b|a does, so finding all matches can take quadratic time.
func (m *meter) countMatches(text, pattern string) (count float64) {
	// Each search starts one rune early, so that ^ and \b have their context.
	compiled, err := regexp.Compile(`(?s:.)(?:` + pattern + `)`)
	if err != nil {
		return float64(len(text) + 1)
	}
	bytesPerRead := measurePattern(pattern)
	for reader := new(strings.Reader); text != ""; count++ {
		reader.Reset(text)
		match := compiled.FindReaderIndex(reader)
		if match == nil {
			break
		}
		m.charge(bytesPerRead * float64(len(text)-reader.Len()-match[1]))
		_, firstWidth := utf8.DecodeRuneInString(text)
		_, lastWidth := utf8.DecodeLastRuneInString(text[:match[1]])
		text = text[max(firstWidth, match[1]-lastWidth):]
	}
	return count + 1 // The searches skip a match at offset 0.
}

// estimateYAMLParse counts the tokens that can start a node. Decoding is charged by chargeYAMLDecode.
func estimateYAMLParse(_ *meter, args []ref.Val) float64 {
	text, nodeCount := getText(args[0]), 16 // The parser's buffers count as nodes.
	for _, token := range []string{",", "\n", "\r", "- ", "? ", "[", "{"} {
		nodeCount += strings.Count(text, token)
	}
	return 8*float64(len(text)) + yamlNodeBytes*float64(nodeCount)
}

// chargeYAMLDecode expands aliases as the decoder will. Each enclosing merge key adds 1 to copyCount.
func (m *meter) chargeYAMLDecode(node *yaml.Node, copyCount float64) {
	m.charge(copyCount * float64(yamlNodeBytes+len(node.Value)))
	if node.Kind == yaml.MappingNode {
		// The decoder compares each pair of keys, and allocates an error for each pair that is equal.
		keyCounts := map[string]float64{}
		for i := 0; i < len(node.Content); i += 2 {
			key := node.Content[i].Value
			m.charge(float64(i)/4 + keyCounts[key]*float64(4*yamlNodeBytes+len(key)))
			keyCounts[key]++
		}
	}
	if node.Alias != nil {
		m.chargeYAMLDecode(node.Alias, copyCount)
	}
	for i, child := range node.Content {
		if i%2 == 1 && node.Content[i-1].ShortTag() == "!!merge" {
			m.chargeYAMLDecode(child, copyCount+1)
		} else {
			m.chargeYAMLDecode(child, copyCount)
		}
	}
}
