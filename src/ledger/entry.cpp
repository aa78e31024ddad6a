#include "ledger/entry.hpp"

#include "base/text.hpp"
#include "calls/transcript_json.hpp"

namespace readback {

Entry attempt_entry(const Attempt& attempt, const Finding& finding, const std::string& name) {
  const Reading& reading = attempt.reading;
  Json places = Json::array();
  Json quotes = Json::array();
  for (const Quote& quote : reading.evidence) {
    places.push_back({{"role", quote.role}, {"turn", quote.turn}});
    quotes.push_back(quote.text);
  }
  Json read;
  if (attempt.reach == Reach::answered) {
    read = {{"outcome", reading.outcome},
            {"minutes", reading.minutes},
            {"at", time_agreed(reading, attempt.terms)},
            {"opt_out", reading.opt_out},
            {"evidence", std::move(places)}};
  }
  return {.type = record_type::attempt,
          .data = {{"intent", attempt.intent},
                   {"person", attempt.person},
                   {"step", attempt.step},
                   {"terms", attempt.terms},
                   {"reach", attempt.reach},
                   {"duration_ms", attempt.duration},
                   {"late", attempt.late},
                   {"named", attempt.named},
                   {"claim", attempt.claim},
                   {"reading", std::move(read)},
                   {"told_recorded", !attempt.assurance.empty()},
                   {"result", finding.result}},
          .personal = {{"name", name},
                       {"reason", trimmed(finding.reason)},
                       {"quotes", std::move(quotes)},
                       {"assurance", attempt.assurance},
                       {"transcript", attempt.transcript}},
          .person = attempt.person};
}

Entry verdict_entry(const Verdict& verdict) { return {.type = record_type::verdict, .data = verdict}; }

}  // namespace readback
