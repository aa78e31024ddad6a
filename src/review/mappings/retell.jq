# A Retell call, as its API returns it, or its webhook. Only "call_analyzed" has the result.
.event as $event
| (if $event then .call else . end)
| {
  source: "retell",
  id: .call_id,
  status: (
    if $event and $event != "call_analyzed" then "in_progress"
    elif .call_analysis.in_voicemail then "voicemail"
    elif .disconnection_reason // "" | startswith("error") then "failed"
    else
      {voicemail_reached: "voicemail", ivr_reached: "voicemail", dial_no_answer: "no_answer", dial_busy: "busy",
       user_declined: "declined"}[.disconnection_reason // ""]
      // {ended: "completed", error: "failed", not_connected: "failed"}[.call_status // "ended"]
      // "in_progress"
    end),
  created_at: (if .start_timestamp then .start_timestamp / 1000 | floor | todate else null end),
  task_completed: .call_analysis.call_successful,
  result: .call_analysis.custom_analysis_data,
  transcript: (
    if .transcript_object then
      [.transcript_object[] | {speaker: .role, text: .content, offset_seconds: .words[0].start, end_seconds: .words[-1].end}]
    else .transcript end)
}
