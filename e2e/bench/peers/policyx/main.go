// Command policyx is a pack of three simple rules on Pulumi's Go SDK. ../node has the same three.
// $RULES raises their number.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/policyx"
)

func main() {
	err := policyx.Main(func(*pulumi.Context) (policyx.PolicyPack, error) {
		policies := []policyx.Policy{
			newDenyPolicy("protected-secret", func(r policyx.AnalyzerResource) bool {
				return r.Type == "kubernetes:core/v1:Secret" && r.Options.Protect
			}),
			newDenyPolicy("kubeconfig-without-identifier", func(r policyx.AnalyzerResource) bool {
				return r.Type == "pulumi:providers:kubernetes" &&
					!r.Properties.Get("kubeconfig").IsNull() && r.Properties.Get("clusterIdentifier").IsNull()
			}),
			newDenyPolicy("patch", func(r policyx.AnalyzerResource) bool { return strings.HasSuffix(r.Type, "Patch") }),
		}
		for count, _ := strconv.Atoi(os.Getenv("RULES")); len(policies) < count; {
			policies = append(policies, newDenyPolicy(fmt.Sprint("more-", len(policies)), func(r policyx.AnalyzerResource) bool { return r.Type == "" }))
		}
		return policyx.NewPolicyPack("go-peer", semver.MustParse("1.0.0"), policyx.EnforcementLevelMandatory, policies)
	})
	if err != nil {
		log.Fatal(err)
	}
}

func newDenyPolicy(name string, matches func(policyx.AnalyzerResource) bool) policyx.Policy {
	return policyx.NewResourceValidationPolicy(name, policyx.ResourceValidationPolicyArgs{
		Description:      name,
		EnforcementLevel: policyx.EnforcementLevelMandatory,
		ValidateResource: func(_ context.Context, args policyx.ResourceValidationArgs) error {
			if matches(args.Resource) {
				args.Manager.ReportViolation("forbidden", "")
			}
			return nil
		},
	})
}
