apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
configMapGenerator:
  - name: railhead-prometheus
    files: [prometheus.yml=containers.yml, alerts.yml]
