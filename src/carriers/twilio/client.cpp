#include "carriers/twilio/client.hpp"

#include "carriers/twilio/replies.hpp"
#include "carriers/twilio/twiml.hpp"

namespace readback {
namespace {

// Twilio drops a call that has waited in its queue for a day.
constexpr Duration longest_queue = 25h;

std::string twilio_call_path(const std::string& sid) { return "/Calls/" + sid + ".json"; }

bool shows_call(const TwilioReply& reply, const CallTicket& ticket) {
  return reply.http.succeeded() && text_member(reply.body, "sid") == ticket.call_id;
}

}  // namespace

std::string TwilioClient::prepare(const std::string& /*case_id*/, const std::string& key,
                                  const Script& script, const Terms& /*terms*/) const {
  Form form{{"To", "<number>"},
            {"From", "<our number>"},
            {"Url", hook_url(settings_, Hook::voice, key)},
            {"FallbackUrl", hook_url(settings_, Hook::fallback, key)},
            {"StatusCallback", hook_url(settings_, Hook::status, key)},
            {"Timeout", std::to_string(whole_seconds(settings_.ring_time))},
            {"TimeLimit", std::to_string(whole_seconds(settings_.longest_call))}};
  for (const char* event : {"initiated", "ringing", "answered", "completed"})
    form.emplace_back("StatusCallbackEvent", event);
  // Waiting for the end of a greeting lets a mailbox take our message whole.
  if (settings_.detect_machines) form.emplace_back("MachineDetection", "DetectMessageEnd");
  if (settings_.record) {
    form.insert(form.end(), {{"Record", "true"},
                             {"RecordingChannels", "dual"},
                             {"RecordingStatusCallback", hook_url(settings_, Hook::recording, key)}});
  }
  return to_line({{"form", form}, {"script", script}});
}

Script script_of_twilio_request(const std::string& request) {
  return parse_stored_json(request).at("script");
}

void TwilioClient::create(const CallTicket& ticket, Done done) {
  auto form = parse_stored_json(ticket.request).at("form").get<Form>();
  form.at(0).second = ticket.number.reveal();
  form.at(1).second = settings_.from.reveal();
  rest_.ask(
      "POST", "/Calls.json", form,
      [this, key = ticket.key, done = std::move(done)](const TwilioReply& reply) {
        const bool made = reply.http.succeeded() && is_sid(text_member(reply.body, "sid"));
        done(made ? report_on(reply.body, key) : after_failed_twilio_create(reply));
      },
      ticket.is_still_ours);
}

void TwilioClient::poll(const CallTicket& ticket, Done done) {
  if (const auto known = log_.find(ticket.key); known && known->ending)
    return done({ending_of(*known->ending, known->rang), known->sid});
  if (ticket.call_id.empty()) return search(ticket, std::move(done));
  rest_.ask(
      "GET", twilio_call_path(ticket.call_id), {},
      [this, ticket, done = std::move(done)](const TwilioReply& reply) {
        done(shows_call(reply, ticket) ? report_on(reply.body, ticket.key) : after_failed_twilio_read(reply));
      });
}

void TwilioClient::search(const CallTicket& ticket, Done done) {
  const std::string doubt =
      "Twilio's reply to the request for this call was lost, "
      "and its list of calls does not show which it is.";
  if (clock_.now() - ticket.sent_at > longest_queue) return done({report::Lost{doubt}});
  rest_.ask("GET", "/Calls.json", {{"To", ticket.number.reveal()}, {"From", settings_.from.reveal()}},
            [this, ticket, doubt, done = std::move(done)](const TwilioReply& reply) {
              const Json* call =
                  match_lost_call(member(reply.body, "calls"), ticket, settings_.request_timeout);
              if (call == nullptr) return done({report::Setback{doubt}});
              Report report = report_on(*call, ticket.key);
              report.guessed = true;
              done(std::move(report));
            });
}

void TwilioClient::cancel(const CallTicket& ticket, Done done) {
  rest_.ask(
      "POST", twilio_call_path(ticket.call_id), {{"Status", "canceled"}},
      [this, ticket, done = std::move(done)](const TwilioReply& reply) {
        done(shows_call(reply, ticket) ? report_on(reply.body, ticket.key) : Report{report::Underway{}});
      });
}

Report TwilioClient::report_on(const Json& call, const std::string& key) const {
  const std::string sid = text_member(call, "sid");
  const auto known = log_.find(key);
  // A callback knows more than the API does: the SIP code.
  const TwilioStatus status = known && known->ending ? *known->ending : status_of(call);
  if (!status.is_final()) return {report::Underway{.queued = status.name == "queued" && !known}, sid};
  if (status.name == "completed" && status.duration != 0s && !known) {
    return {report::Lost{"The call was answered, but no webhook of Twilio's reached us, so nothing was said. "
                         "Check twilio.public_url."},
            sid};
  }
  return {ending_of(status, known && known->rang), sid};
}

void add_dialogue(const Dialogue& dialogue, report::Ended& call) {
  call.reach = Reach::answered;
  call.trouble.clear();
  call.transcript = dialogue.transcript;
  call.help = dialogue.help;
  // A person who was taken for a machine would have answered the question.
  call.claim = dialogue.claim.value_or(
      Claim{dialogue.machine_hint && !dialogue.identified ? Outcome::voicemail : Outcome::unclear});
  if (dialogue.needless) {
    call.trouble = "An answer was no longer needed.";
  } else if (dialogue.read_back_denied) {
    call.trouble = "They said no to the read-back.";
  } else if (!dialogue.claim && (dialogue.stage == Stage::read_back || dialogue.stage == Stage::refusal)) {
    call.trouble = "We heard no plain yes to the read-back.";
  }
}

void TwilioClient::complete(const std::string& key, report::Ended& call) {
  auto known = log_.find(key);
  if (!known || !known->dialogue) return;
  add_dialogue(*known->dialogue, call);
  known->dialogue.reset();
  log_.save(*known);
}

void TwilioClient::other_records(const CallTicket& ticket,
                                 std::function<void(std::vector<OtherRecord>)> done) {
  rest_.ask("GET", twilio_call_path(ticket.call_id), {},
            [ticket, done = std::move(done)](const TwilioReply& reply) {
              const TwilioStatus status = status_of(reply.body);
              OtherRecord record{.source = "twilio"};
              if (!shows_call(reply, ticket)) {
                record.same_call.reason = reply.told("would not show the call");
                record.worth_asking_again = reply.http.worth_trying_again();
              } else if (status.name == "in-progress" || status.name == "completed") {
                record.same_call = {Agreement::corroborated,
                                    "Twilio's own record says that the call was answered."};
              } else if (status.is_final()) {
                record.same_call = {Agreement::contradicted,
                                    "Twilio's own record says that nobody answered this call."};
              } else {
                record.same_call.reason = "Twilio's own record has not caught up with the call.";
                record.worth_asking_again = true;
              }
              done({record});
            });
}

}  // namespace readback
