#pragma once

#include "base/settings.hpp"
#include "review/call_files.hpp"
#include "review/report.hpp"
#include "support/expect.hpp"

namespace readback::review {

inline constexpr const char* opening =
    "bot: Hello, this is an AI assistant calling for Example Physio. Am I speaking with Maya?\nuser: Yes, "
    "speaking.\n";

// A finished CALL-E call. `dialogue` has lines such as "user: Yes."
inline Json call_of(const std::string& dialogue, const Json& result, const Json& more = Json::object()) {
  Json call{{"id", "call_1"},
            {"status", "completed"},
            {"created_at", "2027-01-04T10:00:00Z"},
            {"transcript", dialogue},
            {"result", result}};
  call.update(more);
  return call;
}

class Reviewing : public testing::Test {
 protected:
  Reviewed read(const std::string& text) {
    Reviewed all;
    const Rules rules = read_review_settings(Setting::parse(settings, "review.toml")).rules;
    for (const JsonPiece& piece : pieces_of(text, "calls.json")) {
      Reviewed one = review_piece(piece, reader_, rules, judge_);
      std::ranges::move(one.reviews, std::back_inserter(all.reviews));
      std::ranges::move(one.problems, std::back_inserter(all.problems));
    }
    return all;
  }

  // As the desk shows it.
  Json report_on(const Json& call) {
    const Review review = read(call.dump()).reviews.at(0);
    Json report = summary_of(review);
    add_findings(review, report);
    add_transcript(review, report);
    return report;
  }

  // Of the only field, in a call that opens well.
  std::string support_for(const Json& result, const std::string& dialogue) {
    return report_on(call_of(opening + dialogue, result))["evidence"].at(0)["status"];
  }

  std::vector<std::string> flags_for(const std::string& dialogue, const Json& result = {{"count", 3}}) {
    return report_on(call_of(dialogue, result))["flags"];
  }

  std::string settings;  // The inside of [review].

 private:
  Judge judge_;
  CallReader reader_;
};

}  // namespace readback::review
