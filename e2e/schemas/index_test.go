package schemas

import (
	"compress/gzip"
	"encoding/gob"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/e2e/testbed"
)

// indexFormat is part of each cache key. Increment it when a parser or the types below change.
const indexFormat = "1"

// An index holds the property names and types of one SDK, Terraform provider or set of CRDs.
type index struct {
	Source    string
	Resources map[tokens.Type]resourceSchema
	// Objects are the object types, by a name that is unique in the index.
	Objects map[string]objectType
}

type resourceSchema struct{ Inputs, Outputs unionType }

type objectType map[string]unionType

// A unionType accepts a value that any one of its members accepts.
type unionType struct {
	Scalars scalarSet
	// IsAny accepts every value.
	IsAny bool
	// Element and MapValue are the types inside a list, and inside a map with arbitrary keys.
	Element, MapValue *unionType
	ObjectNames       []string
}

type scalarSet uint8

const (
	stringScalar scalarSet = 1 << iota
	numberScalar
	booleanScalar
)

var scalarsByName = map[string]scalarSet{
	"string": stringScalar, "number": numberScalar, "integer": numberScalar, "boolean": booleanScalar, "bool": booleanScalar,
}

func newIndex(source string) *index {
	return &index{Source: source, Resources: map[tokens.Type]resourceSchema{}, Objects: map[string]objectType{}}
}

// addObject returns a reference to the object.
func (x *index) addObject(name string, object objectType) unionType {
	x.Objects[name] = object
	return unionType{ObjectNames: []string{name}}
}

// addResource merges schema with any other version of the same type.
func (x *index) addResource(typ tokens.Type, schema resourceSchema) {
	existing := x.Resources[typ]
	x.Resources[typ] = resourceSchema{mergeTypes(existing.Inputs, schema.Inputs), mergeTypes(existing.Outputs, schema.Outputs)}
}

func mergeTypes(a, b unionType) unionType {
	mergeOptional := func(a, b *unionType) *unionType {
		switch {
		case a == nil:
			return b
		case b == nil:
			return a
		}
		return new(mergeTypes(*a, *b))
	}
	return unionType{
		Scalars: a.Scalars | b.Scalars, IsAny: a.IsAny || b.IsAny,
		Element: mergeOptional(a.Element, b.Element), MapValue: mergeOptional(a.MapValue, b.MapValue),
		ObjectNames: append(slices.Clip(a.ObjectNames), b.ObjectNames...),
	}
}

// loadIndex returns the cached index of source. The temporary directory of populate is removed when it returns.
func loadIndex(source string, populate func(x *index, temporaryDirectory string) error) (*index, error) {
	const fileName = "index.gob.gz"
	directory, err := testbed.EnsureCached("schema", []string{source, indexFormat}, func(directory string) error {
		temporaryDirectory := filepath.Join(directory, "tmp")
		if err := os.MkdirAll(temporaryDirectory, 0o750); err != nil {
			return err
		}
		defer os.RemoveAll(temporaryDirectory)
		x := newIndex(source)
		if err := populate(x, temporaryDirectory); err != nil {
			return err
		}
		if len(x.Resources) == 0 {
			return errors.New(source + " declares no resource")
		}
		return writeIndex(x, filepath.Join(directory, fileName))
	})
	if err != nil {
		return nil, err
	}
	return readIndex(filepath.Join(directory, fileName))
}

func writeIndex(x *index, path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	compressor := gzip.NewWriter(file)
	return errors.Join(gob.NewEncoder(compressor).Encode(x), compressor.Close(), file.Close())
}

func readIndex(path string) (*index, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	decompressor, err := gzip.NewReader(file)
	if err != nil {
		return nil, err
	}
	x := &index{}
	return x, gob.NewDecoder(decompressor).Decode(x)
}
