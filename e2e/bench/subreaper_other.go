//go:build !linux

package main

import "errors"

func enableSubreaper() error {
	return errors.New("measuring a whole process tree requires Linux")
}
