# Add these to /etc/prometheus/prometheus.yml, or use them as the whole of it.
rule_files:
  - /usr/share/ludus/prometheus/alerts.yml

scrape_configs:
  - job_name: ludus
    scrape_interval: 15s
    static_configs:
      - targets: ['127.0.0.1:8753']
