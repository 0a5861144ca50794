package expression

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/types"
)

const typePrefix = "holdfast."

// objectFields are the fields of the variables that a rule of the configuration can read.
var objectFields = map[string]map[string]*cel.Type{
	"resource": {"urn": cel.StringType, "type": cel.StringType, "name": cel.StringType, "id": cel.StringType, "protect": cel.BoolType, "inRelease": cel.BoolType},
	"stack":    {"organization": cel.StringType, "project": cel.StringType, "name": cel.StringType, "tags": cel.MapType(cel.StringType, cel.StringType)},
}

// objectProvider adds the types of those variables.
type objectProvider struct{ types.Provider }

func (p objectProvider) FindStructType(name string) (*types.Type, bool) {
	if strings.HasPrefix(name, typePrefix) {
		return types.NewTypeTypeWithParam(cel.ObjectType(name)), true
	}
	return p.Provider.FindStructType(name)
}

func (objectProvider) FindStructFieldType(name, field string) (*types.FieldType, bool) {
	fieldType, isFound := objectFields[strings.TrimPrefix(name, typePrefix)][field]
	return &types.FieldType{Type: fieldType}, isFound
}

var getTypedEnvironment = sync.OnceValues(func() (*cel.Env, error) {
	environment, err := newEnvironment(map[string]*cel.Type{"resource": cel.ObjectType(typePrefix + "resource"), "stack": cel.ObjectType(typePrefix + "stack")})
	if err != nil {
		return nil, err
	}
	return environment.Extend(cel.CustomTypeProvider(objectProvider{environment.CELTypeProvider()}))
})

// CheckTypes returns the first error in the use of `resource` and `stack`. An evaluation does not need it, so a stored
// configuration that has one still loads.
func (e *Expression) CheckTypes() error {
	environment, err := getTypedEnvironment()
	if err != nil {
		return err
	}
	_, issues := environment.Compile(e.source)
	for _, issue := range issues.Errors() {
		message := issue.Message
		// Both are maps in an evaluation, so an index or a loop works on them.
		if strings.Contains(message, typePrefix) {
			continue
		} else if strings.HasPrefix(message, "undefined field") {
			message += fmt.Sprintf(": resource has %s, and stack has %s", listFields("resource"), listFields("stack"))
		}
		return fmt.Errorf("line %d, column %d: %s", issue.Location.Line(), issue.Location.Column()+1, message)
	}
	return nil
}

func listFields(variable string) string {
	return strings.Join(slices.Sorted(maps.Keys(objectFields[variable])), ", ")
}
