apiVersion: apps/v1
kind: Deployment
metadata:
  name: railhead-optimiser
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: optimiser}
  template:
    metadata:
      labels: {app.kubernetes.io/component: optimiser}
    spec:
      securityContext: {runAsUser: 10001, runAsGroup: 10001, fsGroup: 10001}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/component: optimiser}
      containers:
        - name: optimiser
          image: railhead:local
          command: [railhead-optimiser, --allow-insecure-remote]
          env:
            - {name: RAILHEAD_OPTIMISER_LISTEN, value: "0.0.0.0:18602"}
            - {name: RAILHEAD_OPTIMISER_METRICS, value: "0.0.0.0:18612"}
            # A pod sees all of its node's cores, so this follows the request below.
            - {name: RAILHEAD_OPTIMISER_THREADS, value: "1"}
          ports:
            - {name: grpc, containerPort: 18602}
            - {name: metrics, containerPort: 18612}
          readinessProbe: {grpc: {port: 18602}, periodSeconds: 5, timeoutSeconds: 3}
          livenessProbe: {grpc: {port: 18602}, timeoutSeconds: 5, failureThreshold: 6}
          # Calls still arrive until every node knows that the pod is leaving.
          lifecycle: {preStop: {sleep: {seconds: 5}}}
          resources:
            requests: {cpu: "1", memory: 256Mi}
            limits: {memory: 1Gi}
          volumeMounts:
            - {name: key, mountPath: /run/railhead, readOnly: true}
      volumes:
        - name: key
          secret:
            secretName: railhead
            items: [{key: service-key, path: service-key}]
---
# Headless, so that the game service sees every replica and balances its calls over them.
apiVersion: v1
kind: Service
metadata:
  name: railhead-optimiser
spec:
  clusterIP: None
  selector: {app.kubernetes.io/component: optimiser}
  ports:
    - {name: grpc, port: 18602}
    - {name: metrics, port: 18612}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: railhead-optimiser
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/component: optimiser}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: railhead-optimiser
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: railhead-optimiser}
  minReplicas: 2
  maxReplicas: 8
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
