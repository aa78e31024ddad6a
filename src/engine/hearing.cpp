#include "engine/hearing.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <re2/re2.h>

#include "base/text.hpp"
#include "language/redaction.hpp"

namespace readback {

Attempt hear(const Intent& intent, Conclusion conclusion, const Judge& judge, const NumberMask& mask) {
  report::Ended& call = conclusion.call;
  Attempt attempt{.intent = intent.id,
                  .person = intent.person,

                  .terms = intent.terms,
                  .reach = call.reach,
                  .trouble = mask.apply(std::move(call.trouble)),
                  .duration = call.duration,
                  .claim = call.claim,
                  .transcript = redacted(std::move(call.transcript), mask),
                  .late = conclusion.late};
  if (attempt.reach != Reach::answered) return attempt;

  attempt.reading = judge.read({.ask = intent.terms.ask, .name = intent.name}, attempt.transcript);

  // "I have recorded that you cannot take it" misleads nobody.
  const bool said_otherwise =
      attempt.reading.outcome == Outcome::no || attempt.reading.outcome == Outcome::callback;
  const bool agent_heard_yes = attempt.claim && attempt.claim->outcome == Outcome::yes;
  if (const auto turn = judge.agent_claims_recorded(attempt.transcript);
      turn && (agent_heard_yes || !said_otherwise)) {
    attempt.assurance = attempt.transcript[*turn].text;
  }
  return attempt;
}

Transcript redacted(Transcript transcript, const NumberMask& mask) {
  for (Turn& turn : transcript) turn.text = mask.apply(redact(turn.text));
  return transcript;
}

std::string plain_words(std::string_view text) {
  static const RE2 gaps(R"([^\pL\pN]+)");
  std::string words = " " + lowercase(text) + " ";
  RE2::GlobalReplace(&words, gaps, " ");
  return words;
}

std::string plain_words_of(const Transcript& transcript, Speaker speaker) {
  std::string said;
  for (const Turn& turn : transcript) {
    if (turn.speaker == speaker) said.append(turn.text).push_back(' ');
  }
  return plain_words(said);
}

std::vector<bool> which_were_named(const std::vector<Cover>& covers, const Transcript& transcript) {
  const std::string said = plain_words_of(transcript, Speaker::bot);
  std::vector<bool> named(covers.size());
  for (std::size_t index = 0; index < covers.size(); ++index) {
    named[index] = said.find(plain_words(redact(covers[index].mention))) != std::string::npos;
  }
  if (std::ranges::count(named, true) == 0) named.flip();
  return named;
}

std::vector<Notice> notices_about(const Attempt& attempt, Result result) {
  std::vector<Notice> notices;
  const std::string& person = attempt.person;
  if (result == Result::never_rang) {
    notices.push_back({"never_rang", fmt::format("The call to {} never rang. {}", person, attempt.trouble)});
  }
  if (result == Result::unknown) {
    notices.push_back(
        {"unknown", fmt::format("What came of the call to {} is unknown. {}", person, attempt.trouble)});
  }
  if (attempt.reading.opt_out) {
    notices.push_back(
        {"opt_out", fmt::format("{0} asked not to be called again, and will be skipped until you run "
                                "`readback people opt-in {0}`.",
                                person)});
  }
  if (!attempt.assurance.empty() && result != Result::acknowledged && result != Result::not_named) {
    notices.push_back(
        {"misled", fmt::format("The agent told {} that their acknowledgement was recorded, but it was "
                               "refused. They may believe that they own this: tell them.",
                               person)});
  }
  return notices;
}

}  // namespace readback
