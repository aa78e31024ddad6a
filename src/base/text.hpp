#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace readback {

std::string_view trimmed(std::string_view text);

std::string_view without_byte_order_mark(std::string_view text);

// What stands before the first `separator`, or else all of `text`. Both are removed from `text`.
std::string_view take_until(std::string_view& text, char separator);

// Lowers ASCII letters only: for keywords, not for speech.
std::string lowercase(std::string_view text);
std::string uppercase(std::string text);

// Valid UTF-8 on one line, safe for a terminal: control characters and runs of white space become one
// space, and invisible characters go. Past `most` characters it is cut and ends in "…".
std::string one_line(std::string_view text, std::size_t most);

// For comparing: words without case or punctuation, with a space on either side of each.
std::string plain_words(std::string_view text);

// In lower case too.
std::string without_accents(std::string_view text);

// Its words without case, accents or punctuation: "Zoé  d'Arc" is "zoe d arc".
std::string search_key(std::string_view text);

// A file from a spreadsheet, which saves Unicode or else Windows' Western encoding.
std::string spreadsheet_text(std::string_view bytes);

std::string replaced(std::string text, std::string_view old_words, std::string_view new_words);

// "1 call", "2 calls".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace readback
