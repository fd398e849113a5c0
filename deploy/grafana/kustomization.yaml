apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
configMapGenerator:
  - name: railhead-grafana
    files: [dashboards.yml, datasource.yml]
