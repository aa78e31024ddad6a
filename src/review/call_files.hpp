#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "formats/json_pieces.hpp"
#include "review/review.hpp"

namespace readback::review {

// The values in some files, folders and "-", a batch at a time, in bounded memory. A folder gives its .json,
// .jsonl and .ndjson files, at any depth, by name. A file that cannot be read gives a piece with a fault.
class CallFiles {
 public:
  explicit CallFiles(const std::vector<std::string>& paths) : paths_(paths.begin(), paths.end()) {}

  // Nothing at the end.
  std::optional<std::vector<JsonPiece>> next();

 private:
  void open_next();
  void read_on(std::vector<JsonPiece>& pieces);

  std::deque<std::string> paths_;
  std::optional<InputFile> file_;
  std::optional<JsonCutter> cutter_;
  bool at_start_ = false;
  std::string chunk_;
};

// The same for one file that is at hand.
std::vector<JsonPiece> pieces_of(std::string_view bytes, const std::string& name);

struct Reviewed {
  std::vector<Review> reviews;
  std::vector<std::string> problems;  // Each names its place, and is redacted.
};

Reviewed review_piece(const JsonPiece& piece, CallReader& reader, const Rules& rules, const Judge& judge);

}  // namespace readback::review
