package main

import (
	"fmt"
	"strings"
)

const (
	projectFile   = "name: bench\nruntime: yaml\n"
	programHeader = "resources:\n"
	providerPart  = `  cluster%[1]d:
    type: pulumi:providers:kubernetes
    properties:
      %[2]s: cluster%[1]d
`
)

// applicationParts are the resources of one application, whose name is their only argument.
var applicationParts = []string{
	`  %[1]s-settings:
    type: kubernetes:core/v1:ConfigMap
    properties:
      metadata: {name: %[1]s, labels: {app: %[1]s}}
      data: {LOG_LEVEL: info, PORT: "8080", UPSTREAM: "http://gateway/%[1]s"}
`,
	`  %[1]s-credentials:
    type: kubernetes:core/v1:Secret
    properties:
      metadata: {name: %[1]s, labels: {app: %[1]s}}
      stringData:
        PASSWORD: {fn::secret: password-of-%[1]s}
`,
	`  %[1]s-service:
    type: kubernetes:core/v1:Service
    properties:
      metadata: {name: %[1]s, labels: {app: %[1]s}}
      spec:
        selector: {app: %[1]s}
        ports: [{name: http, port: 80, targetPort: 8080}]
`,
	`  %[1]s-deployment:
    type: kubernetes:apps/v1:Deployment
    properties:
      metadata: {name: %[1]s, labels: {app: %[1]s}}
      spec:
        replicas: 2
        selector: {matchLabels: {app: %[1]s}}
        template:
          metadata: {labels: {app: %[1]s}}
          spec:
            containers:
              - name: server
                image: %[1]s:1.4.2
                ports: [{containerPort: 8080}]
                envFrom:
                  - configMapRef: {name: "${%[1]s-settings.metadata.name}"}
                  - secretRef: {name: "${%[1]s-credentials.metadata.name}"}
                readinessProbe: {httpGet: {path: /ready, port: 8080}}
                resources:
                  requests: {cpu: 100m, memory: 128Mi}
                  limits: {memory: 256Mi}
`,
}

// A stackSpec describes a stack of applications.
type stackSpec struct {
	resources, extraProviderCount int
	// protectInterval, if set, protects each resource whose index is a multiple of it.
	protectInterval int
	// changeInterval, if set, gives one resource in that many, a Deployment, a new image. It is a multiple of 4.
	changeInterval int
	// usesCluster deploys to an API server. Otherwise the provider renders to a directory.
	usesCluster bool
}

func (s stackSpec) buildScenario() scenario {
	return scenario{before: s.renderProgram(false), after: s.renderProgram(s.changeInterval > 0), usesCluster: s.usesCluster}
}

func (s stackSpec) renderProgram(changed bool) string {
	var program strings.Builder
	program.WriteString(programHeader)
	for i := range s.extraProviderCount + 1 {
		property := "renderYamlToDirectory"
		if s.usesCluster {
			property = "clusterIdentifier"
		}
		fmt.Fprintf(&program, providerPart, i, property)
	}
	for i := range s.resources {
		application := i / len(applicationParts)
		part := fmt.Sprintf(applicationParts[i%len(applicationParts)], fmt.Sprint("app", application))
		// The cluster has no node on which a Pod could become ready.
		part = strings.Replace(part, "metadata: {name:", `metadata: {namespace: default, annotations: {pulumi.com/skipAwait: "true"}, name:`, 1)
		if changed && i%s.changeInterval == 3 {
			part = strings.Replace(part, ":1.4.2", ":1.4.3", 1)
		}
		fmt.Fprintf(&program, "%s    options:\n      provider: ${cluster%d}\n      protect: %t\n",
			part, i*(s.extraProviderCount+1)/s.resources, s.protectInterval > 0 && i%s.protectInterval == 0)
	}
	return program.String()
}
