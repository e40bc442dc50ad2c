groups:
  - name: ludus
    rules:
      - alert: LudusDown
        expr: up{job="ludus"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The server does not answer. See `journalctl -u ludus`.

      - alert: LudusRestarting
        expr: changes(process_start_time_seconds{job="ludus"}[15m]) >= 3
        labels: { severity: warning }
        annotations:
          summary: The server keeps restarting. See `journalctl -u ludus`.

      - alert: LudusStorageDown
        expr: ludus_available == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: Play is paused because writes fail. Is the disk full?

      - alert: LudusCommitsFailing
        expr: increase(ludus_commit_failures_total[15m]) > 0 and ludus_available == 1
        labels: { severity: warning }
        annotations:
          summary: Writes failed lately, though they work now. Is the disk nearly full?

      - alert: LudusSlowCommits
        expr: histogram_quantile(0.99, rate(ludus_commit_seconds_bucket[5m])) > 0.1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: One commit in a hundred takes over 100 ms. The disk is slow or busy.

      - alert: LudusSlowMoves
        expr: histogram_quantile(0.99, rate(ludus_move_seconds_bucket[5m])) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: One move in a hundred takes over 250 ms. If commits are quick, CPU is short.

      - alert: LudusBotsBehind
        expr: ludus_bot_queue > 20
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Over 20 bots are waiting to move. Raise bot-threads if there are cores to spare.

      - alert: LudusRateLimiting
        expr: rate(ludus_refusals_total{code="rate_limited"}[5m]) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Limits refuse requests all the time. It is a flood, or trusted-proxy is wrong.
