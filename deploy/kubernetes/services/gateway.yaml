apiVersion: apps/v1
kind: Deployment
metadata:
  name: railhead-gateway
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/component: gateway}
  template:
    metadata:
      labels: {app.kubernetes.io/component: gateway}
    spec:
      securityContext: {runAsUser: 10001, runAsGroup: 10001, fsGroup: 10001}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/component: gateway}
      containers:
        - name: gateway
          image: railhead:local
          command: [railhead-gateway, --allow-insecure-remote]
          env:
            - {name: RAILHEAD_GATEWAY_LISTEN, value: "0.0.0.0:18600"}
            - {name: RAILHEAD_GATEWAY_METRICS, value: "0.0.0.0:18610"}
            - {name: RAILHEAD_GAME_ADDRESS, value: "railhead-game:18601"}
            - {name: RAILHEAD_STATISTICS_ADDRESS, value: "railhead-statistics:18603"}
            # 1 behind an Ingress, or all players share its address and its limits.
            - {name: RAILHEAD_GATEWAY_PROXIES, value: "0"}
          ports:
            - {name: http, containerPort: 18600}
            - {name: metrics, containerPort: 18610}
          readinessProbe: {httpGet: {path: /, port: 18600}, periodSeconds: 5, timeoutSeconds: 3}
          livenessProbe: {httpGet: {path: /, port: 18600}, timeoutSeconds: 5, failureThreshold: 6}
          # Calls still arrive until every node knows that the pod is leaving.
          lifecycle: {preStop: {sleep: {seconds: 5}}}
          resources:
            requests: {cpu: 100m, memory: 64Mi}
            limits: {memory: 1Gi}
          volumeMounts:
            - {name: key, mountPath: /run/railhead, readOnly: true}
      volumes:
        - name: key
          secret:
            secretName: railhead
            items: [{key: service-key, path: service-key}]
---
apiVersion: v1
kind: Service
metadata:
  name: railhead-gateway
spec:
  selector: {app.kubernetes.io/component: gateway}
  ports:
    - {name: http, port: 18600}
---
# For Prometheus to find each replica.
apiVersion: v1
kind: Service
metadata:
  name: railhead-gateway-replicas
spec:
  clusterIP: None
  selector: {app.kubernetes.io/component: gateway}
  ports:
    - {name: metrics, port: 18610}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: railhead-gateway
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/component: gateway}
