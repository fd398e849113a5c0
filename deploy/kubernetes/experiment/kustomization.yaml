apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: railhead
resources: [job.yaml]
images:
  - {name: railhead, newName: railhead, newTag: local}
