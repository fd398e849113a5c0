# Scrapes every Railhead service listed in targets.json, beside this file:
#   [{"targets": ["127.0.0.1:18611"], "labels": {"service": "game"}}]
# `./dev up` copies this file and writes that one.
global:
  scrape_interval: 5s
  evaluation_interval: 15s

scrape_configs:
  - job_name: railhead
    file_sd_configs:
      - files: [targets.json]
