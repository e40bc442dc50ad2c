# For `promtool test rules`. Each check lists all the alerts that are firing.
rule_files: [../../../../deploy/prometheus/alerts.yml]

tests:
  - name: a short restart passes, and a longer absence does not
    interval: 1m
    input_series:
      - series: up{job="ludus"}
        values: 1 0 1 1 0x5
    promql_expr_test:
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 1m
        exp_samples: []
      - expr: *firing
        eval_time: 7m
        exp_samples: [{ labels: '{alertname="LudusDown"}', value: 1 }]

  - name: one restart passes, and three do not
    interval: 1m
    input_series:
      - series: process_start_time_seconds{job="ludus"}
        values: 1 1 2 2 2 3 4 4
    promql_expr_test:
      - expr: *firing
        eval_time: 4m
        exp_samples: []
      - expr: *firing
        eval_time: 7m
        exp_samples: [{ labels: '{alertname="LudusRestarting"}', value: 1 }]

  - name: storage fails, and then mends
    interval: 1m
    input_series:
      - series: ludus_available
        values: 1 1 0 0 0 1x30
      - series: ludus_commit_failures_total
        values: 0 0 1x33
    promql_expr_test:
      - expr: *firing
        eval_time: 1m
        exp_samples: []
      - expr: *firing
        eval_time: 4m
        exp_samples: [{ labels: '{alertname="LudusStorageDown"}', value: 1 }]
      - expr: *firing
        eval_time: 6m
        exp_samples: [{ labels: '{alertname="LudusCommitsFailing"}', value: 1 }]
      - expr: *firing
        eval_time: 20m
        exp_samples: []

  - name: a tenth of the commits become slow
    interval: 1m
    input_series:
      - series: ludus_commit_seconds_bucket{le="0.1"}
        values: 0+1000x20 20900+900x20
      - series: ludus_commit_seconds_bucket{le="0.25"}
        values: 0+1000x41
      - series: ludus_commit_seconds_bucket{le="+Inf"}
        values: 0+1000x41
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples: []
      - expr: *firing
        eval_time: 35m
        exp_samples: [{ labels: '{alertname="LudusSlowCommits"}', value: 1 }]

  - name: a tenth of the moves become slow
    interval: 1m
    input_series:
      - series: ludus_move_seconds_bucket{le="0.25"}
        values: 0+1000x20 20900+900x20
      - series: ludus_move_seconds_bucket{le="0.5"}
        values: 0+1000x41
      - series: ludus_move_seconds_bucket{le="+Inf"}
        values: 0+1000x41
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples: []
      - expr: *firing
        eval_time: 35m
        exp_samples: [{ labels: '{alertname="LudusSlowMoves"}', value: 1 }]

  - name: a burst of bots passes, and a standing queue does not
    interval: 1m
    input_series:
      - series: ludus_bot_queue
        values: 50x5 3x5 50x15
    promql_expr_test:
      - expr: *firing
        eval_time: 5m
        exp_samples: []
      - expr: *firing
        eval_time: 25m
        exp_samples: [{ labels: '{alertname="LudusBotsBehind"}', value: 1 }]

  - name: other refusals pass, and steady rate limiting does not
    interval: 1m
    input_series:
      - series: ludus_refusals_total{code="stale"}
        values: 0+600x41
      - series: ludus_refusals_total{code="rate_limited"}
        values: 0+10x20 800+600x20
    promql_expr_test:
      - expr: *firing
        eval_time: 20m
        exp_samples: []
      - expr: *firing
        eval_time: 35m
        exp_samples: [{ labels: '{alertname="LudusRateLimiting"}', value: 1 }]
