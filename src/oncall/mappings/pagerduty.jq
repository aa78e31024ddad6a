# PagerDuty's v3 webhook: one event about one incident.
.event
| .event_type as $type
| if $type == null then error("there is no event.event_type")
  elif $type == "incident.resolved" then
    {key: .data.id, status: "resolved", title: .data.title}
  elif ($type | IN("incident." + ("triggered", "reopened", "unacknowledged", "escalated", "reassigned",
                                  "delegated", "priority_updated")))
       and (.data.status // "triggered") == "triggered" then
    {
      key: .data.id,
      # Other events are about whichever firing is the current one.
      firing: (if $type | IN("incident.triggered", "incident.reopened") then .occurred_at else null end),
      title: .data.title,
      severity: (.data.priority.summary // .data.urgency),
      service: .data.service.summary,
      link: .data.html_url,
      facts: {pagerduty_incident: .data.id}
    }
  else
    {status: "ignored"}
  end
