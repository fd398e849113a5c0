apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
configMapGenerator:
  - name: railhead-dashboards
    files: [games.json, platform.json, solver.json]
