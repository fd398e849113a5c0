# docs/monitoring.md says what to do about each alert, and tests/system/alerts_test.yml tests it.
groups:
  - name: railhead
    rules:
      - alert: ServiceDown
        expr: up{job="railhead"} == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.service }} at {{ $labels.instance }} does not answer."

      # Replicas that are found through DNS vanish rather than go down.
      - alert: ServiceMissing
        expr: >-
          absent(up{job="railhead", service="gateway"})
          or absent(up{job="railhead", service="game"})
          or absent(up{job="railhead", service="statistics"})
          or absent(up{job="railhead", service="optimiser"})
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "Prometheus finds no replica of {{ $labels.service }}."

      # gRPC's health stream ends in UNKNOWN whenever a client leaves, hence only our own methods.
      - alert: CallsFailing
        expr: >-
          sum by (service) (rate(railhead_rpc_requests_total{method=~"railhead.*", code=~"UNAVAILABLE|DEADLINE_EXCEEDED|INTERNAL|UNKNOWN|DATA_LOSS"}[5m]))
          / sum by (service) (rate(railhead_rpc_requests_total{method=~"railhead.*"}[5m])) > 0.05
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.service }} fails {{ $value | humanizePercentage }} of its calls."

      - alert: GatewayCutOff
        expr: >-
          sum(rate(railhead_gateway_calls_total{code="UNAVAILABLE"}[5m]))
          / sum(rate(railhead_gateway_calls_total[5m])) > 0.05
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value | humanizePercentage }} of browsers' calls find a service unavailable."

      # A series begins with its first error, which increase() does not see.
      - alert: InternalError
        expr: >-
          sum by (service, method) (
            increase(railhead_rpc_requests_total{method=~"railhead.*", code=~"INTERNAL|UNKNOWN|DATA_LOSS"}[15m]) > 0
            or (railhead_rpc_requests_total{method=~"railhead.*", code=~"INTERNAL|UNKNOWN|DATA_LOSS"}
                unless railhead_rpc_requests_total offset 15m))
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.method }} met an internal error."

      - alert: MovesSlow
        expr: >-
          histogram_quantile(0.99, sum by (le) (rate(railhead_game_commit_duration_seconds_bucket[5m])))
          > 0.25
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "Over 1% of moves take more than 250 ms to store."

      - alert: ResultsWaiting
        expr: max(railhead_game_outbox_backlog) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "Finished games that wait for the statistics service: {{ $value }}."

      - alert: GatewayFull
        expr: sum(rate(railhead_gateway_refusals_total{reason="GATEWAY_BUSY"}[2m])) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The gateway turns visitors away."

      - alert: SolverFull
        expr: sum(rate(railhead_optimiser_refusals_total{cause="queue_full"}[2m])) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "The optimiser's queue overflows."

      - alert: RoutesUnproved
        expr: >-
          sum(rate(railhead_optimiser_solves_total{outcome="unproved"}[10m]))
          / sum(rate(railhead_optimiser_solves_total{outcome!="cancelled"}[10m])) > 0.1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of searches run out of time."
