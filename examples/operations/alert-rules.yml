groups:
  - name: belfry
    rules:
      - alert: BelfryDown
        expr: up{job="belfry"} == 0 or belfry_healthy == 0
        for: 2m
      - alert: BelfryLeftPaused
        expr: belfry_paused == 1
        for: 1h
      - alert: BelfryNodeLost
        expr: max(belfry_nodes{state="lost"}) > 0
      - alert: BelfryRunsStartLate
        expr: histogram_quantile(0.99, sum by (le) (rate(belfry_run_lateness_seconds_bucket[10m]))) > 30
        for: 15m
      - alert: BelfryMissedSlots
        expr: sum(increase(belfry_runs_total{status="missed"}[15m])) > 0
      - alert: BelfryQueueBacklog
        expr: max by (queue) (belfry_queue_depth) > 100
        for: 30m
      - alert: BelfryJobFailing
        expr: max by (job_name) (belfry_job_failing) == 1
        for: 5m
      - alert: BelfryBackupIsOld
        expr: >-
          time() - max(belfry_job_last_success_timestamp_seconds{job_name="backup"}) > 26 * 3600
          or absent(belfry_job_last_success_timestamp_seconds{job_name="backup"})
        for: 5m
      - alert: BelfryFailingJobsOmitted
        expr: max(belfry_jobs_omitted{kind="failing"}) > 0
      - alert: BelfryAlertsNotDelivered
        expr: max(belfry_alert_deliveries{state="pending"}) > 0
        for: 15m
