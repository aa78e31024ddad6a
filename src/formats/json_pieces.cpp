#include "formats/json_pieces.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace readback {

void JsonCutter::feed(std::string_view bytes, std::vector<JsonPiece>& pieces) {
  if (!found_any_) bytes = without_byte_order_mark(bytes);
  while (!bytes.empty()) {
    const std::size_t taken = place_ == Place::between      ? pass_between(bytes[0])
                              : place_ == Place::stray_text ? pass_stray_text(bytes, pieces)
                                                            : pass_value(bytes, pieces);
    if (taken == 0) continue;
    starts_line_ = bytes[taken - 1] == '\n';
    line_ += starts_line_ ? 1 : 0;
    bytes.remove_prefix(taken);
  }
}

void JsonCutter::finish(std::vector<JsonPiece>& pieces) {
  if (place_ != Place::between) {
    end_piece(pieces);
  } else if (in_list_ || !found_any_) {
    pieces.push_back({piece_.file, line_, "", in_list_ ? "ends in the middle of a list" : "is empty"});
  }
}

std::size_t JsonCutter::pass_between(char byte) {
  if (std::string_view(" \t\r\n,").find(byte) != std::string_view::npos) return 1;
  found_any_ = true;
  if (byte == (in_list_ ? ']' : '[')) {
    in_list_ = !in_list_;
    return 1;
  }
  piece_.line = line_;
  depth_ = 0;
  place_ = byte == '{' || byte == '[' ? Place::value : Place::stray_text;
  return 0;
}

// In JSON Lines, a value that goes on past its line is broken, and must not swallow the next.
bool JsonCutter::is_cut_short_before(char byte) const {
  if (!starts_line_ || byte != '{') return false;
  const std::string_view text = trimmed(piece_.text);
  // No list lacks a comma between its items.
  if (line_ != piece_.line + 1) return place_ == Place::value && text.ends_with('}');
  return by_lines_ || place_ != Place::value || !(text.ends_with('[') || text.ends_with(':'));
}

// As far as the end of the value or of the line.
std::size_t JsonCutter::pass_value(std::string_view bytes, std::vector<JsonPiece>& pieces) {
  if (is_cut_short_before(bytes[0])) {
    give_up_first_line(pieces);
    return 0;
  }
  std::size_t at = 0;
  Place place = place_;
  bool ended = false;
  for (char byte = 0; at < bytes.size() && byte != '\n' && !ended;) {
    byte = bytes[at++];
    if (place == Place::string) {
      place = byte == '"' ? Place::value : byte == '\\' ? Place::escape : place;
    } else if (place == Place::escape || byte == '"') {
      place = Place::string;
    } else if (byte == '{' || byte == '[') {
      ++depth_;
    } else if (byte == '}' || byte == ']') {
      ended = --depth_ == 0;
    }
  }
  place_ = place;
  keep(bytes.substr(0, at));
  if (!ended) return at;
  by_lines_ = line_ == piece_.line && !in_list_;
  end_piece(pieces);
  return at;
}

// The line after it, which looked like its rest, is a value of its own.
void JsonCutter::give_up_first_line(std::vector<JsonPiece>& pieces) {
  if (line_ == piece_.line + 2) {
    const std::size_t end = piece_.text.find('\n');
    pieces.push_back({piece_.file, piece_.line++, piece_.text.substr(0, end)});
    piece_.text.erase(0, end + 1);
  }
  end_piece(pieces);
}

// It is one fault, however many lines it has.
std::size_t JsonCutter::pass_stray_text(std::string_view bytes, std::vector<JsonPiece>& pieces) {
  if (starts_line_ && bytes[0] == '{') {
    end_piece(pieces);
    return 0;
  }
  const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
  piece_.fault = "not valid JSON: an object should start here";
  return line.size();
}

void JsonCutter::keep(std::string_view bytes) {
  if (piece_.text.size() + bytes.size() > limits::line_bytes) {
    piece_.fault =
        fmt::format("one value is larger than the limit of {} MiB", limits::line_bytes / limits::mebibyte);
    piece_.text = {};
  }
  if (piece_.fault.empty()) piece_.text += bytes;
}

void JsonCutter::end_piece(std::vector<JsonPiece>& pieces) {
  piece_.text.resize(trimmed(piece_.text).size());
  pieces.push_back(std::exchange(piece_, {piece_.file}));
  place_ = Place::between;
}

}  // namespace readback
