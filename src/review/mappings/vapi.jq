# A Vapi call, as its API returns it, or the "end-of-call-report" of its webhook.
(if .message.type? == null then .
 else .message | (.call // {}) + . + {id: .call.id, status: (if .type == "end-of-call-report" then "ended" else null end)}
 end)
| (.endedReason // "") as $reason
| (.analysis.successEvaluation | tostring | ascii_downcase) as $success
| {
  source: "vapi",
  id,
  status: (
    if .status != "ended" and $reason == "" then "in_progress"
    elif $reason == "voicemail" then "voicemail"
    elif $reason == "customer-did-not-answer" then "no_answer"
    elif $reason == "customer-busy" then "busy"
    elif $reason | contains("error") or contains("failed") then "failed"
    else "completed" end),
  created_at: (.startedAt // .createdAt),
  name: .customer.name,
  # Its other rubrics, such as a mark out of ten, say neither yes nor no.
  task_completed: {"true": true, "pass": true, "false": false, "fail": false}[$success],
  result: (.analysis.structuredData // ([.artifact.structuredOutputs[]? | {(.name): .result}] | add)),
  result_schema: .assistant.analysisPlan.structuredDataPlan.schema,
  transcript: (if (.artifact.messages // .messages) == null then .artifact.transcript // .transcript else [
    (.artifact.messages // .messages // [])[]
    | select(.role == "bot" or .role == "assistant" or .role == "user")
    | {
      speaker: .role,
      text: .message,
      offset_seconds: .secondsFromStart,
      # `time` and `endTime` are milliseconds since 1970.
      end_seconds: (if .secondsFromStart and .time and .endTime then .secondsFromStart + (.endTime - .time) / 1000 else null end)
    }
  ] end)
}
