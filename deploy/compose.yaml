# docs/containers.md says how to start this. Calls between the services are not encrypted, so they
# publish no port.
name: railhead

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-service: &service
  <<: *confined
  image: railhead:local
  pull_policy: never
  volumes: ["key:/run/railhead:ro"]
  depends_on:
    key: {condition: service_completed_successfully}
    railhead-postgres: {condition: service_healthy}

x-database: &database
  RAILHEAD_DATABASE_URL: postgresql://railhead@railhead-postgres/railhead
  PGPASSWORD: ${DATABASE_PASSWORD:?set it in deploy/.env}

services:
  # Builds the image, and makes the service key once.
  key:
    <<: *confined
    restart: "no"
    image: railhead:local
    build: {context: .., dockerfile: deploy/Dockerfile}
    working_dir: /run/railhead
    command: [sh, -c, "test -s service-key || head -c 32 /dev/urandom | base64 >service-key"]
    volumes: ["key:/run/railhead"]

  railhead-postgres:
    <<: *confined
    image: postgres:15-bookworm
    user: postgres
    environment:
      POSTGRES_USER: railhead
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?set it in deploy/.env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    tmpfs: ["/var/run/postgresql:mode=1777", /tmp]
    shm_size: 256m
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=railhead]
      interval: 5s
      retries: 24

  railhead-game:
    <<: *service
    command: [railhead-game, --allow-insecure-remote]
    environment:
      <<: *database
      RAILHEAD_GAME_LISTEN: 0.0.0.0:18601
      RAILHEAD_GAME_METRICS: 0.0.0.0:18611
      RAILHEAD_OPTIMISER_ADDRESS: railhead-optimiser:18602
      RAILHEAD_STATISTICS_ADDRESS: railhead-statistics:18603
      RAILHEAD_GAME_WEBHOOK_HOSTS: ${WEBHOOK_HOSTS:-}
      RAILHEAD_GAME_PUBLIC_URL: ${PUBLIC_URL:-}
    networks:
      default: {aliases: [railhead-game-replicas]}

  railhead-statistics:
    <<: *service
    command: [railhead-statistics, --allow-insecure-remote]
    environment:
      <<: *database
      RAILHEAD_STATISTICS_LISTEN: 0.0.0.0:18603
      RAILHEAD_STATISTICS_METRICS: 0.0.0.0:18613
      RAILHEAD_STATISTICS_GAME: railhead-game:18601
    networks:
      default: {aliases: [railhead-statistics-replicas]}

  railhead-optimiser:
    <<: *service
    command: [railhead-optimiser, --allow-insecure-remote]
    environment:
      RAILHEAD_OPTIMISER_LISTEN: 0.0.0.0:18602
      RAILHEAD_OPTIMISER_METRICS: 0.0.0.0:18612

  railhead-gateway:
    <<: *service
    command: [railhead-gateway, --allow-insecure-remote]
    environment:
      RAILHEAD_GATEWAY_LISTEN: 0.0.0.0:18600
      RAILHEAD_GATEWAY_METRICS: 0.0.0.0:18610
      RAILHEAD_GATEWAY_PROXIES: ${PROXIES:-0}
      RAILHEAD_GAME_ADDRESS: railhead-game:18601
      RAILHEAD_STATISTICS_ADDRESS: railhead-statistics:18603
    ports: ["${GATEWAY:-127.0.0.1:18600}:18600"]
    networks:
      default: {aliases: [railhead-gateway-replicas]}
    healthcheck:
      test: [CMD, curl, --silent, --fail, --output, /dev/null, "http://127.0.0.1:18600/"]

  railhead-prometheus:
    <<: *confined
    image: prom/prometheus:v2.53.4
    volumes:
      - ./prometheus/containers.yml:/etc/prometheus/prometheus.yml:ro
      - ./prometheus/alerts.yml:/etc/prometheus/alerts.yml:ro
      - prometheus:/prometheus

  railhead-grafana:
    <<: *confined
    image: grafana/grafana:11.6.0
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?set it in deploy/.env}
    ports: ["127.0.0.1:18691:3000"]
    volumes:
      - ./grafana/dashboards.yml:/etc/grafana/provisioning/dashboards/railhead.yml:ro
      - ./grafana/datasource.yml:/etc/grafana/provisioning/datasources/railhead.yml:ro
      - ../dashboards:/dashboards:ro
      - grafana:/var/lib/grafana
    tmpfs: [/tmp]

volumes:
  grafana:
  key:
  postgres:
  prometheus:
