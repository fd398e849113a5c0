# docs/containers.md says how to apply this.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: railhead
resources: [namespace.yaml, network-policy.yaml, services, monitoring]
# For TLS between the services:
#components: [tls]
images:
  - {name: railhead, newName: railhead, newTag: local}
labels:
  - pairs: {app.kubernetes.io/name: railhead}
    includeSelectors: true
patches:
  - {path: confine.yaml, target: {kind: Deployment|StatefulSet}}
