package state

import (
	"bytes"
	"encoding/json/v2"
	"errors"
	"math"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/pulumi/pulumi/sdk/v3/go/propertyrpc"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/holdfast-policy/holdfast/forecast"
)

// floatSignature marks NaN and the infinities, which JSON cannot hold.
const floatSignature = "8ad145fe-0d11-4827-bfd7-1abcbf086f5c"

var errValue = errors.New("a stored value is malformed")

// values is a property map that stays JSON until it is decoded. decrypt may be nil.
type values struct {
	text    []byte
	decrypt decryptFunc
	// omitsInputsCopy leaves out __inputs, which only the provider reads. It is a secret in every Helm Release.
	omitsInputsCopy bool
}

func (v values) hasEncryptedSecrets() bool {
	// A user's own property can have that name, hence the decoding.
	return bytes.Contains(v.text, []byte(sig.Secret)) && bytes.Contains(v.text, []byte(`"ciphertext"`)) && hasUnknowns(v)
}

// hasUnknowns reports a secret that cannot be decrypted. State has no other unknowns.
func hasUnknowns(stored forecast.Properties) bool {
	decoded, err := stored.Decode()
	return err != nil || decoded.HasComputed()
}

// Decode returns the property map. A secret that cannot be decrypted becomes a secret unknown.
//
// Pulumi's own decoder lives in a package that links the whole engine and slows every start.
func (v values) Decode() (property.Map, error) {
	if len(v.text) == 0 {
		return property.Map{}, nil
	}
	var decoded map[string]any
	if json.Unmarshal(v.text, &decoded, lenientOptions) != nil {
		return property.Map{}, errValue
	}
	if v.omitsInputsCopy {
		delete(decoded, "__inputs")
	}
	value, err := convertValue(decoded, v.decrypt)
	if err != nil || !value.IsMap() {
		return property.Map{}, errValue
	}
	return value.AsMap(), nil
}

func decodeValue(text []byte, decrypt decryptFunc) (property.Value, error) {
	var decoded any
	if err := json.Unmarshal(text, &decoded, lenientOptions); err != nil {
		return property.Value{}, err
	}
	return convertValue(decoded, decrypt)
}

func convertValue(decoded any, decrypt decryptFunc) (_ property.Value, err error) {
	switch decoded := decoded.(type) {
	case []any:
		elements := make([]property.Value, len(decoded))
		for i, element := range decoded {
			if elements[i], err = convertValue(element, decrypt); err != nil {
				return property.Value{}, err
			}
		}
		return property.New(elements), nil
	case map[string]any:
		if signature, ok := decoded[sig.Key].(string); ok {
			return convertSigned(signature, decoded, decrypt)
		}
		members := make(map[string]property.Value, len(decoded))
		for key, member := range decoded {
			if members[key], err = convertValue(member, decrypt); err != nil {
				return property.Value{}, err
			}
		}
		return property.New(members), nil
	}
	return property.Any(decoded)
}

func convertSigned(signature string, object map[string]any, decrypt decryptFunc) (property.Value, error) {
	switch signature {
	case sig.Secret:
		plaintext, ok := object["plaintext"].(string)
		if ciphertext, isEncrypted := object["ciphertext"].(string); isEncrypted && decrypt != nil {
			var err error
			plaintext, err = decrypt(ciphertext)
			ok = err == nil
		}
		if !ok {
			return property.New(property.Computed).WithSecret(true), nil
		}
		value, err := decodeValue([]byte(plaintext), decryptNested)
		return value.WithSecret(true), err
	case floatSignature:
		hex, _ := object["value"].(string)
		bits, err := strconv.ParseUint(hex, 16, 64)
		return property.New(math.Float64frombits(bits)), err
	}
	// Assets, archives, resource references and byte strings are stored in their wire format.
	wire, err := structpb.NewValue(object)
	if err != nil {
		return property.Value{}, err
	}
	return propertyrpc.UnmarshalValue(wire)
}
