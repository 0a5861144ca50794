package state

import (
	"context"
	"encoding/json/v2"
	"os"
	"runtime"
	"slices"
	"sync"

	"github.com/pulumi/pulumi/pkg/v3/secrets"
	"github.com/pulumi/pulumi/pkg/v3/secrets/passphrase"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/internal/pulumicli"
)

const passphraseVariable = "PULUMI_CONFIG_PASSPHRASE"

// derivationMutex makes a second derivation find the first one's key in the library's cache.
var derivationMutex sync.Mutex

func deriveKey(phrase, salt string) (secrets.Manager, error) {
	derivationMutex.Lock()
	defer derivationMutex.Unlock()
	// The derivation must not hold the only thread that serves the engine.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	return passphrase.GetPassphraseSecretsManager(context.Background(), phrase, salt)
}

// PrefetchKey derives the stack's key in the background, if it has a passphrase, so that this overlaps the export.
func PrefetchKey(engine *pulumicli.Engine, stack string) {
	if phrase, isSet := os.LookupEnv(passphraseVariable); isSet {
		go func() { _, _ = deriveKey(phrase, engine.ReadEncryptionSalt(stack)) }() // The export has its own salt, and reports its own errors.
	}
}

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
	getManager := sync.OnceValues(func() (secrets.Manager, error) { return deriveKey(phrase, state.Salt) })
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
