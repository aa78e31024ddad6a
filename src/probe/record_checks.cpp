#include "probe/record_checks.hpp"

#include <fmt/format.h>

#include <re2/re2.h>

#include <cmath>
#include "base/text.hpp"
#include "language/redaction.hpp"

namespace readback::probe {
namespace {

Json value_at(const Json& value, const Pointer& place) {
  const Json::json_pointer pointer(place);
  return value.contains(pointer) ? value[pointer] : Json();
}

Json body_of(const HttpResult& result) {
  return result.succeeded() ? parse_json_or_null(result.response->body) : Json();
}

// A list, without those that plainly are another call's. Null when the reply holds none.
Json records_in(const HttpResult& result, const RecordsQuery& query, const std::string& call_sid) {
  static const RE2 any_call("CA[0-9a-f]{32}");
  if (is_absent(result)) return Json::array();
  const Json body = body_of(result);
  const Json found = body.is_array() ? body : value_at(body, query.list);
  if (!found.is_structured()) return nullptr;
  Json records = Json::array();
  for (const Json& record : found.is_object() ? Json::array({found}) : found) {
    const std::string text = to_line(record);
    if (text.find(call_sid) != std::string::npos || !RE2::PartialMatch(text, any_call))
      records.push_back(record);
  }
  return records;
}

Json duration_in(const Json& record, const RecordsQuery& query) {
  return parse_json_or_null(text_at(record, query.duration));
}

// A list of {event, at_ms}, or an object of the same by name.
Json timeline_in(const Json& given) {
  constexpr std::size_t most_events = 50;
  std::vector<std::pair<std::int64_t, std::string>> events;
  for (const auto& item : given.items()) {
    const Json& at = given.is_object() ? item.value() : member(item.value(), "at_ms");
    const std::string name = given.is_object() ? item.key() : text_member(item.value(), "event");
    if (at.is_number() && at >= 0 && at < 1e9 && events.size() < most_events)
      events.emplace_back(std::llround(at.get<double>()), one_line(name, 60));
  }
  std::ranges::stable_sort(events, {}, &decltype(events)::value_type::first);
  Json timeline = Json::array();
  for (const auto& [at, name] : events) timeline.push_back({{"event", name}, {"at_ms", at}});
  return timeline;
}

void check_duration(const Json& record, const RecordsQuery& query, ProbeCall& call) {
  const Json figure = duration_in(record, query);
  if (!figure.is_number())
    return call.fail(Check::record, fmt::format("The record has no duration at {}.", query.duration));
  const auto lasted = static_cast<double>(call.duration.count());
  const double recorded = figure.get<double>() * static_cast<double>(query.unit.count());
  if (recorded <= 0 || std::abs(recorded - lasted) > std::max(2'000.0, lasted / 5))
    call.fail(Check::record, fmt::format("The record's duration is {:.0f} ms, but the call lasted {} ms.",
                                         recorded, lasted));
}

// In its text alone: an id or a time may hold any digits.
bool has_words(const Json& value, const std::string& words) {
  if (value.is_structured())
    return std::ranges::any_of(value, [&](const Json& part) { return has_words(part, words); });
  if (!value.is_string()) return false;
  const std::string text = lowercase(value.get_ref<const std::string&>());
  const bool is_id = text.size() >= 32 && text.find_first_not_of("0123456789abcdef-") == std::string::npos;
  return !is_id && !parse_time(value) && text.find(lowercase(words)) != std::string::npos;
}

void check_record(const HttpResult& result, const RecordsQuery& query, ProbeCall& call) {
  const Json records = records_in(result, query, call.call_sid);
  if (records.is_null()) {
    return call.fail(Check::record, fmt::format("The records could not be read ({}).",
                                                result.succeeded() ? "there is no list at " + query.list
                                                                   : result.trouble()));
  }
  if (records.empty()) return call.fail(Check::record, "The service holds no record of the call.");
  if (records.size() > 1)
    call.fail(Check::record, fmt::format("The service holds {} records of the call, where there must be one.",
                                         records.size()));
  const Json& record = records[0];
  check_duration(record, query, call);
  const Json card = value_at(record, query.card);
  call.has_card = !card.is_null() && card != false && card != Json("");
  call.timeline = timeline_in(value_at(record, query.timeline));
  if (const Json archive = value_at(record, query.archive); archive == "failed" || archive == false)
    call.warnings.emplace_back("The call is recorded, but the service could not archive it.");
  for (const std::string& words : query.contains) {
    if (!has_words(record, words)) call.fail(Check::limits, fmt::format(R"(The record lacks "{}".)", words));
  }
  for (const std::string& words : query.lacks) {
    if (has_words(record, words))
      call.fail(Check::limits, fmt::format(R"(The record holds "{}", which it must not.)", redact(words)));
  }
}

void check_hang_up(const HttpResult& result, const SessionQuery& query, ProbeCall& call) {
  const std::string reason = text_at(body_of(result), query.end_reason);
  if (reason == query.hang_up) return;
  call.fail(Check::hang_up,
            !result.succeeded() ? fmt::format("The session could not be read ({}).", result.trouble())
            : reason.empty()
                ? "The service did not record the end of the call."
                : fmt::format(R"(The service recorded the end as "{}", not as the caller's hang-up.)",
                              one_line(reason, 60)));
}

}  // namespace

std::string text_at(const Json& value, const Pointer& place) {
  const Json found = value_at(value, place);
  return found.is_string() ? found.get<std::string>() : found.is_number() ? found.dump() : "";
}

bool is_complete(const Statement& statement, const Scenario& scenario, const ProbeCall& call) {
  // A record may be written at the start, and get its duration later.
  const auto has_record = [&](const RecordsQuery& query) {
    const Json records = records_in(statement.records, query, call.call_sid);
    return !records.empty() && duration_in(records[0], query) > 0;
  };
  return (!scenario.records || has_record(*scenario.records)) &&
         (!scenario.session || !text_at(body_of(statement.session), scenario.session->end_reason).empty());
}

void hold_to(const Statement& statement, const Scenario& scenario, ProbeCall& call) {
  const std::size_t earlier = call.failures.size();
  if (scenario.records) check_record(statement.records, *scenario.records, call);
  if (scenario.session) check_hang_up(statement.session, *scenario.session, call);
  // What follows from a dropped stream would only hide it.
  if (!call.hung_up) call.failures.resize(earlier);
}

}  // namespace readback::probe
