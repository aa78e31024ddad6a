#include "carriers/bridge.hpp"

#include <set>

#include "carriers/twilio/replies.hpp"

namespace readback {

CarrierLimits Bridge::limits() const {
  CarrierLimits limits = calle_.limits();
  // Nothing in a call that arrives says which intent it is for.
  limits.one_at_a_time = true;
  return limits;
}

void Bridge::create(const CallTicket& ticket, Done done) {
  CallTicket to_bridge = ticket;
  to_bridge.number = twilio_.bridge->number;
  calle_.create(to_bridge, std::move(done));
}

void Bridge::complete(const std::string& key, report::Ended& call) {
  if (call.reach == Reach::never_rang || call.reach == Reach::unknown) return;
  const auto bridged = log_.find(key);
  if (!bridged) {
    // Whoever the agent heard, it was not the person.
    call = {Reach::never_rang,
            "CALL-E's call was not connected by the bridge. Check the voice address of its number."};
  } else if (bridged->far_end) {
    report::Ended far_end = ending_of(*bridged->far_end, false);
    if (far_end.reach != Reach::answered) call = std::move(far_end);
  }
}

OtherRecord Bridge::live_transcript(const std::string& key) const {
  const auto bridged = log_.find(key);
  if (!bridged)
    return {.source = name, .same_call = {Agreement::contradicted, "The bridge never connected this call."}};
  if (bridged->far_end && ending_of(*bridged->far_end, false).reach != Reach::answered)
    return {.source = name,
            .same_call = {Agreement::contradicted, "Twilio says that nobody answered this call."}};

  OtherRecord record{.source = name,
                     .same_call = {Agreement::corroborated, "Twilio connected and transcribed this call."}};
  std::set<std::int64_t> numbers;
  for (const TranscriptPiece& piece : log_.pieces(key)) {
    numbers.insert(piece.sequence);
    if (!piece.text.empty()) record.transcript.push_back({piece.speaker, piece.text});
  }
  const bool has_gap =
      numbers.empty() || *numbers.begin() > 1 || *numbers.rbegin() - *numbers.begin() >= std::ssize(numbers);
  record.worth_asking_again = record.partial = has_gap || !bridged->transcript_ended;
  return record;
}

void Bridge::other_records(const CallTicket& ticket, std::function<void(std::vector<OtherRecord>)> done) {
  calle_.other_records(ticket,
                       [this, key = ticket.key, done = std::move(done)](std::vector<OtherRecord> records) {
                         records.push_back(live_transcript(key));
                         done(std::move(records));
                       });
}

}  // namespace readback
