# One server without a standby. For a managed database, drop this file and change the two URLs.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: railhead-postgres
spec:
  replicas: 1
  serviceName: railhead-postgres
  selector:
    matchLabels: {app.kubernetes.io/component: postgres}
  template:
    metadata:
      labels: {app.kubernetes.io/component: postgres}
    spec:
      securityContext:
        {runAsUser: 999, runAsGroup: 999, fsGroup: 999, fsGroupChangePolicy: OnRootMismatch}
      containers:
        - name: postgres
          image: postgres:15-bookworm
          env:
            - {name: POSTGRES_USER, value: "railhead"}
            - {name: PGDATA, value: "/var/lib/postgresql/data/cluster"}
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: {name: railhead, key: database-password}
          ports:
            - {name: sql, containerPort: 5432}
          # It has no liveness probe, which could cut a long recovery short.
          readinessProbe:
            exec: {command: [pg_isready, --host=127.0.0.1, --username=railhead]}
            timeoutSeconds: 5
          resources:
            requests: {cpu: 250m, memory: 512Mi}
            limits: {memory: 2Gi}
          volumeMounts:
            - {name: data, mountPath: /var/lib/postgresql/data}
            - {name: socket, mountPath: /var/run/postgresql}
            - {name: temporary, mountPath: /tmp}
            - {name: shared-memory, mountPath: /dev/shm}
      volumes:
        - {name: socket, emptyDir: {}}
        - {name: temporary, emptyDir: {}}
        - {name: shared-memory, emptyDir: {medium: Memory, sizeLimit: 256Mi}}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: railhead-postgres
spec:
  selector: {app.kubernetes.io/component: postgres}
  ports:
    - {name: sql, port: 5432}
