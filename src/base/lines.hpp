#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace readback {

struct Line {
  std::size_t number = 0;  // From 1.
  std::string_view text;   // Without its line end. Empty when `too_long`.
  bool too_long = false;   // Past limits::line_bytes.
};

// Whole lines, which another thread may work on. At least `padding` readable bytes follow each line, as
// simdjson needs.
struct LineBatch {
  static constexpr std::size_t padding = 64;
  std::vector<char> bytes;
  std::vector<Line> lines;
};

// Reads a JSON Lines file in bounded memory. Blank lines and a byte order mark are passed over.
class LineReader {
 public:
  explicit LineReader(const std::string& path) : file_(path) {}

  const std::string& name() const { return file_.name(); }

  // The lines that have arrived, about 256 KiB of them at most. No lines means the end.
  LineBatch next();

 private:
  // Reads until `pending_` holds a line end, and returns how many bytes are whole lines.
  std::size_t fill();

  InputFile file_;
  std::string pending_;
  std::size_t line_number_ = 0;
  bool skipping_long_line_ = false;
  bool ended_ = false;
};

}  // namespace readback
