#include "base/text.hpp"

#include <fmt/core.h>
#include <re2/re2.h>
#include <simdjson.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <utility>

namespace readback {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blank = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blank), text.size()));
  return text.substr(0, text.find_last_not_of(blank) + 1);
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

std::string lowercase(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lowered;
}

std::string uppercase(std::string text) {
  for (char& letter : text) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return text;
}

std::string one_line(std::string_view text, std::size_t most) {
  const auto printable = [](char byte) { return byte >= ' ' && byte <= '~'; };
  if (text.size() <= most && std::ranges::all_of(text, printable) &&
      text.find("  ") == std::string_view::npos) {
    return std::string(trimmed(text));
  }
  static const RE2 colour_codes(R"(\x1b\[[0-9;]*m)");
  std::string plain(text);
  RE2::GlobalReplace(&plain, colour_codes, "");
  const auto source = icu::UnicodeString::fromUTF8(plain);
  icu::UnicodeString kept;
  std::size_t length = 0;
  bool space_pending = false;
  for (std::int32_t at = 0; at < source.length(); at = source.moveIndex32(at, 1)) {
    const UChar32 character = source.char32At(at);
    const auto type = u_charType(character);
    if (type == U_FORMAT_CHAR || U_IS_UNICODE_NONCHAR(character)) continue;
    if (type == U_CONTROL_CHAR || u_isUWhiteSpace(character)) {
      space_pending = length > 0;
      continue;
    }
    length += space_pending ? 2 : 1;
    if (length > most) {
      kept.append(u'…');
      break;
    }
    if (std::exchange(space_pending, false)) kept.append(u' ');
    kept.append(character);
  }
  std::string line;
  return kept.toUTF8String(line);
}

std::string plain_words(std::string_view text) {
  static const RE2 gaps(R"([^\pL\pN]+)");
  UErrorCode status = U_ZERO_ERROR;
  std::string words = " ";
  icu::Normalizer2::getNFKCCasefoldInstance(status)
      ->normalize(icu::UnicodeString::fromUTF8(std::string(text) + " "), status)
      .toUTF8String(words);
  RE2::GlobalReplace(&words, gaps, " ");
  return words;
}

std::string without_accents(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return lowercase(text);
  static const RE2 marks(R"(\pM)");
  UErrorCode status = U_ZERO_ERROR;
  std::string plain;
  icu::Normalizer2::getNFKDInstance(status)
      ->normalize(icu::UnicodeString::fromUTF8(std::string(text)).foldCase(), status)
      .toUTF8String(plain);
  RE2::GlobalReplace(&plain, marks, "");
  return plain;
}

std::string search_key(std::string_view text) {
  std::string key;
  for (const char byte : without_accents(replaced(std::string(text), "’", "'"))) {
    const bool is_letter =
        static_cast<unsigned char>(byte) >= 0x80 || std::isalnum(static_cast<unsigned char>(byte)) != 0;
    if (is_letter || (!key.empty() && key.back() != ' ')) key += is_letter ? byte : ' ';
  }
  return std::string(trimmed(key));
}

std::string spreadsheet_text(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const auto size = static_cast<std::int32_t>(bytes.size());
  std::int32_t mark = 0;
  const char* encoding = ucnv_detectUnicodeSignature(bytes.begin(), size, &mark, &status);
  if (encoding == nullptr) encoding = simdjson::validate_utf8(bytes) ? "UTF-8" : "windows-1252";
  std::string text;
  return icu::UnicodeString(bytes.data() + mark, size - mark, encoding).toUTF8String(text);
}

std::string replaced(std::string text, std::string_view old_words, std::string_view new_words) {
  if (old_words.empty()) return text;
  for (std::size_t at = text.find(old_words); at != std::string::npos;
       at = text.find(old_words, at + new_words.size())) {
    text.replace(at, old_words.size(), new_words);
  }
  return text;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace readback
