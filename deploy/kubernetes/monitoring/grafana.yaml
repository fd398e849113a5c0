# All that it shows is provisioned, so it keeps nothing.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: railhead-grafana
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/component: grafana}
  template:
    metadata:
      labels: {app.kubernetes.io/component: grafana}
    spec:
      securityContext: {runAsUser: 472, runAsGroup: 472, fsGroup: 472}
      containers:
        - name: grafana
          image: grafana/grafana:11.6.0
          env:
            - name: GF_SECURITY_ADMIN_PASSWORD
              valueFrom:
                secretKeyRef: {name: railhead, key: grafana-password}
          ports:
            - {name: http, containerPort: 3000}
          startupProbe: {httpGet: {path: /api/health, port: http}, failureThreshold: 30}
          readinessProbe: {httpGet: {path: /api/health, port: http}}
          livenessProbe: {httpGet: {path: /api/health, port: http}, timeoutSeconds: 5, failureThreshold: 6}
          resources:
            requests: {cpu: 50m, memory: 128Mi}
            limits: {memory: 512Mi}
          volumeMounts:
            - {name: config, mountPath: /etc/grafana/provisioning/dashboards/railhead.yml, subPath: dashboards.yml}
            - {name: config, mountPath: /etc/grafana/provisioning/datasources/railhead.yml, subPath: datasource.yml}
            - {name: dashboards, mountPath: /dashboards, readOnly: true}
            - {name: data, mountPath: /var/lib/grafana}
            - {name: temporary, mountPath: /tmp}
      volumes:
        - {name: config, configMap: {name: railhead-grafana}}
        - {name: dashboards, configMap: {name: railhead-dashboards}}
        - {name: data, emptyDir: {}}
        - {name: temporary, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata:
  name: railhead-grafana
spec:
  selector: {app.kubernetes.io/component: grafana}
  ports:
    - {name: http, port: 3000}
