apiVersion: apps/v1
kind: Deployment
metadata:
  name: railhead-statistics
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/component: statistics}
  template:
    metadata:
      labels: {app.kubernetes.io/component: statistics}
    spec:
      securityContext: {runAsUser: 10001, runAsGroup: 10001, fsGroup: 10001}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/component: statistics}
      containers:
        - name: statistics
          image: railhead:local
          command: [railhead-statistics, --allow-insecure-remote]
          env:
            - {name: RAILHEAD_STATISTICS_LISTEN, value: "0.0.0.0:18603"}
            - {name: RAILHEAD_STATISTICS_METRICS, value: "0.0.0.0:18613"}
            - {name: RAILHEAD_DATABASE_URL, value: "postgresql://railhead@railhead-postgres/railhead"}
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: {name: railhead, key: database-password}
            - {name: RAILHEAD_STATISTICS_GAME, value: "railhead-game:18601"}
          ports:
            - {name: grpc, containerPort: 18603}
            - {name: metrics, containerPort: 18613}
          # It listens only once it has migrated the database, and rebuilt what that outdates.
          startupProbe: {grpc: {port: 18603}, periodSeconds: 2, failureThreshold: 900}
          readinessProbe: {grpc: {port: 18603}, periodSeconds: 5, timeoutSeconds: 3}
          livenessProbe: {grpc: {port: 18603}, timeoutSeconds: 5, failureThreshold: 6}
          # Calls still arrive until every node knows that the pod is leaving.
          lifecycle: {preStop: {sleep: {seconds: 5}}}
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {memory: 2Gi}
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
  name: railhead-statistics
spec:
  selector: {app.kubernetes.io/component: statistics}
  ports:
    - {name: grpc, port: 18603}
---
# For Prometheus to find each replica.
apiVersion: v1
kind: Service
metadata:
  name: railhead-statistics-replicas
spec:
  clusterIP: None
  selector: {app.kubernetes.io/component: statistics}
  ports:
    - {name: metrics, port: 18613}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: railhead-statistics
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/component: statistics}
