#include "base/json.hpp"

#include <fmt/format.h>
#include <re2/re2.h>
#include <simdjson.h>
#include <unicode/unistr.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace readback {
namespace {

// The parser's message without its error code, and without the input that it quotes.
std::string_view cause_of(const Json::exception& error) {
  std::string_view cause = error.what();
  if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos)
    cause.remove_prefix(dash + 3);
  return cause.substr(0, cause.find("; last read"));
}

struct TextOrigin {
  std::string_view file;
  std::size_t first_line;
};

[[noreturn]] void refuse_json(std::string_view text, std::size_t offset, TextOrigin source,
                              std::string_view cause) {
  const std::string_view before = text.substr(0, offset);
  throw BadInput(fmt::format("{}:{}:{}: {}", source.file,
                             source.first_line + std::ranges::count(before, '\n'),
                             before.size() - before.rfind('\n'), cause));
}

// Copying or printing a value recurses, so depth is refused before there is one.
void check_depth(std::string_view text, TextOrigin source) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (byte == '\\') ++at;
    if (byte == '"') in_string = !in_string;
    if (in_string) continue;
    if (byte == ']' || byte == '}') --depth;
    if ((byte == '[' || byte == '{') && ++depth > limits::json_depth) {
      refuse_json(text, at, source,
                  fmt::format("nested deeper than the limit of {} levels", limits::json_depth));
    }
  }
}

Json converted(simdjson::dom::element value) {
  using Type = simdjson::dom::element_type;
  switch (value.type()) {
    case Type::OBJECT: {
      Json::object_t members;
      for (const auto [key, item] : simdjson::dom::object(value))
        members.insert_or_assign(std::string(key), converted(item));
      return members;
    }
    case Type::ARRAY: {
      const simdjson::dom::array list(value);
      Json::array_t items;
      items.reserve(list.size());
      for (const simdjson::dom::element item : list) items.push_back(converted(item));
      return items;
    }
    case Type::STRING:
      return std::string_view(value);
    case Type::INT64:
    case Type::UINT64:
      return value.is_uint64() ? Json(std::uint64_t(value)) : Json(std::int64_t(value));
    case Type::DOUBLE:
      return double(value);
    case Type::BOOL:
      return bool(value);
    default:
      return nullptr;
  }
}

// Three times as fast as the other parser, but it cannot say where a fault is. Its buffers stay with the
// thread, so it takes only small texts.
std::optional<Json> parse_quickly(std::string_view text) {
  thread_local simdjson::dom::parser parser(limits::mebibyte / 4);
  simdjson::dom::element root;
  if (text.empty() || text.size() > parser.max_capacity() ||
      (parser.capacity() == 0 && parser.allocate(text.size(), limits::json_depth) != simdjson::SUCCESS) ||
      parser.parse(text.data(), text.size()).get(root) != simdjson::SUCCESS)
    return std::nullopt;
  return converted(root);
}

// The bytes that `dump` gives, sooner: it decodes every character, which `to_line` leaves to simdjson.
void append_json(const Json& value, std::string& output) {
  const auto close = [&](char bracket) {
    if (!value.empty()) output.pop_back();  // The last comma.
    output += bracket;
  };
  if (value.is_string()) {
    append_json_string(value.get_ref<const std::string&>(), output);
  } else if (value.is_object()) {
    output += '{';
    for (const auto& [key, item] : value.get_ref<const Json::object_t&>()) {
      append_json_string(key, output);
      append_json(item, output += ':');
      output += ',';
    }
    close('}');
  } else if (value.is_array()) {
    output += '[';
    for (const Json& item : value.get_ref<const Json::array_t&>()) {
      append_json(item, output);
      output += ',';
    }
    close(']');
  } else if (value.is_number_integer()) {
    output += value.is_number_unsigned() ? fmt::format_int(value.get<std::uint64_t>()).str()
                                         : fmt::format_int(value.get<std::int64_t>()).str();
  } else if (value.is_boolean()) {
    output += value.get<bool>() ? "true" : "false";
  } else {
    output += value.is_null() ? "null" : value.dump();
  }
}

}  // namespace

Json parse_json(std::string_view text, std::string_view source, std::size_t first_line) {
  if (auto value = parse_quickly(text)) return *std::move(value);
  check_depth(text, {source, first_line});
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    refuse_json(text, error.byte - 1, {source, first_line},
                fmt::format("not valid JSON: {}", cause_of(error)));
  } catch (const Json::out_of_range&) {
    throw BadInput(fmt::format("{}: not valid JSON: a number is too large", source));
  }
}

Json parse_stored_json(std::string_view text) {
  auto value = parse_quickly(text);
  return value ? *std::move(value) : Json::parse(text);
}

Json parse_json_or_null(std::string_view text) {
  try {
    return parse_json(text, "");
  } catch (const BadInput&) {
    return nullptr;
  }
}

std::string with_characters_mended(std::string_view json) {
  static const RE2 half_pairs(
      R"((?i)(\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})|\\ud[89a-f][0-9a-f]{2})");
  std::string mended;
  mended.reserve(json.size());
  icu::UnicodeString::fromUTF8({json.data(), static_cast<std::int32_t>(json.size())}).toUTF8String(mended);
  if (mended.find("\\u") != std::string::npos) RE2::GlobalReplace(&mended, half_pairs, R"(\1)");
  return mended;
}

void append_json_string(std::string_view text, std::string& output) {
  static constexpr auto needs_escape = [] {
    std::array<bool, 256> table{};
    std::fill_n(table.begin(), ' ', true);
    table['"'] = table['\\'] = true;
    return table;
  }();
  output += '"';
  while (true) {
    const std::string_view plain(
        text.begin(), std::ranges::find_if(text, [](unsigned char byte) { return needs_escape[byte]; }));
    output += plain;
    if (plain.size() == text.size()) break;
    const char byte = text[plain.size()];
    text.remove_prefix(plain.size() + 1);
    const std::size_t common = std::string_view("\"\\\n\r\t\b\f").find(byte);
    output += '\\';
    common != std::string_view::npos ? output += "\"\\nrtbf"[common]
                                     : output += fmt::format("u{:04x}", static_cast<int>(byte));
  }
  output += '"';
}

std::string to_line(const Json& value) {
  std::string line;
  line.reserve(value.is_structured() && !value.empty() ? 500 : 0);
  append_json(value, line);
  if (simdjson::validate_utf8(line)) return line;
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

const Json& member(const Json& object, std::string_view key) {
  static const Json absent;
  const auto found = object.find(key);
  return found == object.end() ? absent : *found;
}

std::string text_member(const Json& object, std::string_view key) {
  const Json& value = member(object, key);
  return value.is_string() ? value.get<std::string>() : std::string();
}

}  // namespace readback
