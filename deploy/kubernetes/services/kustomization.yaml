apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [game.yaml, gateway.yaml, optimiser.yaml, postgres.yaml, statistics.yaml]
