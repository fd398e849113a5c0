# For Compose and Kubernetes, which give the services the same names.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: railhead
    # These names have an address for each replica.
    dns_sd_configs:
      - {names: [railhead-gateway-replicas], type: A, port: 18610}
      - {names: [railhead-optimiser], type: A, port: 18612}
      - {names: [railhead-game-replicas], type: A, port: 18611}
      - {names: [railhead-statistics-replicas], type: A, port: 18613}
    relabel_configs:
      - source_labels: [__meta_dns_name]
        regex: railhead-([a-z]+).*
        target_label: service
