# For `promtool test rules`. Each alert stays quiet just short of its limit, and fires past it.
rule_files: [../../deploy/prometheus/alerts.yml]
evaluation_interval: 1m

tests:
  - name: a restart is forgiven, and an outage is not
    interval: 1m
    input_series:
      - {series: 'up{job="railhead", service="game", instance="a:1"}', values: 1 0 1 0 0 0}
    alert_rule_test:
      - {alertname: ServiceDown, eval_time: 1m}
      - {alertname: ServiceDown, eval_time: 3m}
      - alertname: ServiceDown
        eval_time: 4m
        exp_alerts:
          - exp_labels: {severity: critical, job: railhead, service: game, instance: "a:1"}
            exp_annotations: {summary: "game at a:1 does not answer."}

  - name: the last replica vanishes
    interval: 1m
    input_series:
      - {series: 'up{job="railhead", service="gateway"}', values: 1x10}
      - {series: 'up{job="railhead", service="game"}', values: 1x10}
      - {series: 'up{job="railhead", service="statistics"}', values: 1x10}
      - {series: 'up{job="railhead", service="optimiser", instance="a:1"}', values: 1 stale}
      - {series: 'up{job="railhead", service="optimiser", instance="b:1"}', values: 1x4 stale}
    alert_rule_test:
      - {alertname: ServiceMissing, eval_time: 6m}
      - alertname: ServiceMissing
        eval_time: 7m
        exp_alerts:
          - exp_labels: {severity: critical, job: railhead, service: optimiser}
            exp_annotations: {summary: Prometheus finds no replica of optimiser.}

  - name: only the server's own faults count
    interval: 1m
    input_series:
      - {series: 'railhead_rpc_requests_total{service="game", method="railhead.Get", code="OK"}', values: 0+94x20}
      - {series: 'railhead_rpc_requests_total{service="game", method="railhead.Get", code="UNAVAILABLE"}', values: 0+6x20}
      - {series: 'railhead_rpc_requests_total{service="statistics", method="railhead.Get", code="NOT_FOUND"}', values: 0+96x20}
      - {series: 'railhead_rpc_requests_total{service="statistics", method="railhead.Get", code="UNAVAILABLE"}', values: 0+4x20}
      - series: 'railhead_rpc_requests_total{service="statistics", method="grpc.health.v1.Health/Watch", code="UNKNOWN"}'
        values: 0+50x60
    alert_rule_test:
      - {alertname: CallsFailing, eval_time: 5m}
      - alertname: CallsFailing
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: critical, service: game}
            exp_annotations: {summary: game fails 6% of its calls.}

  - name: the gateway loses a service
    interval: 1m
    input_series:
      - {series: 'railhead_gateway_calls_total{code="OK"}', values: 0+96x10 1010+50x10}
      - {series: 'railhead_gateway_calls_total{code="UNAVAILABLE"}', values: 0+4x10 90+50x10}
    alert_rule_test:
      - {alertname: GatewayCutOff, eval_time: 15m}
      - alertname: GatewayCutOff
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: 50% of browsers' calls find a service unavailable.}

  - name: the first internal error and a later one are each reported for a while
    interval: 1m
    input_series:
      - series: 'railhead_rpc_requests_total{service="game", method="railhead.Get", code="INTERNAL"}'
        values: _x20 1x20 2x20
      - series: 'railhead_rpc_requests_total{service="statistics", method="grpc.health.v1.Health/Watch", code="UNKNOWN"}'
        values: 0+50x60
    alert_rule_test:
      - {alertname: InternalError, eval_time: 19m}
      - alertname: InternalError
        eval_time: 21m
        exp_alerts: &internal_error
          - exp_labels: {severity: warning, service: game, method: railhead.Get}
            exp_annotations: {summary: railhead.Get met an internal error.}
      - {alertname: InternalError, eval_time: 38m}
      - {alertname: InternalError, eval_time: 43m, exp_alerts: *internal_error}
      - {alertname: InternalError, eval_time: 60m}

  - name: slow moves go from 0.5% to 5%
    interval: 1m
    input_series:
      - {series: 'railhead_game_commit_duration_seconds_bucket{le="0.25"}', values: 0+995x20 20850+950x20}
      - {series: 'railhead_game_commit_duration_seconds_bucket{le="1"}', values: 0+1000x41}
      - {series: 'railhead_game_commit_duration_seconds_bucket{le="+Inf"}', values: 0+1000x41}
    alert_rule_test:
      - {alertname: MovesSlow, eval_time: 29m}
      - alertname: MovesSlow
        eval_time: 35m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: Over 1% of moves take more than 250 ms to store.}

  - name: a backlog clears, and another stays
    interval: 1m
    input_series:
      - {series: railhead_game_outbox_backlog, values: 1x13 0 2x20}
    alert_rule_test:
      - {alertname: ResultsWaiting, eval_time: 29m}
      - alertname: ResultsWaiting
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Finished games that wait for the statistics service: 2."}

  - name: a burst is forgiven, as are refusals that are the caller's fault
    interval: 1m
    input_series:
      - {series: 'railhead_gateway_refusals_total{reason="RATE_LIMITED"}', values: 0+9x20}
      - {series: 'railhead_gateway_refusals_total{reason="GATEWAY_BUSY"}', values: 0 50x9 51+1x10}
      - {series: 'railhead_optimiser_refusals_total{cause="malformed"}', values: 0+9x20}
      - {series: 'railhead_optimiser_refusals_total{cause="queue_full"}', values: 0 50x9 51+1x10}
    alert_rule_test:
      - {alertname: GatewayFull, eval_time: 6m}
      - {alertname: SolverFull, eval_time: 6m}
      - alertname: GatewayFull
        eval_time: 17m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: The gateway turns visitors away.}
      - alertname: SolverFull
        eval_time: 17m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: The optimiser's queue overflows.}

  - name: unproved searches go from 9% to 20%, whatever is cancelled
    interval: 1m
    input_series:
      - {series: 'railhead_optimiser_solves_total{outcome="proved"}', values: 0+91x20 1900+80x20}
      - {series: 'railhead_optimiser_solves_total{outcome="unproved"}', values: 0+9x20 200+20x20}
      - {series: 'railhead_optimiser_solves_total{outcome="cancelled"}', values: 0+500x41}
    alert_rule_test:
      - {alertname: RoutesUnproved, eval_time: 30m}
      - alertname: RoutesUnproved
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: 20% of searches run out of time.}
