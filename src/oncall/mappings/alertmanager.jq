# Prometheus Alertmanager's webhook: one payload for each group of alerts.
def first_of(values): first(values | select(. != null and . != "")) // null;

. as $group
| .alerts[]
# One odd alert must not cost the others.
| (objects // {}) | .labels |= (objects // {}) | .annotations |= (objects // {})
| {
    group: ($group.groupKey // $group.groupLabels),
    # The fingerprint is a hash of the labels, which older versions do not send.
    key: (.fingerprint // .labels),
    firing: .startsAt,
    status: (.status // $group.status),
    title: first_of(.annotations.summary, .labels.alertname, .annotations.title),
    summary: first_of(.annotations.description, .annotations.message),
    severity: .labels.severity,
    service: first_of(.labels.service, .labels.job),
    link: .generatorURL,
    ladder: .labels.readback_ladder,
    script: .labels.readback_script,
    facts: .labels
  }
