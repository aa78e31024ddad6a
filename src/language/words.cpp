#include "language/words.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <string>
#include <unordered_map>

namespace readback {
namespace {

constexpr char lowered(char character) { return static_cast<char>(character | ' '); }
constexpr bool is_ascii_letter(char character) {
  return lowered(character) >= 'a' && lowered(character) <= 'z';
}
constexpr bool is_ascii(char character) { return static_cast<unsigned char>(character) < 0x80; }

// The character without its case and accents, in UTF-8.
std::string base_letter(UChar32 character) {
  const UChar32 lower = u_foldCase(character, U_FOLD_CASE_DEFAULT);
  if (lower == U'œ') return "oe";
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString parts;
  const bool has_parts = icu::Normalizer2::getNFDInstance(status)->getDecomposition(lower, parts) != 0;
  std::string letter;
  return icu::UnicodeString(has_parts ? parts.char32At(0) : lower).toUTF8String(letter);
}

}  // namespace

void WordScanner::keep(char letter) {
  if (length_ == letters_.size()) return;
  letters_[length_] = letter;
  ++length_;
}

bool WordScanner::take_wide_letter() {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text_.data());
  std::size_t after = at_;
  UChar32 character = 0;
  U8_NEXT(bytes, after, text_.size(), character);  // NOLINT(bugprone-inc-dec-in-conditions): ICU's macro.
  if (character < 0) return false;
  // Modifier letters are left out: some keyboards type the apostrophe as one.
  const auto category = U_GET_GC_MASK(character);
  if ((category & (U_GC_LC_MASK | U_GC_LO_MASK)) != 0) {
    // ICU takes far longer over a letter than we do over a word, and speech has few of them.
    thread_local std::unordered_map<UChar32, std::string> known;
    const auto [folded, is_new] = known.try_emplace(character);
    if (is_new) folded->second = base_letter(character);
    for (const char letter : folded->second) keep(letter);
  } else if ((category & (U_GC_MN_MASK | U_GC_CF_MASK)) == 0 || length_ == 0) {
    return false;
  }
  at_ = after;
  return true;
}

void WordScanner::take_letters() {
  do {
    // Copies, because the compiler must assume that writing a letter may change any member.
    const std::string_view text = text_;
    std::size_t at = at_;
    std::size_t length = length_;
    for (; at < text.size() && is_ascii_letter(text[at]); ++at) {
      if (length < letters_.size()) letters_[length++] = lowered(text[at]);
    }
    at_ = at;
    length_ = length;
  } while (at_ < text_.size() && !is_ascii(text_[at_]) && take_wide_letter());
}

bool WordScanner::next() {
  length_ = 0;
  for (; at_ < text_.size(); ++at_) {
    begin_ = at_;
    if (text_[at_] == '?') {
      keep(text_[at_++]);
    } else if (is_digit(text_[at_])) {
      while (at_ < text_.size() && is_digit(text_[at_])) keep(text_[at_++]);
    } else if (text_[at_] != ' ') {
      take_letters();
    }
    if (length_ > 0) return true;
  }
  return false;
}

}  // namespace readback
