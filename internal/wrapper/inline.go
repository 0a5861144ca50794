package wrapper

import (
	"context"
	"errors"
	"os"

	"github.com/holdfast-policy/holdfast/internal/process"
	"github.com/holdfast-policy/holdfast/internal/proxy"
	"github.com/holdfast-policy/holdfast/internal/tempdir"
)

// startInlineProxy starts a proxy of the inline program at programAddress, which serves until the CLI has exited.
// variable is the value of [plugin.WrapperVariable] by which a pack finds it.
func startInlineProxy(self, programAddress string) (address, variable string, _ error) {
	language := proxy.Language{Directory: tempdir.NewShared(os.Getpid(), process.ReadStartTime(os.Getpid()))}
	listener, err := proxy.Listen(context.Background())
	if err := errors.Join(err, language.Announce()); err != nil {
		return "", "", err
	}
	address = listener.Addr().String()
	return address, address + " " + language.Directory.GetPath(), serveBesideCLI(self, language, listener, programAddress)
}
