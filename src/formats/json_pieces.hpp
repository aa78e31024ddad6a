#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace readback {

// The text of what should be one JSON value.
struct JsonPiece {
  std::string file;
  std::size_t line = 1;
  std::string text;
  std::string fault;  // Unless it is empty, there is no text. With no `file`, it names its own place.
};

// Cuts a file into its values without parsing them, so that a file of any size takes bounded memory and one
// broken value costs no other. It takes one value, JSON Lines, values end to end, or the items of one list.
class JsonCutter {
 public:
  explicit JsonCutter(std::string file) : piece_{std::move(file)} {}

  // Each appends the pieces that have ended.
  void feed(std::string_view bytes, std::vector<JsonPiece>& pieces);
  void finish(std::vector<JsonPiece>& pieces);

 private:
  enum class Place { between, value, string, escape, stray_text };

  // Each of these returns how many bytes it has dealt with.
  std::size_t pass_between(char byte);
  std::size_t pass_value(std::string_view bytes, std::vector<JsonPiece>& pieces);
  std::size_t pass_stray_text(std::string_view bytes, std::vector<JsonPiece>& pieces);
  bool is_cut_short_before(char byte) const;
  void give_up_first_line(std::vector<JsonPiece>& pieces);
  void keep(std::string_view bytes);
  void end_piece(std::vector<JsonPiece>& pieces);

  JsonPiece piece_;
  Place place_ = Place::between;
  std::size_t line_ = 1;
  std::size_t depth_ = 0;
  bool starts_line_ = true;
  bool in_list_ = false;
  bool by_lines_ = false;  // The last value had a line to itself.
  bool found_any_ = false;
};

}  // namespace readback
