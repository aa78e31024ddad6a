#include "assist/mapping_trial.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "assist/confinement.hpp"
#include "assist/hard_coding.hpp"
#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace readback {
namespace {

constexpr const char* draft_name = "draft";
constexpr const char* payload_name = "the payload";

std::string warning_among(const std::vector<Alert>& alerts) {
  return alerts.empty() ? "" : alerts.back().warning;
}

// jq's errors quote the payload, cut short or however the program has reshaped it, where no redaction would
// know a secret. So the words come from a run on the sample, or else only jq's own are kept.
std::string shareable_warning(AlertSource& source, const std::string& warning, const std::string& sample,
                              const NumberMask& mask) {
  constexpr std::string_view yields_nothing = "it yields nothing";
  // The sample's marks may make the program pass over all of it, which says nothing about the real fault.
  std::string on_sample = warning_among(source.read(sample, payload_name, mask));
  if (!on_sample.empty() && on_sample.ends_with(yields_nothing) == warning.ends_with(yields_nothing))
    return on_sample;

  static const RE2 word(R"(([A-Za-z]+))");
  static const RE2 jq_word(
      "(?i)cannot|iterate|over|index|with|and|be|is|not|an?|has|no|keys?|length|null|boolean|number|string|"
      "array|object|added|subtracted|multiplied|divided|parsed|matched|invalid|literal|it|yields|nothing");
  std::string kept =
      "It fails on a part of the payload that the sample hides. Without what it quotes, the error is:";
  re2::StringPiece rest(warning);
  RE2::Consume(&rest, "[^:]*:");
  for (std::string found; RE2::FindAndConsume(&rest, word, &found);) {
    if (RE2::FullMatch(found, jq_word)) kept += " " + found;
  }
  return kept;
}

bool is_blank(const Json& value) {
  if (!value.is_string()) return value.empty() || value.is_boolean();
  const std::string text = one_line(value.get_ref<const std::string&>(), 10);
  return text.empty() || text == "null";
}

// The loader makes up a key or a title that is missing, so this looks at what the program itself yields.
std::string fault_in_fields(const std::string& program, const std::string& payload) {
  Mapping mapping(program, draft_name);
  const std::vector<Json> values = mapping.run(payload, limits::alerts_per_payload).values;
  for (const Json& fields : values) {
    if (lowercase(trimmed(text_member(fields, "status"))) == "ignored") continue;
    if (is_blank(member(fields, "key"))) return "It yields an alert with no key.";
    const Json& title = member(fields, "title");
    if (is_blank(title) || title.is_structured())
      return "It yields an alert whose title is missing or not text.";
  }
  if (mapping.run(payload, limits::alerts_per_payload).values != values)
    return "It gives another result each time that it runs.";
  for (const char* field : {"key", "title"}) {
    if (!follows_payload(mapping, field, payload))
      return fmt::format("Its {} is hard-coded: it stays the same when the payload changes.", field);
  }
  return "";
}

bool confuses_alerts(const std::vector<Alert>& alerts) {
  std::map<std::string, std::string> titles;
  return std::ranges::any_of(alerts, [&](const Alert& alert) {
    return !alert.resolved() &&
           titles.emplace(alert.key + alert.firing, alert.text.title).first->second != alert.text.title;
  });
}

MappingTrial run_trial(const std::string& program, const std::string& payload, const std::string& sample,
                       const NumberMask& mask) {
  std::optional<AlertSource> source;
  try {
    source.emplace(draft_name, program);
  } catch (const BadInput& error) {
    return {error.what()};
  }
  const std::vector<Alert> alerts = source->read(payload, payload_name, mask);
  if (const std::string warning = warning_among(alerts); !warning.empty())
    return {shareable_warning(*source, warning, sample, mask)};
  if (alerts.empty()) return {"It ignores everything in the payload."};

  MappingTrial trial{fault_in_fields(program, payload)};
  if (!trial.rejection.empty()) return trial;
  if (confuses_alerts(alerts)) return {"It gives different alerts the same key."};
  for (const Alert& alert : alerts) trial.alerts.push_back({alert.resolved(), alert.text});
  return trial;
}

}  // namespace

MappingTrial try_mapping(const std::string& program, const std::string& payload, const std::string& sample,
                         const NumberMask& mask) {
  const std::chrono::seconds allowed(5 + 5 * (payload.size() / limits::mebibyte));
  const auto result =
      run_confined([&] { return to_line(run_trial(program, payload, sample, mask)); }, allowed);
  if (!result) return {"It crashed, or ran out of time or memory."};
  return Json::parse(*result).get<MappingTrial>();
}

}  // namespace readback
