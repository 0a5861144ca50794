package plugin

import (
	"fmt"
	"os"
	"time"

	"github.com/hashicorp/go-hclog"
)

const defaultTimeout = 2 * time.Minute

// ReadTimeout returns how long an export or a provider may take to respond.
func ReadTimeout() (time.Duration, error) {
	text := os.Getenv("HOLDFAST_TIMEOUT")
	if text == "" {
		return defaultTimeout, nil
	}
	timeout, err := time.ParseDuration(text)
	if err != nil || timeout <= 0 {
		return 0, fmt.Errorf("HOLDFAST_TIMEOUT is %q: it must be a positive duration, such as 90s or 5m", text)
	}
	return timeout, nil
}

// newLogger is silent by default, because the engine shows a pack's standard error to the user.
func newLogger(name string) (hclog.Logger, error) {
	text := os.Getenv("HOLDFAST_LOG")
	if text == "" {
		return hclog.NewNullLogger(), nil
	}
	level := hclog.LevelFromString(text)
	if level == hclog.NoLevel {
		return nil, fmt.Errorf("HOLDFAST_LOG is %q: it must be trace, debug, info, warn, error or off", text)
	}
	return hclog.New(&hclog.LoggerOptions{Name: name, Level: level, Output: os.Stderr}), nil
}
