#include "engine/hearing.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "base/text.hpp"
#include "language/health.hpp"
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
                  .transcript = redacted(std::move(call.transcript), mask, intent.terms.ask),
                  .late = conclusion.late,
                  .help = call.help};
  if (attempt.reach != Reach::answered) return attempt;

  attempt.reading = judge.read(question_of(intent.terms, intent.name), attempt.transcript);

  for (const Turn& turn : attempt.transcript) {
    if (turn.speaker == Speaker::bot || turn.text.find(danger_mark) == std::string::npos) continue;
    attempt.help = attempt.help.value_or(Help{});
    attempt.help->danger = true;
  }
  // "I have recorded that you cannot take it" misleads nobody.
  const bool said_otherwise = attempt.reading.outcome == Outcome::no ||
                              attempt.reading.outcome == Outcome::callback ||
                              attempt.reading.outcome == Outcome::reschedule;
  const bool agent_heard_yes = attempt.claim && attempt.claim->outcome == Outcome::yes;
  if (const auto turn = judge.agent_claims_recorded(attempt.transcript);
      turn && (agent_heard_yes || !said_otherwise)) {
    attempt.assurance = attempt.transcript[*turn].text;
  }
  return attempt;
}

Transcript redacted(Transcript transcript, const NumberMask& mask, Ask ask) {
  for (Turn& turn : transcript) {
    turn.text = mask.apply(redact(turn.text));
    if (ask == Ask::receipt) turn.text = without_health_words(std::move(turn.text));
  }
  return transcript;
}

std::string plain_words_of(const Transcript& transcript, Speaker speaker) {
  std::string said;
  for (const Turn& turn : transcript) {
    if (turn.speaker == speaker) said.append(turn.text).push_back(' ');
  }
  return plain_words(said);
}

std::vector<bool> which_were_named(const std::vector<Cover>& covers, const Attempt& attempt) {
  std::vector<std::string> mentions(covers.size());
  std::ranges::transform(covers, mentions.begin(),
                         [](const Cover& cover) { return plain_words(redact(cover.mention)); });
  // The longest first, and each takes its words with it: "disk full on db2" does not also name "disk full".
  std::vector<std::string> by_length = mentions;
  std::ranges::sort(by_length, std::greater(), &std::string::size);
  std::string said = plain_words_of(attempt.transcript, Speaker::bot);
  std::set<std::string> heard;
  for (const std::string& mention : by_length) {
    for (std::size_t at = 0; mention != " " && (at = said.find(mention, at)) != std::string::npos; at += 2) {
      said.replace(at, mention.size(), " - ");
      heard.insert(mention);
    }
  }
  const bool holds_for_all = covers.size() == 1 || (heard.empty() && attempt.reading.outcome != Outcome::yes);
  std::vector<bool> named(covers.size());
  for (std::size_t index = 0; index < covers.size(); ++index)
    named[index] = holds_for_all || heard.contains(mentions[index]);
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
  if (attempt.reading.opt_out) notices.push_back(opt_out_notice(person));
  if (attempt.assurance.empty() || result == Result::acknowledged || result == Result::not_named)
    return notices;
  if (attempt.terms.ask != Ask::ownership) {
    notices.push_back(
        {"misled", fmt::format("The agent told {} that their answer was recorded, but it was not: tell them.",
                               person)});
  } else {
    notices.push_back(
        {"misled", fmt::format("The agent told {} that their acknowledgement was recorded, but it was "
                               "refused. They may believe that they own this: tell them.",
                               person)});
  }
  return notices;
}

Notice opt_out_notice(const std::string& person) {
  return {"opt_out",
          fmt::format("{} asked not to be called again, and will be skipped until you lift that.", person)};
}

}  // namespace readback
