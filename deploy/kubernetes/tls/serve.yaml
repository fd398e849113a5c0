# What a gRPC service needs to take calls over TLS only.
- op: add
  path: /spec/template/spec/volumes/-
  value: {name: identity, secret: {secretName: railhead-tls, defaultMode: 0440}}
- op: add
  path: /spec/template/spec/containers/0/volumeMounts/-
  value: {name: identity, mountPath: /run/railhead-tls, readOnly: true}
- {op: test, path: /spec/template/spec/containers/0/command/1, value: --allow-insecure-remote}
- {op: replace, path: /spec/template/spec/containers/0/command/1, value: --allow-remote-metrics}
- {op: add, path: /spec/template/spec/containers/0/command/-, value: --tls-certificate=/run/railhead-tls/tls.crt}
- {op: add, path: /spec/template/spec/containers/0/command/-, value: --tls-key=/run/railhead-tls/tls.key}
# Kubernetes' gRPC probes cannot speak TLS.
- op: add
  path: /spec/template/spec/containers/0/startupProbe
  value: {tcpSocket: {port: grpc}, periodSeconds: 2, failureThreshold: 900}
- op: add
  path: /spec/template/spec/containers/0/readinessProbe
  value: {tcpSocket: {port: grpc}, periodSeconds: 5, timeoutSeconds: 3}
- op: add
  path: /spec/template/spec/containers/0/livenessProbe
  value: {httpGet: {path: /metrics, port: metrics}, timeoutSeconds: 5, failureThreshold: 6}
