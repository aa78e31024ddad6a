#include "api/french.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <vector>

#include "base/embedded.hpp"
#include "base/json.hpp"
#include "base/settings.hpp"
#include "base/text.hpp"

namespace readback {

std::span<const EmbeddedFile> french_files();

namespace {

struct Translation {
  std::string english;
  std::string longest_piece;  // Looking for it is far cheaper than the pattern.
  std::string french;
};

// The longest first, since it says most.
const std::vector<Translation>& translations() {
  static const auto all = [] {
    std::vector<Translation> read;
    for (const Setting& line : Setting::parse(french_files().front().text, "french.toml").members()) {
      Translation& translation = read.emplace_back(Translation{.english = line.key(), .french = line.text()});
      for (std::string_view rest = translation.english; !rest.empty();) {
        const std::string_view piece = rest.substr(0, rest.find("{}"));
        if (piece.size() > translation.longest_piece.size()) translation.longest_piece = piece;
        rest.remove_prefix(std::min(piece.size() + 2, rest.size()));
      }
    }
    std::ranges::sort(read, std::greater(), [](const Translation& one) { return one.english.size(); });
    return read;
  }();
  return all;
}

// What stands in `text` for each {} of `pattern`. Nothing when it does not fit.
std::optional<std::vector<std::string_view>> fillings(std::string_view pattern, std::string_view text) {
  std::vector<std::string_view> found;
  for (bool first = true;; first = false) {
    const std::size_t gap = pattern.find("{}");
    const std::string_view piece = pattern.substr(0, gap);
    const bool last = gap == std::string_view::npos;
    if ((first && !text.starts_with(piece)) || (last && !text.ends_with(piece))) return std::nullopt;
    const std::size_t at = first ? 0 : last ? text.size() - piece.size() : text.find(piece);
    if (at == std::string_view::npos) return std::nullopt;
    if (!first) found.push_back(text.substr(0, at));
    text.remove_prefix(at + piece.size());
    if (last) return text.empty() ? std::optional(found) : std::nullopt;
    pattern.remove_prefix(gap + 2);
  }
}

std::string translated(std::string_view text, int depth) {
  if (depth == 0 || text.empty()) return std::string(text);
  for (const Translation& translation : translations()) {
    if (text.find(translation.longest_piece) == std::string_view::npos) continue;
    const auto parts = fillings(translation.english, text);
    // Only a gap at the very end may take in another sentence.
    const auto runs_on = [&](std::string_view part) {
      return part.find(". ") != std::string_view::npos && part.end() != text.end();
    };
    if (!parts || std::ranges::any_of(*parts, runs_on)) continue;
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const std::string_view part : *parts) arguments.push_back(translated(part, depth - 1));
    return fmt::vformat(translation.french, arguments);
  }
  for (const auto& [mark, french_mark] : {std::pair(". ", " "), std::pair(": ", " : ")}) {
    const std::size_t at = text.find(mark);
    if (at == std::string_view::npos) continue;
    return translated(text.substr(0, mark[0] == '.' ? at + 1 : at), depth - 1) + french_mark +
           translated(text.substr(at + 2), depth - 1);
  }
  return std::string(text);
}

void translate_fields(Json& value, bool is_sentence) {
  static const std::set<std::string> sentences{"message", "reason",  "reasons", "problems", "refusal",
                                               "trouble", "failure", "warning", "warnings"};
  if (is_sentence && value.is_string()) value = in_french(value.get_ref<const std::string&>());
  if (!value.is_structured()) return;
  // A visit's reason and a campaign's message are the user's own words.
  const char* users_own = value.contains("blocks")                                    ? "reason"
                          : value.contains("started_by") || value.contains("entries") ? "message"
                                                                                      : "";
  for (const auto& field : value.items())
    translate_fields(field.value(), value.is_array()
                                        ? is_sentence
                                        : sentences.contains(field.key()) && field.key() != users_own);
}

}  // namespace

void translate_reply(HttpResponse& reply) {
  if (header(reply.headers, "content-type") != "application/json") return;
  Json body = Json::parse(reply.body);
  translate_fields(body, false);
  reply.body = to_line(body);
  reply.headers["content-language"] = "fr";
}

std::string in_french(std::string_view english) {
  std::string french;
  while (!english.empty()) {
    const std::string_view line = take_until(english, '\n');
    french.append(translated(line, 8)).append(english.empty() ? "" : "\n");
  }
  return french;
}

}  // namespace readback
