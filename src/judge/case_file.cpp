#include "judge/case_file.hpp"

#include <cctz/time_zone.h>
#include <fmt/format.h>
#include <simdjson.h>

#include <algorithm>
#include <iterator>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/time.hpp"

namespace readback {
namespace {

static_assert(LineBatch::padding >= simdjson::SIMDJSON_PADDING);
using simdjson::dom::element;
using simdjson::dom::object;

// Nothing when the field is absent or null.
std::optional<std::string_view> text_field(object fields, std::string_view key) {
  element value;
  if (fields[key].get(value) != simdjson::SUCCESS || value.is_null()) return std::nullopt;
  if (!value.is_string()) throw BadInput(fmt::format(R"("{}" must be a string)", key));
  return value.get_string().value_unsafe();
}

template <NamedEnum Enum>
Enum choice_field(object fields, std::string_view key) {
  const auto choice = from_name<Enum>(text_field(fields, key).value_or(""));
  if (!choice) {
    throw BadInput(fmt::format(R"("{}" must be one of {})", key, fmt::join(names_of(Enum{}), ", ")));
  }
  return *choice;
}

std::optional<cctz::civil_minute> time_field(object fields, std::string_view key) {
  const std::string text(text_field(fields, key).value_or(""));
  if (text.empty()) return std::nullopt;
  if (const auto time = parse_civil(text)) return time;
  throw BadInput(fmt::format(R"("{}" must be a local time such as 2027-01-04T09:00, not "{}")", key,
                             one_line(text, 40)));
}

void parse_turns(object fields, Transcript& transcript) {
  simdjson::dom::array turns;
  if (fields["turns"].get(turns) != simdjson::SUCCESS) throw BadInput(R"("turns" must be an array)");
  std::size_t count = 0;
  try {
    for (const element item : turns) {
      if (!item.is_object()) throw BadInput("must be an object");
      const object turn = item.get_object().value_unsafe();
      const auto text = text_field(turn, "text");
      if (!text) throw BadInput(R"("text" is missing)");
      if (count == transcript.size()) transcript.emplace_back();
      transcript[count].speaker = choice_field<Speaker>(turn, "speaker");
      transcript[count++].text = *text;
    }
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("turn {}: {}", count, error.what()));
  }
  transcript.resize(count);
}

}  // namespace

struct CaseParser::Json {
  simdjson::dom::parser parser;
};

CaseParser::CaseParser() : json_(std::make_unique<Json>()) {}
CaseParser::~CaseParser() = default;

void CaseParser::parse(const Line& line, JudgeCase& parsed) {
  parsed.id = "null";
  if (line.too_long) throw BadInput(fmt::format("longer than {} MiB", limits::line_bytes / limits::mebibyte));
  element root;
  if (const auto error = json_->parser.parse(line.text.data(), line.text.size(), false).get(root)) {
    throw BadInput(
        fmt::format("not valid JSON, or not one case on one line: {}", simdjson::error_message(error)));
  }
  if (!root.is_object()) throw BadInput("a case must be a JSON object, on one line");
  const object fields = root.get_object().value_unsafe();
  if (element id; fields["id"].get(id) == simdjson::SUCCESS) parsed.id = simdjson::minify(id);

  parsed.question.ask = choice_field<Ask>(fields, "ask");
  parsed.question.name = text_field(fields, "name").value_or("");
  parsed.question.now = time_field(fields, "now");
  parsed.question.slot = time_field(fields, "slot");
  parse_turns(fields, parsed.transcript);
}

// By hand, because building a JSON value for each line would cost as much as judging it.
void write_reading(std::string_view id, const Reading& reading, std::string& output) {
  output.append(R"({"id":)").append(id).append(R"(,"outcome":")").append(name_of(reading.outcome));
  output.append(R"(","minutes":)").append(reading.minutes ? std::to_string(*reading.minutes) : "null");
  output.append(R"(,"at":)");
  output.append(reading.outcome == Outcome::moved ? '"' + format_civil(*reading.at) + '"' : "null");
  output.append(R"(,"opt_out":)").append(reading.opt_out ? "true" : "false").append(R"(,"reason":)");
  append_json_string(reading.reason, output);
  output.append(R"(,"evidence":[)");
  for (const Quote& quote : reading.evidence) {
    if (&quote != &reading.evidence.front()) output += ',';
    output.append(R"({"turn":)").append(std::to_string(quote.turn)).append(R"(,"quote":)");
    append_json_string(quote.text, output);
    output.append(R"(,"role":")").append(name_of(quote.role)).append(R"("})");
  }
  output.append("]}\n");
}

void write_error(std::string_view id, std::size_t line, std::string_view cause, std::string& output) {
  fmt::format_to(std::back_inserter(output), R"({{"id":{},"line":{},"error":)", id, line);
  append_json_string(cause, output);
  output.append("}\n");
}

}  // namespace readback
