#include "switchboard/recording_chores.hpp"

#include <fmt/format.h>

#include "base/crypto.hpp"
#include "carriers/bridge.hpp"

namespace readback {
namespace {

constexpr const char* search_chore = "Twilio (to find a recording)";
constexpr const char* fetch_chore = "Twilio (to fetch a recording)";
constexpr const char* removal_chore = "Twilio (to delete a recording)";
constexpr Duration callback_overdue = 1min;
constexpr int most_searches = 3;

ChoreResult failure_of(const HttpResult& result, const std::string& sid) {
  return {result.worth_trying_again() ? ChoreResult::Fate::try_again : ChoreResult::Fate::hopeless,
          fmt::format("{}. Twilio may still hold the audio of {}.", result.trouble(), sid)};
}

}  // namespace

RecordingChores::RecordingChores(const Board& board, Recordings& recordings, Courier& courier)
    : board_(board),
      recordings_(recordings),
      casework_(board.parts.casework),
      twilio_(*board.parts.carriers.twilio()) {
  courier.handle(search_chore, std::bind_front(&RecordingChores::search, this));
  courier.handle(fetch_chore, std::bind_front(&RecordingChores::fetch, this));
  courier.handle(removal_chore, std::bind_front(&RecordingChores::remove_at_twilio, this));
  casework_.observe([this](const std::string& /*case_id*/, std::int64_t /*seq*/, const Entry& entry) {
    if (entry.type == record_type::attempt) watch_for_lost_callback(entry);
  });
}

void RecordingChores::take_webhook(const Webhook& webhook, const Intent& intent) {
  if (webhook["RecordingStatus"] != "completed") return;
  casework_.outbox.remove_all(search_chore, intent.id);
  expect(intent, webhook["RecordingSid"], webhook["RecordingDuration"]);
}

bool RecordingChores::awaits_any() const {
  const auto search = first_of(casework_.outbox.first(search_chore, 1));
  return search && search->tries <= 1;
}

void RecordingChores::expect(const Intent& intent, const std::string& sid, const std::string& seconds) {
  if (!is_sid(sid) || !recordings_.expect(intent, sid)) return;
  casework_.outbox.add(fetch_chore, intent.covers.front().case_id,
                       {{"intent", intent.id}, {"sid", sid}, {"duration_ms", seconds_in(seconds)}},
                       board_.now());
}

void RecordingChores::watch_for_lost_callback(const Entry& attempt) {
  const TwilioSettings& settings = board_.settings();
  const Intent intent = casework_.intents.get(attempt.data["intent"]);
  const auto call = board_.log().find(intent.id);
  const bool records = intent.carrier == Bridge::name ? settings.bridge && settings.bridge->record
                                                      : settings.record && !intent.rang_back;
  if (!records || !call || attempt.data["reach"] != Json(Reach::answered)) return;
  if (recordings_.is_known(intent.id)) return;
  casework_.outbox.add(search_chore, intent.id, {{"intent", intent.id}, {"call", call->sid}},
                       board_.now() + callback_overdue);
}

void RecordingChores::search(const Chore& chore, Courier::Done done) {
  const std::string intent = chore.payload.at("intent");
  const std::string call = chore.payload.at("call");
  if (recordings_.is_known(intent)) return done({});
  twilio_.ask("GET", "/Calls/" + call + "/Recordings.json", {},
              [this, intent, call, tries = chore.tries, done = std::move(done)](const TwilioReply& reply) {
                if (!reply.http.succeeded()) return done(failure_of(reply.http, call));
                if (member(reply.body, "recordings").empty() && tries < most_searches)
                  return done({.fate = ChoreResult::Fate::try_again, .retry_after = callback_overdue});
                done({.apply = [this, intent, found = member(reply.body, "recordings")] {
                  for (const Json& recording : found)
                    expect(casework_.intents.get(intent), text_member(recording, "sid"),
                           text_member(recording, "duration"));
                }});
              });
}

void RecordingChores::fetch(const Chore& chore, Courier::Done done) {
  const std::string sid = chore.payload.at("sid");
  twilio_.download("/Recordings/" + sid + ".mp3", [this, chore, sid,
                                                   done = std::move(done)](const HttpResult& result) {
    if (!result.succeeded()) return done(failure_of(result, sid));
    try {
      recordings_.write(sid, result.response->body);
    } catch (const std::exception& error) {
      return done({ChoreResult::Fate::try_again, error.what()});
    }
    done({.apply = [this, chore, sid, digest = sha256_hex(result.response->body)] {
      recordings_.keep(casework_, chore.payload.at("intent"),
                       {{"duration_ms", chore.payload.at("duration_ms")}, {"sha256", digest}}, board_.now());
      casework_.outbox.add(removal_chore, chore.case_id, {{"sid", sid}}, board_.now());
    }});
  });
}

void RecordingChores::remove_at_twilio(const Chore& chore, Courier::Done done) {
  const std::string sid = chore.payload.at("sid");
  twilio_.ask(
      "DELETE", "/Recordings/" + sid + ".json", {}, [sid, done = std::move(done)](const TwilioReply& reply) {
        done(reply.http.succeeded() || reply.status() == 404 ? ChoreResult{} : failure_of(reply.http, sid));
      });
}

}  // namespace readback
