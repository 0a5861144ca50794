name: chart-secret-churn
runtime: yaml
resources:
  k8s:
    type: pulumi:providers:kubernetes
    properties: {renderYamlToDirectory: rendered}
  webhook:
    type: kubernetes:helm.sh/v4:Chart
    properties:
      chart: ./chart
      namespace: default
      values: {tls: {certificate: your certificate, key: your key}}
    options: {provider: "${k8s}"}
