package rules_test

import (
	"encoding/base64"
	"fmt"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"

	"github.com/holdfast-policy/holdfast/kube"
	"github.com/holdfast-policy/holdfast/rules/ruletest"
)

var (
	// kubernetes responds like the real provider for named objects, without a clusterIdentifier.
	kubernetes = ruletest.Provider{
		Replaces:     []string{"data", "stringData", "metadata.name", "metadata.namespace", "spec.storageClassName", "kubeconfig"},
		DeletesFirst: true,
	}
	// createFirstKubernetes responds like the real provider for auto-named objects.
	createFirstKubernetes = ruletest.Provider{Replaces: kubernetes.Replaces}

	component      = ruletest.Resource{Type: "acme:index:App", Name: "app", IsComponent: true}
	chartComponent = ruletest.Resource{Type: kube.ChartV4Type, Name: "chart", IsComponent: true}

	blueConfigMap, greenConfigMap = newConfigMap("settings", "blue"), newConfigMap("settings", "green")
	standardClaim, fastClaim      = newClaim("data", "standard"), newClaim("data", "fast")
)

// newObject returns a resource whose object is apps/objectName. fields are its other inputs.
func newObject(typ tokens.Type, name, objectName, fields string) ruletest.Resource {
	return ruletest.Resource{Type: typ, Name: name, Inputs: fmt.Sprintf("{metadata: {name: %s, namespace: apps}, %s}", objectName, fields)}
}

func newConfigMap(name, color string) ruletest.Resource {
	return newObject(kube.ConfigMapType, name, name, "data: {color: "+color+" }")
}

func newClaim(name, storageClass string) ruletest.Resource {
	return newObject("kubernetes:core/v1:PersistentVolumeClaim", name, name, "spec: {storageClassName: "+storageClass+" }")
}

func newProvider(pkg, name, fields string) ruletest.Resource {
	return ruletest.Resource{Type: tokens.Type("pulumi:providers:" + pkg), Name: name, Inputs: "{" + fields + " }"}
}

func newKubernetesProvider(fields string) ruletest.Resource {
	return newProvider("kubernetes", "k8s", fields)
}

// formatKubeconfig returns a provider's kubeconfig input. It is only parsed: no test connects to a server.
func formatKubeconfig(host, authority string) string {
	return "kubeconfig: " + strconv.Quote(fmt.Sprintf(`{"current-context": "c", "contexts": [{"name": "c", "context": {"cluster": "kubernetes"}}],
"clusters": [{"name": "kubernetes", "cluster": {"server": "https://%s", "certificate-authority-data": %q}}]}`,
		host, base64.StdEncoding.EncodeToString([]byte(authority))))
}

func newClusterProvider(name, host string) ruletest.Resource {
	return newProvider("kubernetes", name, formatKubeconfig(host, "authority"))
}

func newPatch(name, annotations, fields string) ruletest.Resource {
	return ruletest.Resource{
		Type: "kubernetes:apps/v1:DeploymentPatch", Name: name,
		Inputs: fmt.Sprintf("{kind: Deployment, metadata: {name: web, namespace: apps, annotations: {%s}}, %s}", annotations, fields),
	}
}

// useProvider returns the provider, followed by the resources. Each custom resource gets it as its provider.
func useProvider(provider ruletest.Resource, list ...ruletest.Resource) resources {
	result := resources{provider}
	for _, r := range list {
		if !r.IsComponent {
			r.Provider = provider.Name
		}
		result = append(result, r)
	}
	return result
}
