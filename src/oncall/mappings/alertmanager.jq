# Prometheus Alertmanager's webhook: one payload for each group of alerts.
(.groupKey // .groupLabels) as $group
| .status as $status
| .alerts[]
# One odd alert must not cost the others.
| (objects // {})
| (.labels | objects // {}) as $labels
| (.annotations | objects // {}) as $notes
| {
    group: $group,
    # The fingerprint is a hash of the labels, which older versions do not send.
    key: (.fingerprint // $labels),
    firing: .startsAt,
    status: (.status // $status),
    title: (($notes.summary | select(. != "")) // $labels.alertname // $notes.title),
    summary: ($notes.description // $notes.message),
    severity: $labels.severity,
    service: ($labels.service // $labels.job),
    link: .generatorURL,
    ladder: $labels.readback_ladder,
    script: $labels.readback_script,
    facts: $labels
  }
