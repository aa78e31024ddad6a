#pragma once

#include <span>

#include "base/json.hpp"
#include "line/settings.hpp"

namespace readback::line {

// Joins the fragments of what both sides say into turns, and holds them to the rules. Pure.
class Screening {
 public:
  // The rules must outlive it.
  explicit Screening(std::span<const Rule> rules) : rules_(rules) {}

  // Returns the indices of the rules that these words have just set off. Each goes off once in a turn.
  std::vector<std::size_t> hear(Side side, std::string_view fragment, Duration at);
  void end_turn(Side side) { is_over_.at(static_cast<std::size_t>(side)) = true; }
  void note_announcement(const std::string& text, Duration at);

  // The ids of the rules that went off.
  const std::vector<std::string>& screened() const { return screened_; }

  // With numbers and health details redacted.
  Json transcript() const;

 private:
  struct Spoken {
    Side side;  // Both, for the line's own words.
    std::string text;
    Duration at;
    Duration last_heard;
    std::vector<std::size_t> set_off;
  };

  Spoken& turn_for(Side side, std::string_view fragment, Duration at);

  std::span<const Rule> rules_;
  std::vector<Spoken> turns_;
  // The model transcribes the two sides in no order, so each has a turn open.
  std::array<std::optional<std::size_t>, 2> latest_;
  std::array<bool, 2> is_over_{};
  std::vector<std::string> screened_;
  std::size_t bytes_ = 0;
};

// More than other transcripts lose: a number may be dictated two digits to a turn, and a date is often of a
// birth.
std::string redacted_for_record(std::string_view speech);

}  // namespace readback::line
