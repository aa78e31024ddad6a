#include "sandbox/twilio/fake_twilio.hpp"

#include "base/error.hpp"
#include "carriers/twilio/signature.hpp"
#include "carriers/twilio/twiml.hpp"
#include "sandbox/twilio/twiml_walk.hpp"

namespace readback {
namespace {

constexpr const char* calle_caller = "+12025550199";

}  // namespace

FakeTwilio::FakeTwilio(const std::string& database_path, const Cast& cast, FakeCalle& calle,
                       const Clock& clock, TwilioSettings settings)
    : database_(database_path),
      counts_(database_),
      cast_(cast),
      calle_(calle),
      clock_(clock),
      settings_(std::move(settings)) {
  database_.transaction([&] {
    database_.run_script(
        "CREATE TABLE IF NOT EXISTS legs (sid TEXT PRIMARY KEY, person TEXT NOT NULL, "
        "created_at BIGINT NOT NULL, due_at BIGINT, state TEXT NOT NULL);"
        "CREATE INDEX IF NOT EXISTS legs_due ON legs (due_at) WHERE due_at IS NOT NULL;"
        "CREATE INDEX IF NOT EXISTS legs_by_person ON legs (person, created_at);"
        "CREATE TABLE IF NOT EXISTS texts (person TEXT NOT NULL, words TEXT NOT NULL)");
  });
  if (settings_.bridge) calle_.set_bridge(settings_.bridge->number);
}

Instant FakeTwilio::step(Transport& transport, const std::string& door) {
  const std::scoped_lock lock(mutex_);
  const Instant now = clock_.now();
  if (settings_.bridge) {
    for (const std::string& call : calle_.take_calls_to_bridge()) arrive(LegKind::bridge, "", {}, now, call);
  }
  for (const std::string& sid :
       database_.column<std::string>("SELECT sid FROM legs WHERE due_at <= ? ORDER BY due_at", now)) {
    if (!in_flight_.insert(sid).second) continue;
    const Leg leg = *find(sid);
    transport.send(
        signed_request(leg, door), 15s,
        [this, sid, version = leg.version](const HttpResult& result) { take_reply(sid, version, result); });
  }
  return database_.value<Instant>("SELECT MIN(due_at) FROM legs WHERE due_at > ?", now).value_or(never);
}

HttpRequest FakeTwilio::signed_request(const Leg& leg, const std::string& door) const {
  const PlannedWebhook& webhook = leg.planned.front();
  const Cast::Member person = cast_.with_id(leg.person);
  std::string theirs = person ? person->person.phone.reveal() : "anonymous";
  std::string ours = settings_.from.reveal();
  if (leg.kind == LegKind::bridge) {
    theirs = settings_.bridge->callers.empty() ? calle_caller : settings_.bridge->callers.front().reveal();
    ours = settings_.bridge->number.reveal();
  }
  const bool outbound = leg.kind == LegKind::outbound;
  Form fields = webhook.fields;
  fields.insert(fields.end(), {{leg.kind == LegKind::text ? "MessageSid" : "CallSid", leg.sid},
                               {"AccountSid", account_sid},
                               {"From", outbound ? ours : theirs},
                               {"To", outbound ? theirs : ours},
                               {"Direction", outbound ? "outbound-api" : "inbound"},
                               {"ApiVersion", std::string(twilio_api_version.substr(1))}});
  const std::string url = webhook.url.substr(0, webhook.url.find('#'));
  const bool is_ours = url.starts_with(settings_.public_url + "/");
  return {
      "POST",
      door + (is_ours ? url.substr(settings_.public_url.size()) : "/"),
      {{"content-type", form_content_type}, {twilio_signature_header, twilio_signature(token, url, fields)}},
      write_form(fields)};
}

void FakeTwilio::take_reply(const std::string& sid, int version, const HttpResult& result) {
  const std::scoped_lock lock(mutex_);
  in_flight_.erase(sid);
  Leg leg = *find(sid);
  // Another process has moved it on, or it was cancelled.
  if (leg.version != version) return;
  const Instant now = clock_.now();
  if (!result.succeeded()) {
    leg.fail(now);
    return save(leg);
  }
  const bool wants_twiml = leg.planned.front().wants_twiml;
  leg.planned.erase(leg.planned.begin());
  try {
    if (wants_twiml && !header(result.response->headers, "content-type").starts_with("text/xml"))
      throw BadInput("it is not text/xml");
    if (wants_twiml) walk_twiml(leg, result.response->body, now, std::bind_front(&FakeTwilio::connect, this));
  } catch (const BadInput& fault) {
    violations_.push_back(std::string("TwiML: ") + fault.what());
    leg.end(now, "completed");
  }
  if (leg.kind == LegKind::bridge && leg.person.empty()) calle_.connect(leg.calle_call, nullptr);
  save(leg);
}

std::optional<FakeCall> FakeTwilio::connect(Leg& leg, const std::string& number) {
  const Cast::Member person = cast_.with_number(number);
  if (leg.kind != LegKind::bridge || !person) return std::nullopt;
  leg.person = person->person.id;
  leg.script = person->call(counts_.of(leg.person));
  return calle_.connect(leg.calle_call, person);
}

Leg FakeTwilio::new_leg(LegKind kind, const std::string& person, ScriptedCall script, Instant time) const {
  return {.sid = (kind == LegKind::text ? "SM" : "CA") + random_->id(),
          .kind = kind,
          .person = person,
          .script = std::move(script),
          .second = second_,
          .created_at = time};
}

void FakeTwilio::arrive(LegKind kind, const std::string& person, ScriptedCall script, Instant time,
                        const std::string& calle_call) {
  Leg leg = new_leg(kind, person, std::move(script), time);
  const auto address_of = [this](Hook hook) {
    return settings_.public_url + twilio_hooks_path + std::string(name_of(hook));
  };
  leg.calle_call = calle_call;
  leg.request = {{"StatusCallback", kind == LegKind::text ? "" : address_of(Hook::status)}};
  if (kind == LegKind::ring_back) leg.answered_at = time;
  kind == LegKind::text ? leg.plan({time, address_of(Hook::sms), {{"Body", leg.script.texts_back}}, true})
                        : leg.plan({time, address_of(Hook::voice), {{"CallStatus", "ringing"}}, true});
  save(leg);
}

void FakeTwilio::ring_in(const std::string& person, ScriptedCall script) {
  const std::scoped_lock lock(mutex_);
  arrive(LegKind::ring_back, person, std::move(script), clock_.now());
}

void FakeTwilio::text_in(const std::string& person, const std::string& words) {
  const std::scoped_lock lock(mutex_);
  arrive(LegKind::text, person, {.texts_back = words}, clock_.now());
}

std::optional<Leg> FakeTwilio::find(const std::string& sid) {
  const auto state = database_.value<std::string>("SELECT state FROM legs WHERE sid = ?", sid);
  return state ? std::optional(Json::parse(*state).get<Leg>()) : std::nullopt;
}

std::vector<Leg> FakeTwilio::legs_with(const std::string& person) {
  std::vector<Leg> legs;
  for (const std::string& state :
       database_.column<std::string>("SELECT state FROM legs WHERE person = ? ORDER BY created_at", person))
    legs.push_back(Json::parse(state));
  return legs;
}

void FakeTwilio::save(Leg& leg) {
  ++leg.version;
  database_.run(
      "INSERT INTO legs (sid, person, created_at, due_at, state) VALUES (?, ?, ?, ?, ?) "
      "ON CONFLICT (sid) DO UPDATE SET "
      "person = excluded.person, due_at = excluded.due_at, state = excluded.state",
      leg.sid, leg.person, leg.created_at,
      leg.planned.empty() ? std::nullopt : std::optional(leg.planned.front().due), to_line(leg));
}

std::vector<Leg> FakeTwilio::legs_of(const std::string& person) {
  const std::scoped_lock lock(mutex_);
  return legs_with(person);
}

std::vector<std::string> FakeTwilio::texts_to(const std::string& person) {
  const std::scoped_lock lock(mutex_);
  return database_.column<std::string>("SELECT words FROM texts WHERE person = ?", person);
}

std::vector<std::string> FakeTwilio::violations() {
  const std::scoped_lock lock(mutex_);
  return violations_;
}

}  // namespace readback
