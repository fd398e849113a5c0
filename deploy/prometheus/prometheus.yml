# For one machine. Scrapes every service listed in targets.json, beside this file, which has the
# usual ports. `./dev up` copies this file and the alerts, and writes its own targets.
global:
  scrape_interval: 5s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: railhead
    file_sd_configs:
      - files: [targets.json]
