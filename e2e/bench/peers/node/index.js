// A pack of three simple rules on Pulumi's Node SDK. ../policyx has the same three.
const { PolicyPack } = require("@pulumi/policy");

const newDenyPolicy = (name, matches) => ({
  name,
  description: name,
  enforcementLevel: "mandatory",
  validateResource: (resource, report) => {
    if (matches(resource)) report("forbidden");
  },
});

new PolicyPack("node-peer", {
  policies: [
    newDenyPolicy("protected-secret", (r) => r.type === "kubernetes:core/v1:Secret" && r.opts.protect),
    newDenyPolicy(
      "kubeconfig-without-identifier",
      (r) => r.type === "pulumi:providers:kubernetes" && r.props.kubeconfig && !r.props.clusterIdentifier,
    ),
    newDenyPolicy("patch", (r) => r.type.endsWith("Patch")),
  ],
});
