apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: providerclasses.secrets.example.com}
spec:
  group: secrets.example.com
  scope: Namespaced
  names: {kind: ProviderClass, plural: providerclasses}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
