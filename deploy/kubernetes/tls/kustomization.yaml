# Encrypts the calls between the services, with the secret railhead-tls. See docs/containers.md.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
configMapGenerator:
  - {name: railhead-addresses, files: [addresses]}
patches:
  - {path: call.yaml, target: {kind: Deployment, name: railhead-(game|gateway|statistics)}}
  - {path: serve.yaml, target: {kind: Deployment, name: railhead-(game|optimiser|statistics)}}
  - target: {kind: Deployment, name: railhead-game}
    patch: |
      - {op: add, path: /spec/template/spec/containers/0/command/-, value: "--optimiser=tls://railhead-optimiser:18602"}
  - target: {kind: Deployment, name: railhead-(game|gateway)}
    patch: |
      - {op: add, path: /spec/template/spec/containers/0/command/-, value: "--statistics=tls://railhead-statistics:18603"}
  - target: {kind: Deployment, name: railhead-(gateway|statistics)}
    patch: |
      - {op: add, path: /spec/template/spec/containers/0/command/-, value: "--game=tls://railhead-game:18601"}
