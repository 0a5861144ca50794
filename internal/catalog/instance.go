package catalog

import (
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/holdfast-policy/holdfast/forecast"
	"github.com/holdfast-policy/holdfast/kube"
)

// NewStoredInstance returns a stored resource as the tables read it.
func NewStoredInstance(s *forecast.Stored) Instance {
	return Instance{Entry: Lookup(s.Type), ID: string(s.ID), GetInputs: s.Inputs, GetOutputs: s.Outputs}
}

// NewDeclaredInstance has the ID that the resource keeps unless it is replaced.
func NewDeclaredInstance(c *forecast.Change) Instance {
	instance := Instance{Entry: Lookup(c.Type), GetInputs: c.Inputs}
	if c.Old != nil {
		instance.ID, instance.GetOutputs = string(c.Old.ID), c.Old.Outputs
	}
	if object, isNamed := kube.GetDeclaredObject(c); isNamed {
		instance.ID = object.Path()
	}
	return instance
}

// NewManifestInstance returns an object of a Release as the tables read it.
func NewManifestInstance(m kube.Manifest) Instance {
	getBody := func() property.Map { return m.Body }
	return Instance{Entry: Lookup(m.Type()), ID: m.Path(), GetInputs: getBody, GetOutputs: getBody, InRelease: true}
}
