#include "assist/citations.hpp"

#include "base/embedded.hpp"
#include "base/text.hpp"

namespace readback {

std::span<const EmbeddedFile> prompt_files();

void add_citations(Gemini& gemini, review::Review& review) {
  Json turns = Json::array();
  for (const review::Leg& leg : review.call.legs) {
    for (const Turn& turn : leg.turns)
      turns.push_back({{"turn", turns.size()}, {"speaker", turn.speaker}, {"text", turn.text}});
  }
  Json fields = Json::array();
  for (const review::Evidence& evidence : review.evidence)
    fields.push_back({{"field", fields.size()}, {"name", evidence.field}, {"value", evidence.value}});
  if (turns.empty() || fields.empty()) return;

  const Json answer = parse_json_or_null(gemini.answer(
      {.instructions = std::string(find_embedded(prompt_files(), "citations.txt").value()),
       .turns = {to_line({{"turns", turns}, {"fields", fields}})},
       .answer_schema = Json::parse(
           R"({"type": "array", "items": {"type": "object", "required": ["field", "turn", "quote"],
           "properties": {"field": {"type": "integer"}, "turn": {"type": "integer"}, "quote": {"type": "string"}}}})")}));
  for (const Json& cited : answer) {
    const Json& field = member(cited, "field");
    const Json& turn = member(cited, "turn");
    const std::string quote(trimmed(text_member(cited, "quote")));
    if (!field.is_number_unsigned() || field >= fields.size() || !turn.is_number_unsigned() ||
        turn >= turns.size() || quote.empty())
      continue;
    if (text_member(turns[turn.get<std::size_t>()], "text").find(quote) != std::string::npos)
      review.evidence[field.get<std::size_t>()].citation = review::Citation{turn, quote};
  }
}

}  // namespace readback
