apiVersion: apps/v1
kind: Deployment
metadata:
  name: railhead-game
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/component: game}
  template:
    metadata:
      labels: {app.kubernetes.io/component: game}
    spec:
      securityContext: {runAsUser: 10001, runAsGroup: 10001, fsGroup: 10001}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/component: game}
      containers:
        - name: game
          image: railhead:local
          command: [railhead-game, --allow-insecure-remote]
          env:
            - {name: RAILHEAD_GAME_LISTEN, value: "0.0.0.0:18601"}
            - {name: RAILHEAD_GAME_METRICS, value: "0.0.0.0:18611"}
            - {name: RAILHEAD_DATABASE_URL, value: "postgresql://railhead@railhead-postgres/railhead"}
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: {name: railhead, key: database-password}
            - {name: RAILHEAD_OPTIMISER_ADDRESS, value: "railhead-optimiser:18602"}
            - {name: RAILHEAD_STATISTICS_ADDRESS, value: "railhead-statistics:18603"}
          ports:
            - {name: grpc, containerPort: 18601}
            - {name: metrics, containerPort: 18611}
          # It listens only once it has migrated the database.
          startupProbe: {grpc: {port: 18601}, periodSeconds: 2, failureThreshold: 900}
          readinessProbe: {grpc: {port: 18601}, periodSeconds: 5, timeoutSeconds: 3}
          livenessProbe: {grpc: {port: 18601}, timeoutSeconds: 5, failureThreshold: 6}
          # Calls still arrive until every node knows that the pod is leaving.
          lifecycle: {preStop: {sleep: {seconds: 5}}}
          resources:
            requests: {cpu: 250m, memory: 256Mi}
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
  name: railhead-game
spec:
  selector: {app.kubernetes.io/component: game}
  ports:
    - {name: grpc, port: 18601}
---
# For Prometheus to find each replica.
apiVersion: v1
kind: Service
metadata:
  name: railhead-game-replicas
spec:
  clusterIP: None
  selector: {app.kubernetes.io/component: game}
  ports:
    - {name: metrics, port: 18611}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: railhead-game
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/component: game}
