# Only this namespace may call the services and the database, or read their metrics.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: railhead-inside
spec:
  podSelector: {}
  policyTypes: [Ingress]
  ingress:
    - from: [{podSelector: {}}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: railhead-gateway
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: gateway}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 18600}]
