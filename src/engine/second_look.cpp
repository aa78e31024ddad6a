#include "engine/second_look.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "calls/transcript_json.hpp"
#include "engine/hearing.hpp"

namespace readback {
namespace {

constexpr int most_looks = 3;

std::vector<std::string> words_of(const Transcript& transcript, Speaker speaker) {
  std::vector<std::string> turns;
  for (const Turn& turn : transcript) {
    if (turn.speaker == speaker) turns.push_back(plain_words(turn.text));
  }
  return turns;
}

// Whether `other` has the recipient saying anything that `first` does not. A feed may drop or cut any turn,
// and what is merely missing contradicts nothing.
bool adds_words(const Transcript& other, const Transcript& first) {
  const std::string said = plain_words_of(first, Speaker::user);
  const std::vector<std::string> turns = words_of(first, Speaker::user);
  return std::ranges::any_of(words_of(other, Speaker::user), [&](const std::string& guess) {
    // A guess at a turn's start may stop in mid-word.
    const auto begins = [start = guess.substr(0, guess.size() - 1)](const std::string& turn) {
      return turn.starts_with(start);
    };
    return said.find(guess) == std::string::npos && std::ranges::none_of(turns, begins);
  });
}

Check compare_words(const Transcript& other, const Record& acknowledgement, const Terms& terms, bool partial,
                    const Judge& judge) {
  const Json& personal = acknowledgement.entry.personal;
  if (personal.is_null()) return {Agreement::unanswered, "The acknowledgement's own words were erased."};
  if (words_of(other, Speaker::user).empty())
    return {Agreement::unanswered, "It holds none of the recipient's words."};

  const Transcript first = read_transcript(personal["transcript"]);
  const Json& recorded = acknowledgement.entry.data["reading"];
  const Reading reading = judge.read(question_of(terms, personal["name"]), other);
  const bool same_words = plain_words_of(other, Speaker::user) == plain_words_of(first, Speaker::user);
  const auto minutes = recorded["minutes"].get<std::optional<int>>();
  if (same_words || (confirms(reading.outcome) && reading.minutes == minutes &&
                     Json(time_agreed(reading, terms)) == recorded["at"])) {
    return {Agreement::corroborated,
            minutes ? fmt::format("It too has a yes, with {} minutes.", *minutes) : "It too has a yes."};
  }
  if (!adds_words(other, first) ||
      (reading.outcome == Outcome::unclear && (partial || words_of(other, Speaker::bot).empty()))) {
    return {Agreement::unanswered, "It holds too little of the conversation to tell."};
  }
  if (confirms(reading.outcome)) {
    return {Agreement::contradicted,
            minutes ? fmt::format("It has {} minutes, not {}.", reading.minutes.value_or(0), *minutes)
                    : "It has another time."};
  }
  return {Agreement::contradicted, fmt::format("It reads as {}, not yes.", name_of(reading.outcome))};
}

void record_look(const EngineParts& parts, const Intent& intent, const Record& acknowledgement,
                 const std::vector<OtherRecord>& others) {
  std::vector<SourceLook> sources;
  Json transcripts = Json::object();
  for (const OtherRecord& other : others) {
    const Transcript heard = redacted(other.transcript, parts.people.mask(), intent.terms.ask);
    const bool same_call = other.same_call.result == Agreement::corroborated;
    sources.push_back({other.source, other.same_call,
                       same_call
                           ? compare_words(heard, acknowledgement, intent.terms, other.partial, parts.judge)
                           : Check{Agreement::unanswered, "There is no record of this call to read."}});
    if (same_call) transcripts[other.source] = heard;
  }
  const Agreement result = agreement_of(sources);
  parts.casework.record(acknowledgement.case_id,
                        {.type = record_type::second_look,
                         .data = {{"intent", intent.id}, {"result", result}, {"sources", sources}},
                         .personal = {{"transcripts", std::move(transcripts)}},
                         .person = intent.person});
  Case work = parts.casework.get(acknowledgement.case_id);
  parts.casework.deliver(work, event::SecondLook{intent.id, intent.person, result});
}

}  // namespace

void ask_for_second_look(Casework& casework, const Intent& intent,
                         const std::vector<std::int64_t>& acknowledgements, Instant now) {
  casework.outbox.add(second_look_chore, intent.covers.front().case_id,
                      {{"intent", intent.id}, {"records", acknowledgements}}, now);
}

int looks_at_once(const CarrierSet& carriers) {
  constexpr int lines_for_each = 8;
  int lines = 0;
  for (const auto& carrier : carriers.all()) lines = std::max(lines, carrier.second->limits().concurrency);
  return 1 + lines / lines_for_each;
}

void take_second_look(const EngineParts& parts, const Chore& chore, Courier::Done done) {
  const Intent intent = parts.casework.intents.get(chore.payload.at("intent"));
  parts.carriers.at(intent.carrier)
      .other_records(ticket_for(parts, intent), [&parts, intent, chore, done = std::move(done)](
                                                    const std::vector<OtherRecord>& others) {
        if (chore.tries < most_looks && std::ranges::any_of(others, &OtherRecord::worth_asking_again)) {
          done({.fate = ChoreResult::Fate::try_again, .retry_after = 1s});
          return;
        }
        done({.apply = [&parts, intent, chore, others] {
          for (const std::int64_t seq : chore.payload.at("records")) {
            record_look(parts, intent, parts.casework.ledger.record(seq), others);
          }
        }});
      });
}

}  // namespace readback
