package config

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/stretchr/testify/assert"

	"github.com/holdfast-policy/holdfast/rules"
)

func TestExemptingACascadesRootDoesNotExemptItsCasualties(t *testing.T) {
	const prefix = "urn:pulumi:prod::shop::a:b:C::"
	cascade := rules.Finding{URN: prefix + "root", IsAboutAffected: true, Affected: []resource.URN{prefix + "scratch", prefix + "orders"}}
	assert.Nil(t, Exemptions{{URN: "*::root"}, {URN: "*::scratch"}}.FindMatch(cascade))
	assert.NotNil(t, Exemptions{{URN: "*::orders"}, {URN: "*::scratch"}}.FindMatch(cascade))
	assert.Nil(t, Exemptions{{URN: "*", Type: "x:*"}}.FindMatch(cascade), "both globs must match")
}

func TestAnExemptionLastsThroughItsLastDay(t *testing.T) {
	exemptions := Exemptions{{Until: "2027-03-31"}}
	assert.Len(t, exemptions.FilterActive("2027-03-31"), 1)
	assert.Empty(t, exemptions.FilterActive("2027-04-01"))
}
