#include "review/own_calls.hpp"

#include <algorithm>

#include "calls/transcript_json.hpp"
#include "review/desk/store.hpp"

namespace readback::review {

std::optional<Review> review_own_call(const Record& record, const Judge& judge) {
  const Json& data = record.entry.data;
  const Json& personal = record.entry.personal;
  if (record.entry.type != record_type::attempt || personal.is_null() ||
      data["reach"] != name_of(Reach::answered))
    return std::nullopt;
  CallRecord call{
      .id = text_member(data, "intent"), .source = "readback", .called_at = parse_time(record.time)};
  Leg& leg =
      call.legs.emplace_back(Leg{.status = "completed", .turns = read_transcript(personal["transcript"])});
  for (const Turn& turn : leg.turns)
    leg.times.push_back(
        {turn.offset_seconds ? std::optional<Duration>(1s * *turn.offset_seconds) : std::nullopt});
  if (const auto claim = data["claim"].get<std::optional<Claim>>()) {
    call.result = {{"outcome", claim->outcome},
                   {"minutes", claim->minutes > 0 ? Json(claim->minutes) : Json()},
                   {"at", claim->at}};
    if (confirms(claim->outcome)) call.claimed = true;
    if (claim->confidence) call.confidence_label = name_of(*claim->confidence);
  }
  return review_call(std::move(call), {}, judge, question_of(data["terms"], text_member(personal, "name")));
}

std::int64_t review_own_calls(Database& database, std::int64_t seq, const Judge& judge,
                              const std::function<void(Review&, std::int64_t)>& take) {
  // Few enough that a page never waits long for the writer.
  constexpr std::int64_t most_records = 200;
  const LedgerReader ledger(database);
  const std::int64_t last = std::min(ledger.head().seq, seq + most_records);
  std::string previous;
  for (const Record& record : ledger.records_of_type(record_type::attempt, seq, last)) {
    auto review = review_own_call(record, judge);
    // A call for several incidents has a record in each.
    if (review && std::exchange(previous, review->call.id) != review->call.id) take(*review, record.seq);
  }
  return last;
}

void file_own_calls(Database& database, const Judge& judge, Instant now) {
  const std::int64_t done = database.value<std::int64_t>("SELECT ledger_seq FROM review_progress").value();
  const std::int64_t last =
      review_own_calls(database, done, judge, [&](const Review& review, std::int64_t seq) {
        ReviewStore(database).file(filing_of(review, now, seq));
      });
  if (last > done) database.run("UPDATE review_progress SET ledger_seq = ?", last);
}

}  // namespace readback::review
