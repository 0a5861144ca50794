package kube

import (
	"cmp"
	"encoding/base64"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/props"
)

// WorkloadKinds are the kinds that run pods for good.
var WorkloadKinds = []string{"StatefulSet", "Deployment", "DaemonSet"}

// listPodItems returns the objects in a list of a workload's pod template.
func (m Manifest) listPodItems(key string) []property.Map {
	return listObjects(m.Body, "spec", "template", "spec", key)
}

func listObjects(parent property.Map, keys ...string) (objects []property.Map) {
	for _, value := range props.GetList(parent, keys...) {
		if value.IsMap() {
			objects = append(objects, value.AsMap())
		}
	}
	return objects
}

// HasTemplateClaim reports whether a StatefulSet names a claim as its own, which it does as TEMPLATE-NAME-N.
func (m Manifest) HasTemplateClaim(claim Object) bool {
	prefix, ordinal, _ := strings.CutLast(claim.Name, "-")
	_, err := strconv.ParseUint(ordinal, 10, 32)
	return err == nil && m.Namespace == claim.Namespace && slices.ContainsFunc(listObjects(m.Body, "spec", "volumeClaimTemplates"), func(template property.Map) bool {
		return prefix == props.Text(template, "metadata", "name")+"-"+m.Name
	})
}

// MountsClaim reports whether a workload's pods use a claim, by its name or through a template.
func (m Manifest) MountsClaim(claim Object) bool {
	return m.HasTemplateClaim(claim) || m.Namespace == claim.Namespace && slices.ContainsFunc(m.listPodItems("volumes"), func(volume property.Map) bool {
		return props.Text(volume, "persistentVolumeClaim", "claimName") == claim.Name
	})
}

// ReadsSecretKey reports whether a workload's pods get a key of a Secret in their namespace, as a variable or as a file.
func (m Manifest) ReadsSecretKey(secretName, key string) bool {
	projectsKey := func(source property.Map, nameKey string) bool {
		items := listObjects(source, "items")
		return props.Text(source, nameKey) == secretName &&
			(len(items) == 0 || slices.ContainsFunc(items, func(item property.Map) bool { return props.Text(item, "key") == key }))
	}
	isMounted := slices.ContainsFunc(m.listPodItems("volumes"), func(volume property.Map) bool {
		return projectsKey(props.GetObject(volume, "secret"), "secretName") || slices.ContainsFunc(listObjects(volume, "projected", "sources"), func(source property.Map) bool {
			return projectsKey(props.GetObject(source, "secret"), "name")
		})
	})
	return isMounted || slices.ContainsFunc(slices.Concat(m.listPodItems("containers"), m.listPodItems("initContainers")), func(container property.Map) bool {
		return slices.ContainsFunc(listObjects(container, "envFrom"), func(source property.Map) bool { return props.Text(source, "secretRef", "name") == secretName }) ||
			slices.ContainsFunc(listObjects(container, "env"), func(variable property.Map) bool {
				reference := props.GetObject(variable, "valueFrom", "secretKeyRef")
				return props.Text(reference, "name") == secretName && props.Text(reference, "key") == key
			})
	})
}

// GetSecretValues returns the known values of a Secret, decoded.
func GetSecretValues(secret property.Map) map[string]string {
	values := map[string]string{}
	for key, value := range props.GetObject(EncodeStringData(secret), "data").All() {
		if value.IsString() {
			decoded, _ := base64.StdEncoding.DecodeString(value.AsString()) // The API server refuses anything else.
			values[key] = string(decoded)
		}
	}
	return values
}

// ListAddresses returns the IP addresses and host names that a live Service has from its load balancer.
func ListAddresses(service property.Map) (addresses []string) {
	for _, ingress := range listObjects(service, "status", "loadBalancer", "ingress") {
		if address := cmp.Or(props.Text(ingress, "ip"), props.Text(ingress, "hostname")); address != "" {
			addresses = append(addresses, address)
		}
	}
	return addresses
}

// EncodeStringData returns a Secret as the API server stores it. Any other object stays as it is.
func EncodeStringData(object property.Map) property.Map {
	if !props.IsSet(object, "stringData") {
		return object
	}
	data := props.GetObject(object, "data")
	for key, value := range props.GetObject(object, "stringData").All() {
		if value.IsString() {
			value = property.New(base64.StdEncoding.EncodeToString([]byte(value.AsString())))
		}
		data = data.Set(key, value)
	}
	return object.Delete("stringData").Set("data", property.New(data))
}
