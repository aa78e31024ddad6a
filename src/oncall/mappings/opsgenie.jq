# Opsgenie's webhook: one action on one alert. It carries no link, and a priority or a description only
# when the integration is set to send them.
if .action == null then error("there is no action")
elif .action | IN("Create", "Close", "Delete", "UnAcknowledge", "Escalate", "EscalateNext") then
  (.action | IN("Close", "Delete")) as $over
  | {
    # An alias comes back with each new alert; the id does not.
    key: .alert.alertId,
    firing: (if $over then null else .alert.createdAt end),
    status: (if $over then "resolved" else "firing" end),
    title: .alert.message,
    summary: .alert.description,
    severity: (.alert.priority | if type == "number" then "P\(.)" else . end),
    service: .alert.entity,
    facts: .alert.details
  }
else
  {status: "ignored"}
end
