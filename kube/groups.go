package kube

import (
	"slices"
	"strings"
)

// builtInGroups are the API groups under k8s.io that are served without a CRD.
var builtInGroups = []string{
	"admissionregistration", "apiextensions", "apiregistration", "auditregistration", "authentication", "authorization",
	"certificates", "coordination", "discovery", "events", "flowcontrol.apiserver", "internal.apiserver", "meta",
	"networking", "node", "rbac.authorization", "resource", "scheduling", "settings", "storage", "storagemigration",
}

// clusterScopedKinds are the built-in kinds that ignore a namespace. Charts often give them one anyway.
var clusterScopedKinds = []string{
	"APIService", "CSIDriver", "CSINode", "ClusterRole", "ClusterRoleBinding", "CustomResourceDefinition", "DeviceClass",
	"FlowSchema", "IngressClass", "MutatingWebhookConfiguration", "Namespace", "Node", "PersistentVolume",
	"PodSecurityPolicy", "PriorityClass", "PriorityLevelConfiguration", "RuntimeClass", "StorageClass",
	"ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding", "ValidatingWebhookConfiguration", "VolumeAttributesClass",
}

// IsCustom reports whether the object's kind comes from a CRD, whose group must have a dot.
func (o Object) IsCustom() bool {
	group, official := strings.CutSuffix(o.Group, ".k8s.io")
	return strings.Contains(o.Group, ".") && (!official || !slices.Contains(builtInGroups, group))
}

func (o Object) isClusterScoped() bool {
	return slices.Contains(clusterScopedKinds, o.Kind) && !o.IsCustom()
}

// normalizeScope drops a namespace that does not apply.
func (o Object) normalizeScope() Object {
	if o.Namespace != "" && o.isClusterScoped() {
		o.Namespace = ""
	}
	return o
}
