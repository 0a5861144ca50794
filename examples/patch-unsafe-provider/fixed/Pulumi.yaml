name: patch-unsafe-provider
runtime: yaml
resources:
  k8s:
    type: pulumi:providers:kubernetes
    properties: {renderYamlToDirectory: rendered}
    options: {version: 4.5.6}
  replicas:
    type: kubernetes:apps/v1:DeploymentPatch
    properties:
      metadata:
        name: web
      spec: {replicas: 3}
    options: {provider: "${k8s}", version: 4.5.6}
