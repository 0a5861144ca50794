package schemas

import (
	"bufio"
	"io"
	"path"
	"regexp"
	"strings"
	"text/scanner"
)

var (
	blockStart          = regexp.MustCompile(`^(?:export )?(?:declare )?(namespace|interface|class) (\w+)`)
	propertyDeclaration = regexp.MustCompile(`^(?:readonly )?"?([\w$-]+)"?\??: (.*)`)
)

// addDeclarations indexes the interfaces and classes of a generated .d.ts file, which has one member per line.
// Their names are inputs.NAMESPACE.NAME, outputs.NAMESPACE.NAME or MODULE.NAME.
func (x *index) addDeclarations(module string, content io.Reader) error {
	scope := []string{module}
	switch {
	case module == "types/input", module == "types/output":
		scope[0] = path.Base(module) + "s"
	case strings.HasPrefix(module, "types/"), strings.HasPrefix(path.Base(module), "get"):
		return nil
	}
	var object objectType
	var statement string
	lines := bufio.NewScanner(content)
	lines.Buffer(nil, 1<<24)
	for lines.Scan() {
		line := strings.TrimSpace(lines.Text())
		if line == "" || line[0] == '*' || line[0] == '/' {
			continue
		}
		if statement == "" && object == nil {
			if match := blockStart.FindStringSubmatch(line); match != nil {
				if scope = append(scope, match[2]); match[1] != "namespace" {
					object = objectType{}
					x.addObject(strings.Join(scope, "."), object)
				}
				continue
			}
		}
		if statement == "" && line == "}" && len(scope) > 1 {
			scope, object = scope[:len(scope)-1], nil
			continue
		}
		// An inline object type spans several lines.
		if statement += line; strings.Count(statement, "{") > strings.Count(statement, "}") {
			continue
		}
		if match := propertyDeclaration.FindStringSubmatch(statement); match != nil && object != nil {
			object[match[1]] = parseType(match[2])
		}
		statement = ""
	}
	return lines.Err()
}

type typeParser struct {
	scanner scanner.Scanner
	token   rune
}

// parseType parses a TypeScript type, ignoring pulumi.Input and pulumi.Output.
func parseType(text string) unionType {
	p := &typeParser{}
	p.scanner.Init(strings.NewReader(text))
	p.scanner.Error = func(*scanner.Scanner, string) {}
	p.readToken()
	return p.parseUnion()
}

// readToken returns the text of the current token, and advances.
func (p *typeParser) readToken() string {
	text := p.scanner.TokenText()
	p.token = p.scanner.Scan()
	return text
}

func (p *typeParser) acceptToken(token rune) bool {
	if p.token != token {
		return false
	}
	p.readToken()
	return true
}

func (p *typeParser) skipPast(token rune) {
	for p.token != scanner.EOF && !p.acceptToken(token) {
		p.readToken()
	}
}

func (p *typeParser) parseUnion() unionType {
	member := p.parseMember()
	for p.acceptToken('[') && p.acceptToken(']') {
		member = unionType{Element: new(member)}
	}
	if p.acceptToken('|') {
		return mergeTypes(member, p.parseUnion())
	}
	return member
}

func (p *typeParser) parseMember() unionType {
	switch {
	case p.acceptToken(scanner.String):
		return unionType{Scalars: stringScalar}
	case p.acceptToken('('):
		defer p.skipPast(')')
		return p.parseUnion()
	case p.acceptToken('{'):
		defer p.skipPast('}')
		if !p.acceptToken('[') {
			return unionType{IsAny: true}
		}
		p.skipPast(']')
		p.skipPast(':')
		return unionType{MapValue: new(p.parseUnion())}
	}
	name := p.readToken()
	for p.acceptToken('.') {
		name += "." + p.readToken()
	}
	switch {
	case p.acceptToken('<'):
		defer p.skipPast('>')
		return p.parseUnion()
	case name == "undefined":
		return unionType{}
	case name == "any":
		return unionType{IsAny: true}
	case strings.HasPrefix(name, "inputs."), strings.HasPrefix(name, "outputs."):
		return unionType{ObjectNames: []string{name}}
	case scalarsByName[name] != 0:
		return unionType{Scalars: scalarsByName[name]}
	}
	// An enum, an alias such as ARN, or a resource that stands for its ID.
	return unionType{Scalars: stringScalar | numberScalar}
}
