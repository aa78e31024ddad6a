#include "sandbox/fake_calle.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "base/crypto.hpp"
#include "base/text.hpp"
#include "carriers/calle/coverage.hpp"
#include "net/url.hpp"
#include "sandbox/fake_mcp.hpp"
#include "sandbox/wire_schema.hpp"

namespace readback {
namespace {

// In place of a person's id, while a call to the bridge has reached nobody.
constexpr std::string_view waits_for_bridge = "(waiting)";
constexpr std::string_view at_bridge = "(at the bridge)";
constexpr std::string_view turned_away = "(turned away)";

bool has_key(const HttpRequest& request) {
  return header(request.headers, "authorization") == std::string("Bearer ") + FakeCalle::key;
}

// They lose their zone, and differ from one reply to the next.
void spoil_timestamps(Json& call, Instant now) {
  for (const char* name : {"created_at", "completed_at"}) {
    if (const auto time = parse_time(text_member(call, name))) {
      call[name] = format_time(*time + now.time_since_epoch() % 7s).substr(0, 19);
    }
  }
}

}  // namespace

FakeCalle::FakeCalle(const std::string& database_path, const Cast& cast, const Clock& clock, Options options)
    : database_(database_path),
      counts_(database_),
      cast_(cast),
      clock_(clock),
      lines_(options.lines),
      second_(options.second) {
  database_.transaction([&] {
    database_.run_script(
        "CREATE TABLE IF NOT EXISTS calls (id TEXT PRIMARY KEY, digest TEXT NOT NULL, person TEXT NOT NULL, "
        "nth BIGINT NOT NULL, second BIGINT NOT NULL, created_at BIGINT NOT NULL, canceled_at BIGINT, "
        "line_free_at BIGINT, request TEXT NOT NULL);"
        "CREATE INDEX IF NOT EXISTS calls_by_person ON calls (person);"
        "CREATE INDEX IF NOT EXISTS calls_on_a_line ON calls (line_free_at)");
  });
}

std::optional<HttpResponse> FakeCalle::handle(const HttpRequest& request) {
  const std::scoped_lock lock(mutex_);
  return answer(request, true);
}

std::vector<std::optional<HttpResponse>> FakeCalle::handle_all(std::span<const HttpRequest> requests) {
  const std::scoped_lock lock(mutex_);
  std::vector<std::optional<HttpResponse>> responses;
  database_.transaction([&] {
    for (const HttpRequest& request : requests) responses.push_back(answer(request, false));
  });
  return responses;
}

std::optional<HttpResponse> FakeCalle::answer(const HttpRequest& request, bool checks_reply) {
  if (request.url == "/mcp") {
    return answer_mcp(request, [this](const std::string& id) {
      const FakeCall* call = find(id);
      return call != nullptr ? call->as_mcp_call(clock_.now()) : std::nullopt;
    });
  }
  // What `doctor` tries a key on.
  if (request.url == "/v1/goals?limit=1" && has_key(request)) return HttpResponse{.body = R"({"data": []})"};
  Reply reply;
  database_.transaction([&] { reply = route(request); });
  if (const auto violation =
          checks_reply ? calle_wire_violation(reply.definition, reply.body) : std::nullopt) {
    violations_.push_back("reply: " + *violation);
    reply = error(500, "internal_error");
  }
  if (reply.lost) return std::nullopt;
  if (reply.odd_timestamps) spoil_timestamps(reply.body, clock_.now());
  return HttpResponse{reply.status, {{"content-type", "application/json"}}, to_line(reply.body)};
}

FakeCalle::Reply FakeCalle::route(const HttpRequest& request) {
  static const RE2 call_address(R"(/v2/calls/([^/?]+)(/events|/cancel|)(?:\?.*)?)");
  if (!has_key(request)) return error(401, "unauthorized");
  if (request.method == "POST" && request.url == "/v2/calls") return create(request);
  std::string id;
  std::string action;
  if (!RE2::FullMatch(request.url, call_address, &id, &action) ||
      request.method != (action == "/cancel" ? "POST" : "GET")) {
    violations_.push_back(fmt::format("request: {} {} is not in the contract", request.method, request.url));
    return error(404, "not_found");
  }
  const FakeCall* call = find(id);
  if (call == nullptr) return error(404, "not_found");
  if (action == "/events") return list_events(*call, request.url);
  return action == "/cancel" ? cancel(*call) : show(*call, 200);
}

FakeCalle::Reply FakeCalle::create(const HttpRequest& request) {
  const std::string idempotency_key(trimmed(header(request.headers, "idempotency-key")));
  if (idempotency_key.empty() || idempotency_key.size() > 255) return invalid("no usable Idempotency-Key");
  Json body = parse_json_or_null(request.body);
  if (const auto violation = calle_wire_violation("CreateCallRequest", body)) return invalid(*violation);
  for (const Json& name : member(body["result_schema"], "required")) {
    if (!body["result_schema"]["properties"].contains(name))
      return invalid("a required result is not declared");
  }

  const std::string id = "call_" + sha256_hex(idempotency_key).substr(0, 24);
  const std::string digest = sha256_hex(to_line(body));
  if (const FakeCall* earlier = find(id)) {
    return replay(*earlier,
                  database_.value<std::string>("SELECT digest FROM calls WHERE id = ?", id) == digest);
  }
  return start(id, digest, std::move(body));
}

FakeCalle::Reply FakeCalle::replay(const FakeCall& call, bool same_request) {
  if (!same_request) {
    violations_.emplace_back("request: a key was used again with another body");
    return error(409, "idempotency_conflict");
  }
  if (call.has(Quirk::slow_create) && clock_.now() < call.origin().created_at + 25 * second_.load()) {
    return error(409, "idempotency_conflict", {{"reason_code", "creation_in_progress"}});
  }
  return show(call, 202);
}

FakeCalle::Reply FakeCalle::start(const std::string& id, const std::string& digest, Json body) {
  const Instant now = clock_.now();
  const bool is_bridged = bridge_ && body["phone"] == bridge_->reveal();
  const Cast::Member owner = is_bridged ? stand_in(waits_for_bridge) : cast_.with_number(body["phone"]);
  if (owner == nullptr) return error(400, "invalid_phone");
  const std::string region = owner->person.phone.region();
  const std::string locale = text_member(body, "locale");
  if (!calle_dials(region))
    return error(422, "unsupported_region", {{"field", "region"}, {"region", region}, {"locale", locale}});
  if (!calle_speaks(locale))
    return error(422, "unsupported_language", {{"field", "locale"}, {"region", region}, {"locale", locale}});
  const std::size_t nth = counts_.of(owner->person.id);
  if (owner->call(nth).has(Quirk::content_screen)) return error(422, "call_not_ready");
  if (database_.value<int>("SELECT COUNT(*) FROM calls WHERE line_free_at > ?", now) >= lines_.load()) {
    return error(429, "account_concurrency_exceeded",
                 {{"line_type", "shared"}, {"max_active_tasks", lines_.load()}});
  }

  body.erase("phone");
  const Duration second = second_;
  const FakeCall& call =
      played_
          .insert_or_assign({id, owner->person.id, now, std::nullopt},
                            FakeCall({id, body, now}, owner->person, owner->call(nth), judge_, second))
          .first->second;
  database_.run(
      "INSERT INTO calls (id, digest, person, nth, second, created_at, line_free_at, request) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      id, digest, owner->person.id, nth, second.count(), now, call.line_free_at(), to_line(body));
  counts_.add(owner->person.id);
  Reply reply = show(call, 202);
  reply.lost = call.has(Quirk::loses_reply) || call.has(Quirk::slow_create);
  return reply;
}

FakeCalle::Reply FakeCalle::cancel(const FakeCall& call) {
  const Instant now = clock_.now();
  if (call.is_over(now)) return show(call, 200);
  if (!call.is_queued(now)) return error(409, "call_cannot_cancel");
  database_.run("UPDATE calls SET canceled_at = ?, line_free_at = NULL WHERE id = ?", now, call.origin().id);
  return show(*find(call.origin().id), 200);
}

FakeCalle::Reply FakeCalle::list_events(const FakeCall& call, const std::string& target) {
  const std::vector<Json> events = call.events(clock_.now());
  const std::string cursor = query_value(target, "cursor");
  const std::string limit_text = query_value(target, "limit");
  std::ptrdiff_t limit = 50;
  if (!limit_text.empty() && !RE2::FullMatch(limit_text, "(100|[1-9][0-9]?)", &limit))
    return invalid("a bad limit");
  auto first = events.begin();
  if (!cursor.empty()) {
    first = std::ranges::find_if(events, [&](const Json& event) { return event["id"] == cursor; });
    if (first++ == events.end()) return invalid("a bad cursor");
  }
  const auto last = first + std::min(limit, events.end() - first);
  return {.definition = "EventList",
          .body = {{"object", "list"},
                   {"data", std::vector(first, last)},
                   {"next_cursor", last == events.end() ? Json() : (*(last - 1))["id"]}}};
}

FakeCalle::Reply FakeCalle::show(const FakeCall& call, int status) {
  return {.status = status,
          .body = call.as_call(clock_.now()),
          .odd_timestamps = call.has(Quirk::odd_timestamps)};
}

FakeCalle::Reply FakeCalle::invalid(const std::string& why) {
  violations_.push_back("request: " + why);
  return error(400, "invalid_request");
}

FakeCalle::Reply FakeCalle::error(int status, const char* code, Json details) {
  return {
      status,
      "Error",
      {{"error",
        {{"code", code}, {"message", "The sandbox refused the request."}, {"details", std::move(details)}}}}};
}

const FakeCall* FakeCalle::find(const std::string& id) {
  if (played_.size() > 4 * static_cast<std::size_t>(lines_.load())) played_.clear();
  const auto row = first_of(database_.rows<std::string, Instant, std::optional<Instant>>(
      "SELECT person, created_at, canceled_at FROM calls WHERE id = ?", id));
  if (!row) return nullptr;
  const auto known = std::tuple_cat(std::tuple(id), *row);
  if (const auto played = played_.find(known); played != played_.end()) return &played->second;

  const auto& [person, created_at, canceled_at] = *row;
  const Cast::Member owner = person.starts_with('(') ? stand_in(person) : cast_.with_id(person);
  if (!owner) return nullptr;
  const auto [nth, second, request] = database_
                                          .rows<std::size_t, std::int64_t, std::string>(
                                              "SELECT nth, second, request FROM calls WHERE id = ?", id)
                                          .front();
  return &played_
              .try_emplace(known, FakeCall::Origin{id, Json::parse(request), created_at, canceled_at},
                           owner->person, owner->call(nth), judge_, Duration(second))
              .first->second;
}

Cast::Member FakeCalle::stand_in(std::string_view state) const {
  if (!bridge_) return nullptr;
  const ScriptedCall call = state == turned_away ? ScriptedCall{.pickup = Pickup::busy}
                                                 : ScriptedCall{.quirks = {Quirk::long_queue}};
  return std::make_shared<ScriptedPerson>(
      ScriptedPerson{{.id = std::string(state), .phone = *bridge_}, {call}});
}

void FakeCalle::set_second(Duration second) { second_ = second; }

void FakeCalle::set_bridge(const PhoneNumber& number) {
  const std::scoped_lock lock(mutex_);
  bridge_ = number;
}

std::vector<std::string> FakeCalle::take_calls_to_bridge() {
  const std::scoped_lock lock(mutex_);
  auto ids = database_.column<std::string>("SELECT id FROM calls WHERE person = ? AND canceled_at IS NULL",
                                           waits_for_bridge);
  for (const std::string& id : ids) database_.run("UPDATE calls SET person = ? WHERE id = ?", at_bridge, id);
  return ids;
}

std::optional<FakeCall> FakeCalle::connect(const std::string& id, const Cast::Member& person) {
  const std::scoped_lock lock(mutex_);
  const std::string who = person ? person->person.id : std::string(turned_away);
  std::optional<FakeCall> call;
  database_.transaction([&] {
    database_.run("UPDATE calls SET person = ?, nth = ?, created_at = ? WHERE id = ?", who, counts_.of(who),
                  clock_.now(), id);
    counts_.add(who);
    call = *find(id);
    database_.run("UPDATE calls SET line_free_at = ? WHERE id = ?", call->line_free_at(), id);
  });
  return call;
}

int FakeCalle::times_rung(const PhoneNumber& number) {
  const std::scoped_lock lock(mutex_);
  const Cast::Member owner = cast_.with_number(number.reveal());
  if (owner == nullptr) return 0;
  const auto ids = database_.column<std::string>("SELECT id FROM calls WHERE person = ?", owner->person.id);
  return static_cast<int>(
      std::ranges::count_if(ids, [&](const std::string& id) { return find(id)->has_rung(clock_.now()); }));
}

std::vector<std::string> FakeCalle::violations() {
  const std::scoped_lock lock(mutex_);
  return violations_;
}

}  // namespace readback
