#include "formats/mapping.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

extern "C" {
#include <jq.h>
}

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/jq_time_limit.hpp"

namespace readback {
namespace {

// Goes on the program's first line, so that line numbers hold. jq drops these definitions unless they are
// used, and then fails on the undefined name in them. After them, `import` and `include` cannot parse.
constexpr std::string_view jq_prelude =
    "def env: refused_env; def input: refused_input; def inputs: refused_inputs; "
    "def input_filename: refused_input_filename; def input_line_number: refused_input_line_number; "
    "def modulemeta: refused_modulemeta; def get_search_list: refused_get_search_list; "
    "def halt: refused_halt; def halt_error: refused_halt_error; def halt_error(code): refused_halt_error; "
    "def stderr: refused_stderr; def debug: refused_debug; {} as $ENV | ";

// jq 1.6 ends the process when it formats a number that is no time. gmtime and localtime fail as they should.
constexpr std::string_view checked_dates =
    R"(def unchecked_utc(f): strftime(f); def unchecked_local(f): strflocaltime(f); )"
    R"(def strftime($f): (if type == "number" then gmtime else . end) | unchecked_utc($f | tostring); )"
    R"(def strflocaltime($f): (if type == "number" then localtime else . end) | )"
    R"(unchecked_local($f | tostring); )"
    R"(def todate: strftime("%Y-%m-%dT%H:%M:%SZ"); def todateiso8601: todate; )";

// Takes over `value`.
std::string jq_text(jv value) {
  if (jv_get_kind(value) != JV_KIND_STRING) value = jv_dump_string(value, 0);
  std::string text(jv_string_value(value), jv_string_length_bytes(jv_copy(value)));
  jv_free(value);
  return text;
}

// Takes over `value`. What is nested deeper than `depth` becomes null.
Json from_jq(jv value, int depth) {
  Json converted;
  const jv_kind kind = depth > 0 ? jv_get_kind(value) : JV_KIND_NULL;
  if (kind == JV_KIND_STRING) return jq_text(value);
  if (kind == JV_KIND_NUMBER) return Json::parse(jq_text(value));
  if (kind == JV_KIND_TRUE || kind == JV_KIND_FALSE) converted = kind == JV_KIND_TRUE;
  if (kind == JV_KIND_ARRAY) {
    converted = Json::array();
    for (int index = 0; index < jv_array_length(jv_copy(value)); ++index)
      converted.push_back(from_jq(jv_array_get(jv_copy(value), index), depth - 1));
  }
  if (kind == JV_KIND_OBJECT) {
    converted = Json::object();
    for (int at = jv_object_iter(value); jv_object_iter_valid(value, at) != 0;
         at = jv_object_iter_next(value, at)) {
      converted.emplace(jq_text(jv_object_iter_key(value, at)),
                        from_jq(jv_object_iter_value(value, at), depth - 1));
    }
  }
  jv_free(value);
  return converted;
}

void keep_first_error(void* first, jv message) {
  auto& kept = *static_cast<std::string*>(first);
  std::string text = jq_text(message);
  if (kept.empty()) kept = std::move(text);
}

[[noreturn]] void refuse_name(std::string_view source, std::string_view program, const std::string& name) {
  const RE2 use("(?m)^[^#\n]*?(?:^|[^\\w.$])(" + RE2::QuoteMeta(name) + ")\\b");
  re2::StringPiece found;
  const bool placed = RE2::PartialMatch({program.data(), program.size()}, use, &found);
  const auto line = 1 + std::count(program.begin(), placed ? found.begin() : program.begin(), '\n');
  throw BadInput(
      fmt::format("{}:{}: a mapping may not use {}: it sees only its payload", source, line, name));
}

[[noreturn]] void refuse_program(std::string_view source, std::string_view program,
                                 const std::string& error) {
  std::string name;
  if (RE2::PartialMatch(error, R"(^jq: error: refused_(\w+)/0)", &name)) refuse_name(source, program, name);
  std::string cause = one_line(error, 200);
  int line = 1;
  RE2::PartialMatch(error, R"(^jq: error: (.*?)(?: \(Unix shell.*?\))? at <top-level>, line (\d+))", &cause,
                    &line);
  throw BadInput(fmt::format("{}:{}: not a valid jq program: {}", source, line, cause));
}

}  // namespace

Mapping::Mapping(std::string_view program, const std::string& source)
    : state_(jq_init(), [](jq_state* state) { jq_teardown(&state); }) {
  program = without_byte_order_mark(program);
  std::string code(program);
  // jq 1.6 does not take a carriage return for white space.
  std::erase(code, '\r');
  if (RE2::PartialMatch(code, R"((?m)^[^#\n]*\$\s*ENV\b)")) refuse_name(source, code, "$ENV");

  std::string error;
  jq_set_error_cb(state_.get(), keep_first_error, &error);
  const bool compiled =
      jq_compile(state_.get(), fmt::format("{}{}{}", checked_dates, jq_prelude, code).c_str()) != 0;
  jq_set_error_cb(state_.get(), [](void* /*unused*/, jv message) { jv_free(message); }, nullptr);
  if (!compiled) refuse_program(source, code, error);
}

Mapping::Output Mapping::run(std::string_view payload, std::size_t most_values) {
  Output output;
  const std::chrono::seconds most_time(1 + payload.size() / limits::mebibyte);
  jv value = jv_parse_sized(payload.data(), static_cast<int>(payload.size()));
  if (jv_is_valid(value)) {
    jq_start(state_.get(), value, 0);
    const JqTimeLimit limit(state_.get(), most_time);
    while (jv_is_valid(value = jq_next(state_.get()))) {
      if (output.values.size() == most_values) {
        jv_free(value);
        output.failure = fmt::format("it yields more than the limit of {} values", most_values);
        return output;
      }
      output.values.push_back(from_jq(value, limits::json_depth));
    }
    if (jq_halted(state_.get()) != 0)
      output.failure = fmt::format("it runs for longer than the limit of {} s", most_time.count());
  }
  if (jv_invalid_has_msg(jv_copy(value))) {
    output.failure = jq_text(jv_invalid_get_msg(value));
  } else {
    jv_free(value);
  }
  return output;
}

}  // namespace readback
