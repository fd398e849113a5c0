apiVersion: 1
datasources:
  - name: Prometheus
    uid: railhead-prometheus
    type: prometheus
    access: proxy
    url: http://railhead-prometheus:9090
    isDefault: true
    jsonData: {timeInterval: 15s}
