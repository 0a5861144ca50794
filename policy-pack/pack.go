// Package pack is the policy pack that Holdfast ships.
package pack

import "github.com/holdfast-policy/holdfast/rules"

// Name is the pack's name, and the executable's.
const Name = "holdfast"

// Rules are the pack's rules.
var Rules = rules.BuiltIn
