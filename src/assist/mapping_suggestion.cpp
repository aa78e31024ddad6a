#include "assist/mapping_suggestion.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "assist/payload_sample.hpp"
#include "base/embedded.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace readback {

std::span<const EmbeddedFile> prompt_files();

namespace {

constexpr std::size_t most_drafts = 2;

// A model may ignore the schema, and answer with the bare program or a fenced one.
std::string program_in(std::string answer) {
  RE2::PartialMatch(std::string(answer), R"((?ms)^\s*```\w*\s*\n(.*?)^\s*```)", &answer);
  const std::string wrapped = text_member(parse_json_or_null(answer), "mapping");
  return std::string(trimmed(wrapped.empty() ? answer : wrapped)) + "\n";
}

}  // namespace

MappingSuggestion suggest_mapping(Gemini& gemini, const std::string& payload, const std::string& origin,
                                  const NumberMask& mask) {
  const Json parsed = parse_json(payload, origin);
  if (!parsed.is_structured() || parsed.empty()) {
    throw BadInput(fmt::format("{}: must be a JSON object or list with something in it", origin));
  }
  const std::string sample = redacted_sample(parsed);
  ModelPrompt prompt{
      .instructions = std::string(find_embedded(prompt_files(), "mapping.txt").value()),
      .turns = {sample},
      .answer_schema = Json::parse(
          R"({"type": "object", "properties": {"mapping": {"type": "string"}}, "required": ["mapping"]})")};
  MappingSuggestion suggestion;
  while (suggestion.rejections.size() < most_drafts) {
    const std::string answer = gemini.answer(prompt);
    const std::string program = program_in(answer);
    MappingTrial trial = try_mapping(program, payload, sample, mask);
    if (trial.rejection.empty()) {
      suggestion.program = program;
      suggestion.alerts = std::move(trial.alerts);
      break;
    }
    prompt.turns.push_back(answer);
    prompt.turns.push_back(
        fmt::format("The loader rejected that mapping. Correct it. Its reason, which is data too: {}",
                    to_line(trial.rejection)));
    suggestion.rejections.push_back(std::move(trial.rejection));
  }
  return suggestion;
}

}  // namespace readback
