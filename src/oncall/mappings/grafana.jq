# Grafana Alerting's webhook: one payload for each group of alerts.
. as $group
| .alerts[]
# One odd alert must not cost the others.
| (objects // {})
| (.labels | objects // {}) as $labels
| (.annotations | objects // {}) as $notes
| {
    group: [$group.orgId, $group.groupKey // $group.groupLabels],
    key: (.fingerprint // $labels),
    firing: .startsAt,
    status: (.status // $group.status),
    title: (($notes.summary | select(. != "")) // $labels.alertname // $group.title),
    summary: $notes.description,
    severity: $labels.severity,
    service: ($labels.service // $labels.grafana_folder),
    link: ([.panelURL, .dashboardURL, .generatorURL | select(. != null and . != "")] | first),
    ladder: $labels.readback_ladder,
    script: $labels.readback_script,
    facts: $labels
  }
