apiVersion: 1
providers:
  - name: railhead
    folder: Railhead
    type: file
    options: {path: /dashboards}
