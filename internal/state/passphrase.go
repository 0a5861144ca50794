package state

import (
	"context"
	"encoding/json/v2"
	"runtime"
	"slices"
	"sync"

	"github.com/pulumi/pulumi/pkg/v3/secrets"
	"github.com/pulumi/pulumi/pkg/v3/secrets/passphrase"

	"github.com/holdfast-policy/holdfast/forecast"
)

const passphraseVariable = "PULUMI_CONFIG_PASSPHRASE"

// A decryptFunc returns the JSON text of a secret.
type decryptFunc func(ciphertext string) (plaintext string, _ error)

// Decrypt returns a copy of a parsed state with the secrets that phrase decrypts. Deriving its key is slow by design, so
// for those in [forecast.Entry.ProviderOutputs] alone that waits until they are decoded.
func Decrypt(encrypted *forecast.Snapshot, phrase string) *forecast.Snapshot {
	var state struct {
		Salt string `json:"salt"`
	}
	if provider := encrypted.SecretsProvider; provider.Type != passphrase.Type || json.Unmarshal(provider.State, &state) != nil {
		return encrypted
	}
	getManager := sync.OnceValues(func() (secrets.Manager, error) {
		// The derivation must not hold the only thread that serves the engine.
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
		return passphrase.GetPassphraseSecretsManager(context.Background(), phrase, state.Salt)
	})
	decrypt := func(ciphertext string) (string, error) {
		manager, err := getManager()
		if err != nil {
			return "", err
		}
		return manager.Decrypter().DecryptValue(context.Background(), ciphertext)
	}
	snapshot := *encrypted
	snapshot.Entries = slices.Clone(snapshot.Entries)
	for i := range snapshot.Entries {
		entry := &snapshot.Entries[i]
		for _, properties := range []*forecast.Properties{&entry.Inputs, &entry.Outputs, &entry.ProviderOutputs, &entry.ReplacementTrigger} {
			if stored, isSet := (*properties).(values); isSet {
				stored.decrypt = decrypt
				*properties = stored
			}
		}
		entry.HasEncryptedSecrets = entry.HasEncryptedSecrets && slices.ContainsFunc([]forecast.Properties{entry.Inputs, entry.Outputs}, hasUnknowns)
	}
	return &snapshot
}

// decryptNested implements [decryptFunc] inside a secret, where Pulumi stores plaintext under the key "ciphertext".
func decryptNested(text string) (string, error) { return text, nil }
