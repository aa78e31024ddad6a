#include "formats/ics/component.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/ics/limits.hpp"

namespace readback {
namespace {

// The size of `text` when there is none.
std::size_t find_unquoted(std::string_view text, char wanted) {
  bool quoted = false;
  std::size_t at = 0;
  for (; at < text.size() && (quoted || text[at] != wanted); ++at) quoted ^= text[at] == '"';
  return at;
}

std::string ics_spelling(std::string_view name) { return uppercase(one_line(name, 40)); }

// Takes one line off `rest`, with those folded onto it. It works on bytes: a fold may split a character.
std::string take_unfolded(std::string_view& rest, std::size_t& lines_taken) {
  std::string unfolded;
  for (std::size_t indent = 0; indent == 0 || rest.starts_with(' ') || rest.starts_with('\t'); indent = 1) {
    unfolded += take_until(rest, '\n').substr(indent);
    if (unfolded.ends_with('\r')) unfolded.pop_back();
    ++lines_taken;
  }
  return unfolded;
}

// `open` holds the file itself, and then each component that has begun and not ended.
void add_content_line(std::vector<IcsComponent>& open, std::string_view line, std::size_t number) {
  if (open.size() == 1 && lowercase(line) != "begin:vcalendar") {
    throw BadInput("not a calendar: BEGIN:VCALENDAR is due here");
  }
  const std::size_t colon = find_unquoted(line, ':');
  if (colon == line.size()) throw BadInput("the line has no value: the file is damaged or cut short");
  const std::size_t name_end = std::min(line.find(';'), colon);
  const std::string name = lowercase(line.substr(0, name_end));
  const std::string_view value = trimmed(line.substr(colon + 1));

  if (name == "begin") {
    if (open.size() > limits::calendar_depth) {
      throw BadInput(fmt::format("nested deeper than the limit of {} levels", limits::calendar_depth));
    }
    open.push_back({.name = lowercase(value), .line = number});
    if (open.back().name == "vevent" && open.size() != 3)
      throw BadInput("an END is missing before this event");
  } else if (name == "end") {
    IcsComponent ended = std::move(open.back());
    if (ended.name != lowercase(value)) {
      throw BadInput(
          fmt::format("END:{} is due here: the file is damaged or cut short", ics_spelling(ended.name)));
    }
    open.pop_back();
    open.back().children.push_back(std::move(ended));
  } else {
    open.back().properties.push_back(
        {name, std::string(line.substr(name_end, colon - name_end)), std::string(value)});
  }
}

}  // namespace

std::vector<std::string_view> ics_list(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const std::size_t end = find_unquoted(text, separator);
    if (const std::string_view piece = trimmed(text.substr(0, end)); !piece.empty()) pieces.push_back(piece);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

std::string IcsProperty::parameter(std::string_view key) const {
  for (const std::string_view pair : ics_list(parameters, ';')) {
    const std::size_t equals = pair.find('=');
    if (equals == std::string_view::npos || lowercase(pair.substr(0, equals)) != key) continue;
    std::string found(pair.substr(equals + 1));
    std::erase(found, '"');
    return found;
  }
  return "";
}

std::string IcsProperty::text() const {
  std::string plain;
  for (std::size_t at = 0; at < value.size(); ++at) {
    const bool escaped =
        value[at] == '\\' && std::string_view("nN,;\\").find(value[at + 1]) != std::string::npos;
    if (escaped) ++at;
    plain += escaped && (value[at] == 'n' || value[at] == 'N') ? '\n' : value[at];
  }
  return plain;
}

void IcsProperty::refuse(std::string_view cause) const {
  throw BadInput(fmt::format("{}:{} {}", ics_spelling(name), one_line(value, 80), cause));
}

std::vector<const IcsProperty*> IcsComponent::all(std::string_view key) const {
  std::vector<const IcsProperty*> found;
  for (const IcsProperty& property : properties) {
    if (property.name == key) found.push_back(&property);
  }
  return found;
}

const IcsProperty* IcsComponent::find(std::string_view key) const {
  const std::vector<const IcsProperty*> found = all(key);
  for (const IcsProperty* other : found) {
    if (other->value != found.front()->value) other->refuse("contradicts an earlier line");
  }
  return found.empty() ? nullptr : found.front();
}

const IcsProperty& IcsComponent::required(std::string_view key) const {
  const IcsProperty* found = find(key);
  if (found == nullptr) throw BadInput(fmt::format("{} has no {}", ics_spelling(name), ics_spelling(key)));
  return *found;
}

std::string IcsComponent::text(std::string_view key) const {
  const auto found = std::ranges::find(properties, key, &IcsProperty::name);
  return found == properties.end() ? "" : found->text();
}

std::vector<IcsComponent> parse_ics(std::string_view ics, const std::string& source) {
  if (ics.size() > limits::calendar_bytes) {
    throw BadInput(fmt::format("{}: larger than the limit of {} MiB", source,
                               limits::calendar_bytes / limits::mebibyte));
  }
  ics = without_byte_order_mark(ics);

  std::vector<IcsComponent> open(1);
  for (std::size_t lines_taken = 0; !ics.empty();) {
    const std::size_t number = lines_taken + 1;
    const std::string line = take_unfolded(ics, lines_taken);
    try {
      if (number > limits::calendar_lines) {
        throw BadInput(fmt::format("more than the limit of {} lines", limits::calendar_lines));
      }
      if (!trimmed(line).empty()) add_content_line(open, trimmed(line), number);
    } catch (const BadInput& error) {
      throw BadInput(fmt::format("{}:{}: {}", source, number, error.what()));
    }
  }
  if (open.size() > 1) {
    throw BadInput(fmt::format("{}: cut short: END:{} is missing", source, ics_spelling(open.back().name)));
  }
  if (open.front().children.empty()) throw BadInput(fmt::format("{}: not a calendar: it is empty", source));
  return std::move(open.front().children);
}

}  // namespace readback
