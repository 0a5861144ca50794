package state_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/secrets/passphrase"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/state"
)

const signature = `"4dabf18193072939515e22adb298388d": `

// parseEntry returns the only entry of a state with these inputs, and the inputs decoded.
func parseEntry(t *testing.T, secretsProvider string, phrase *string, inputs string) (forecast.Entry, property.Map) {
	t.Helper()
	snapshot, err := state.Parse(strings.NewReader(`{"version": 3, "deployment": {"secrets_providers": ` + secretsProvider +
		`, "resources": [{"urn": "urn:pulumi:s::p::a:b:C::n", "inputs": ` + inputs + `}]}}`))
	require.NoError(t, err)
	if encrypted := snapshot; phrase != nil {
		snapshot = state.Decrypt(encrypted, *phrase)
		assert.True(t, encrypted.Entries[0].HasEncryptedSecrets, "Decrypt must not change its argument")
	}
	decoded, err := snapshot.Entries[0].Inputs.Decode()
	require.NoError(t, err)
	return snapshot.Entries[0], decoded
}

func TestValuesDecodeEveryStoredForm(t *testing.T) {
	entry, decoded := parseEntry(t, "null", nil, `{
		"decrypted":   {`+signature+`"1b47061264138c4ac30d75fd1eb44270", "plaintext": "{\"key\": [1]}"},
		"encrypted": {`+signature+`"1b47061264138c4ac30d75fd1eb44270", "ciphertext": "v1:abc"},
		"asset":  {`+signature+`"c44067f5952c0a294b673a41bacd8c17", "text": "hello", "hash": "2cf2"},
		"ref":    {`+signature+`"5cf8f73096256a8f31e491e813e4eb8e", "urn": "urn:pulumi:s::p::a:b:C::n", "id": "i"},
		"float":  {`+signature+`"8ad145fe-0d11-4827-bfd7-1abcbf086f5c", "value": "7ff0000000000000"},
		"null":   null}`)
	assert.True(t, entry.HasEncryptedSecrets)
	assert.True(t, decoded.Get("decrypted").IsSecret())
	assert.InDelta(t, 1, decoded.Get("decrypted").AsMap().Get("key").AsArray().Get(0).AsNumber(), 0)
	assert.True(t, decoded.Get("encrypted").IsComputed())
	assert.Equal(t, "hello", decoded.Get("asset").AsAsset().Text)
	assert.Equal(t, "i", decoded.Get("ref").AsResourceReference().ID.AsString())
	assert.True(t, math.IsInf(decoded.Get("float").AsNumber(), 1))
	assert.True(t, decoded.Get("null").IsNull())
}

func TestParseRefusesWhatItCannotTrust(t *testing.T) {
	for text, expected := range map[string]error{
		``:   state.ErrCorrupt,
		`{}`: state.ErrCorrupt,
		`{"version": 3, "deployment": {"resources": [{"urn": "marker`:      state.ErrCorrupt,
		`{"version": 3, "deployment": {"resources": [{"urn": "marker"}]}}`: state.ErrCorrupt,
		`{"version": 5, "deployment": "marker"}`:                           forecast.ErrNewerState,
		`{"version": 4, "features": ["teleport"], "deployment": {}}`:       forecast.ErrNewerState,
	} {
		_, err := state.Parse(strings.NewReader(text))
		require.ErrorIs(t, err, expected, text)
		assert.NotContains(t, err.Error(), "marker")
	}
}

func TestAPropertyNamedCiphertextIsNoEncryptedSecret(t *testing.T) {
	entry, _ := parseEntry(t, "null", nil, `{"ciphertext": "abc", "password": {`+signature+`"1b47061264138c4ac30d75fd1eb44270", "plaintext": "1"}}`)
	assert.False(t, entry.HasEncryptedSecrets)
}

func TestDecrypt(t *testing.T) {
	const secretFormat = `{` + signature + `"1b47061264138c4ac30d75fd1eb44270", "ciphertext": %q}`
	_, manager, err := passphrase.NewPassphraseSecretsManager(t.Context(), "correct")
	require.NoError(t, err)
	// Pulumi does not encrypt a secret inside another.
	ciphertext, err := manager.Encrypter().EncryptValue(t.Context(), `{"nested": `+fmt.Sprintf(secretFormat, `"text"`)+`}`)
	require.NoError(t, err)
	parseSecret := func(providerType string, phrase *string, ciphertext string) (forecast.Entry, property.Map) {
		return parseEntry(t, fmt.Sprintf(`{"type": %q, "state": %s}`, providerType, manager.State()), phrase, `{"outer": `+fmt.Sprintf(secretFormat, ciphertext)+`}`)
	}
	assertEncrypted := func(entry forecast.Entry, decoded property.Map) {
		t.Helper()
		assert.True(t, entry.HasEncryptedSecrets)
		assert.Equal(t, property.New(property.Computed).WithSecret(true), decoded.Get("outer"))
	}
	// These come first, because the library caches a key by its salt.
	assertEncrypted(parseSecret("passphrase", nil, ciphertext))
	assertEncrypted(parseSecret("passphrase", new("incorrect"), ciphertext))
	assertEncrypted(parseSecret("cloud", new("correct"), ciphertext))
	assertEncrypted(parseSecret("passphrase", new("correct"), "v1:YQ==:YQ=="))

	entry, decoded := parseSecret("passphrase", new("correct"), ciphertext)
	assert.False(t, entry.HasEncryptedSecrets)
	expected := property.New(map[string]property.Value{"nested": property.New("text").WithSecret(true)}).WithSecret(true)
	assert.Equal(t, expected, decoded.Get("outer"))
}

func TestOnlyAProviderGetsTheCopyOfTheInputs(t *testing.T) {
	_, manager, err := passphrase.NewPassphraseSecretsManager(t.Context(), "correct")
	require.NoError(t, err)
	ciphertext, err := manager.Encrypter().EncryptValue(t.Context(), `"text"`)
	require.NoError(t, err)
	encrypted, err := state.Parse(strings.NewReader(fmt.Sprintf(`{"version": 3, "deployment": {
		"secrets_providers": {"type": "passphrase", "state": %s}, "resources": [{"urn": "urn:pulumi:s::p::a:b:C::n",
		"outputs": {"__meta": "a", "__inputs": {%s"1b47061264138c4ac30d75fd1eb44270", "ciphertext": %q}}}]}}`, manager.State(), signature, ciphertext)))
	require.NoError(t, err)
	assert.True(t, encrypted.Entries[0].HasEncryptedSecrets)

	entry, visible := state.Decrypt(encrypted, "correct").Entries[0], property.Map{}.Set("__meta", property.New("a"))
	assert.False(t, entry.HasEncryptedSecrets)
	outputs, err := entry.Outputs.Decode()
	require.NoError(t, err)
	assert.Equal(t, visible, outputs)
	outputs, err = entry.ProviderOutputs.Decode()
	require.NoError(t, err)
	assert.Equal(t, visible.Set("__inputs", property.New("text").WithSecret(true)), outputs)
}
