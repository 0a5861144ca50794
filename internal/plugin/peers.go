package plugin

import (
	"crypto/sha256"
	"encoding/json/v2"
	"fmt"
	"os"

	"github.com/holdfast-policy/holdfast/internal/enforcement"
	"github.com/holdfast-policy/holdfast/internal/tempdir"
)

// hashKey returns a name that is safe in a path.
func hashKey(parts ...string) string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%q", parts)))
}

// codeExchange lets the packs of one run learn which approval codes the others have used.
type codeExchange struct{ directory *tempdir.Shared }

const codeFilePrefix = "codes-"

// joinExchange leaves an empty file, which tells the other packs that this one has not finished.
func joinExchange(directory *tempdir.Shared) codeExchange {
	_ = directory.WriteFile(fmt.Sprint(codeFilePrefix, os.Getpid()), nil) // Without a directory, each pack is alone.
	return codeExchange{directory}
}

// shareUsedCodes implements [driver.Options.ShareUsedCodes].
func (x codeExchange) shareUsedCodes(used enforcement.UsedCodes) (all enforcement.UsedCodes, isLast bool) {
	defer x.directory.Lock("lock-codes")()
	content, err := json.Marshal(used)
	if err != nil || x.directory.WriteFile(fmt.Sprint(codeFilePrefix, os.Getpid()), content) != nil {
		return used, true
	}
	all = enforcement.UsedCodes{}
	for _, content := range x.directory.ReadFiles(codeFilePrefix) {
		if json.Unmarshal(content, &all) != nil {
			return nil, false
		}
	}
	return all, true
}
