package main

import (
	"context"
	"crypto/rand"
	"os"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// newTerraformProvider returns a provider that calls no API: a resource exists only in its state.
func newTerraformProvider(resourceTypes []resourceType, mode tagMode) *schema.Provider {
	provider := &schema.Provider{
		Schema: fields{
			"region":       newStringField(),
			"default_tags": newBlockField(fields{"tags": newCollectionField(schema.TypeMap)}),
			"ignore_tags":  newBlockField(fields{"keys": newCollectionField(schema.TypeSet), "key_prefixes": newCollectionField(schema.TypeSet)}),
		},
		ResourcesMap: map[string]*schema.Resource{},
		ConfigureContextFunc: func(_ context.Context, config *schema.ResourceData) (any, diag.Diagnostics) {
			return readTagSettings(config), nil
		},
	}
	for _, definition := range resourceTypes {
		provider.ResourcesMap[definition.terraformName] = definition.newTerraformResource(mode)
	}
	return provider
}

func (r resourceType) newTerraformResource(mode tagMode) *schema.Resource {
	keepState := func(context.Context, *schema.ResourceData, any) diag.Diagnostics { return nil }
	resource := &schema.Resource{
		Schema:        r.fields,
		CreateContext: r.create, ReadContext: keepState, DeleteContext: keepState,
		Importer: &schema.ResourceImporter{StateContext: schema.ImportStatePassthroughContext},
	}
	resource.Schema["arn"] = &schema.Schema{Type: schema.TypeString, Computed: true}
	if r.taggable {
		resource.Schema["tags"] = newCollectionField(schema.TypeMap)
		resource.Schema["tags_all"] = newCollectionField(schema.TypeMap, computed)
		resource.CustomizeDiff = mode.planTags
	}
	for _, member := range resource.Schema {
		if member.Optional && !member.ForceNew {
			resource.UpdateContext = r.update
		}
	}
	return resource
}

func (r resourceType) create(_ context.Context, data *schema.ResourceData, _ any) diag.Diagnostics {
	id := strings.ToLower(rand.Text())
	if r.idField != "" {
		id = data.Get(r.idField).(string)
	}
	data.SetId(id)
	service, _, _ := strings.Cut(r.token, "/")
	return diag.FromErr(data.Set("arn", "arn:aws:"+service+":::"+id))
}

func (r resourceType) update(_ context.Context, data *schema.ResourceData, _ any) diag.Diagnostics {
	if r.taggingAction == "" || os.Getenv("AWS_TEST_DENY_TAGGING") == "" || !data.HasChange("tags_all") {
		return nil
	}
	// Without this, Terraform stores the planned values although the update failed.
	data.Partial(true)
	return diag.Errorf("AccessDenied: not authorized to perform %s on %s", r.taggingAction, data.Get("arn"))
}
