package expression_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/internal/expression"
)

// repeatFormat formats each index below count, and concatenates the results.
func repeatFormat(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

// bindRepeatedly binds x to initial, then 20 times to step, and evaluates body.
func bindRepeatedly(initial, step, body string) string {
	const count = 20
	return "cel.bind(x, dyn(" + initial + "), " + strings.Repeat("cel.bind(x, dyn("+step+"), ", count) + body + strings.Repeat(")", count+1)
}

func buildLargeVariables() expression.Variables {
	aliases := "a0: &a0 [x, x]\n"
	for i := range 40 {
		aliases += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	members, elements := map[string]property.Value{}, make([]property.Value, 20_000)
	for i := range elements {
		elements[i] = property.New(fmt.Sprint("key", i))
		members[elements[i].AsString()] = property.New(true)
	}
	inputs := property.New(map[string]property.Value{
		"text":     property.New(strings.Repeat("a", 90_000)),
		"roles":    property.New(repeatFormat("- rolearn: arn:aws:iam::123456789012:role/teams/developer-%d\n  username: developer\n  groups: [system:masters, viewers]\n", 750)),
		"aliases":  property.New(aliases),
		"merges":   property.New(repeatFormat("{k%d: 1, <<: ", 5000) + "{}" + strings.Repeat("}", 5000)),
		"manyKeys": property.New(repeatFormat("k%d: 1\n", 100_000)),
		"members":  property.New(members),
		"elements": property.New(elements),
	})
	return expression.Variables{"new": func() property.Value { return inputs }}
}

func TestExpensiveExpressionsExceedTheCostLimit(t *testing.T) {
	variables := buildLargeVariables()
	loop := func(body string) string { return "lists.range(50000).all(i, " + body + ")" }
	shareElements := func(body string) string { return bindRepeatedly("[1]", "[x, x, x, x]", body) }
	for name, source := range map[string]string{
		"parseYAML in a loop":     loop("parseYAML(new.roles) != null"),
		"YAML aliases":            "parseYAML(new.aliases)",
		"YAML cycle":              "parseYAML('&a [*a]')",
		"YAML merge keys":         "parseYAML(new.merges)",
		"YAML duplicate keys":     "parseYAML('{' + new.text.substring(80000).replace('a', 'a,') + '}')",
		"YAML keys":               "parseYAML(new.manyKeys)",
		"replace":                 "new.text.replace('', new.text)",
		"replace with a limit":    "new.text.replace('a', new.text, 80000)",
		"absorbed by ||":          "new.text.replace('', new.text) == '' || true",
		"join separator":          "new.elements.join(new.text)",
		"join elements":           "new.elements.map(e, new.text).join()",
		"format":                  "'%s'.format([new.elements.map(e, new.text)])",
		"split":                   loop("new.text.split('') != []"),
		"indexOf":                 "new.text.indexOf(new.text.substring(45000) + 'b')",
		"lastIndexOf":             "new.text.lastIndexOf(new.text.substring(45000) + 'b')",
		"size":                    loop("size(new.text) > 0"),
		"quote":                   "strings.quote(new.text.replace('a', new.text, 500))",
		"string doubling":         bindRepeatedly("new.text", "x + x", "x"),
		"bytes doubling":          bindRepeatedly("bytes(new.text)", "x + x", "x"),
		"list doubling":           bindRepeatedly("[1]", "x + x + x + x", "0 in x"),
		"range":                   "lists.range(1000000000)",
		"distinct":                "new.elements.distinct()",
		"sort":                    loop("new.elements.sort() != []"),
		"reverse":                 loop("new.elements.reverse() != []"),
		"sets":                    "sets.equivalent(new.elements, new.elements)",
		"hasAll":                  "new.elements.hasAll(new.elements)",
		"membership":              loop("!('absent' in new.elements)"),
		"constant loop body":      loop("new.elements.filter(e, false) == []"),
		"transformMap":            "new.members.transformMap(key, value, value)",
		"map iterator":            loop("new.members.exists(key, true)"),
		"regex replacement":       "regex.replace(new.text, '', new.text)",
		"regex groups":            `regex.replace(new.text, '(.*)', new.text.replace('a', '\\1'))`,
		"regex rescanning":        "regex.extractAll(new.text, '^a|a*b|a')",
		"regex repetition":        "new.text.matches('a{1000}b{1000}')",
		"regex length":            "''.matches(new.text)",
		"shared equality":         shareElements("x == x"),
		"shared optional":         shareElements("optional.of(x) != optional.of(x)"),
		"shared membership":       shareElements("x in [x]"),
		"shared flatten":          shareElements("x.flatten(30)"),
		"shared distinct":         shareElements("x.distinct()"),
		"shared format":           shareElements("'%s'.format([x])"),
		"shared result":           shareElements("x"),
		"shared list error":       shareElements("[?x]"),
		"shared map error":        shareElements("{?'key': x}"),
		"shared protobuf message": shareElements("google.protobuf.ListValue{values: x}"),
		"shared map":              bindRepeatedly("1", "{'a': x, 'b': x, 'c': x, 'd': x}", "x == x"),
	} {
		t.Run(name, func(t *testing.T) {
			// The clock of a bubble does not advance, so the time limit cannot apply first on a slow machine.
			synctest.Test(t, func(t *testing.T) {
				_, err := expression.New(source).Evaluate(variables)
				require.EqualError(t, err, "it exceeds the cost limit of 1000000")
			})
		})
	}
}

func TestTheLimitAppliesBeforeTheAllocation(t *testing.T) {
	variables, replace := buildLargeVariables(), expression.New("new.text.replace('', new.text)")
	require.NoError(t, replace.Compile())
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := replace.Evaluate(variables)
	runtime.ReadMemStats(&after)
	require.Error(t, err)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(1<<20))
}

func TestALoopExceedsTheTimeLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, err := expression.New("[1, 2, 3].all(i, new)").Test(expression.Variables{"new": func() property.Value {
			time.Sleep(time.Minute)
			return property.New(true)
		}})
		require.EqualError(t, err, "it exceeds the time limit of 10s")
	})
}

func TestLargeInputsEvaluate(t *testing.T) {
	variables := buildLargeVariables()
	for _, source := range []string{
		"lists.range(25).all(i, size(parseYAML(new.roles)) == 750)",
		"parseYAML(new.roles) == parseYAML(new.roles)",
		"'%s'.format([parseYAML(new.roles)]).contains('developer-749')",
		`cel.bind(arns, parseYAML(new.roles).map(role, regex.replace(role.rolearn.lowerAscii(), ':role/.*/', ':role/')),
			sets.contains(arns, arns) && arns.all(arn, arn in arns) && size(arns.distinct().sort()) == 750)`,
		`size(regex.extractAll(new.roles, 'developer-\\d{1,3}')) == 750`,
		`!regex.replace(new.roles, '\\s+', '').contains(' ')`,
		"new.roles.split('\\n').join('\\n') == new.roles",
		"size(new.text.replace('a', new.text, 1)) == 179999",
		"new.elements.all(key, key in new.members)",
		"new.elements.all(i, key, new.elements[i] == key)",
		"new.elements.map(key, key).sort()[0] == 'key0'",
		"size(new.elements.slice(0, 2000).transformMap(i, key, key)) == 2000",
		"size([parseYAML('{~: a, 1: b, .nan: c, 2020-01-01: d}')].flatten()) == 1",
		"parseYAML('{a: &a {b: 1}, c: {<<: *a}}').c.b == 1 && parseYAML('') == null",
	} {
		synctest.Test(t, func(t *testing.T) {
			truth, err := expression.New(source).Test(variables)
			require.NoError(t, err, source)
			assert.Equal(t, expression.True, truth, source)
		})
	}
}

func TestMeasuringAValueDoesNotReadIt(t *testing.T) {
	variables := parseVariables(t, "{rows: [{id: !unknown , tags: !secret {a: b}}]}")
	value, err := expression.New("size([new.rows].flatten()) == 1").Evaluate(variables)
	require.NoError(t, err)
	assert.Equal(t, property.New(true), value)

	value, err = expression.New("[new.rows].flatten()[0].tags.a").Evaluate(variables)
	require.NoError(t, err)
	assert.Equal(t, property.New("b").WithSecret(true), value)
}
