#include "review/desk/store.hpp"

#include <algorithm>
#include <set>

#include "base/crypto.hpp"
#include "review/report.hpp"

namespace readback::review {

Filing filing_of(const Review& review, Instant now, std::optional<std::int64_t> ledger_seq) {
  Filing filing{.flags = review.flags,
                .day = format_time(review.call.called_at.value_or(now)).substr(0, 10),
                .ledger_seq = ledger_seq,
                .summary = summary_of(review)};
  if (review.timing) {
    filing.delay_ms = review.timing->median.count();
    filing.delay_from_end = review.timing->from_ends;
  }
  // Of what the carrier sent, and not of what the rules made of it.
  std::string sent =
      review.call.source + '\n' + review.call.id + '\n' + std::string(name_of(review.call.ending));
  for (const Leg& leg : review.call.legs) {
    for (const Turn& turn : leg.turns) sent.append("\n").append(ledger_seq ? "" : turn.text);
  }
  for (const Evidence& evidence : review.evidence) {
    if (evidence.field != "task_completed")
      sent.append("\n").append(evidence.field).append(to_line(evidence.value));
  }
  filing.fingerprint =
      sha256_hex(sent + to_line(filing.summary["called_at"]) + to_line(filing.summary["claimed"]))
          .substr(0, 32);
  if (ledger_seq) return filing;
  Json details;
  add_findings(review, details);
  add_transcript(review, details);
  filing.details = to_line(details);
  filing.filed_at = now;
  return filing;
}

std::int64_t ReviewStore::add_to_counts(const Filing& filing, int sign) {
  const Json& summary = filing.summary;
  const std::string verdict = text_member(summary, "verdict");
  const std::string decision = text_member(filing.disposition, "decision");
  const auto add_to_day = [&](const std::string& measure, std::int64_t amount) {
    database_.run(
        "INSERT INTO review_days (day, measure, total) VALUES (?, ?, ?) "
        "ON CONFLICT (day, measure) DO UPDATE SET total = review_days.total + excluded.total",
        filing.day, measure, amount * sign);
  };
  add_to_day(verdict, 1);
  if (filing.delay_ms) {
    add_to_day(filing.delay_from_end ? "timed_from_end" : "timed_from_start", 1);
    add_to_day(filing.delay_from_end ? "delay_from_end_ms" : "delay_from_start_ms", *filing.delay_ms);
  }
  // The carrier's own doubt must not count against it, or a low confidence could never hold.
  constexpr Flags not_of_the_words = bit_of(Flag::carrier_doubt) | bit_of(Flag::gap) | bit_of(Flag::overlap);
  const Json& confidence = summary["confidence"];
  database_.run(
      "INSERT INTO review_claims (claimed, band, verified, calls) VALUES (?, ?, ?, ?) "
      "ON CONFLICT (claimed, band, verified) DO UPDATE SET calls = review_claims.calls + excluded.calls",
      summary["claimed"].is_null() ? -1 : static_cast<int>(summary["claimed"].get<bool>()),
      confidence.is_null() ? -1 : std::min(static_cast<int>(confidence.get<double>() * 10 + 1e-9), 9),
      !decision.empty()                         ? decision
      : (filing.flags & ~not_of_the_words) == 0 ? "approve"
                                                : verdict,
      sign);
  return database_
      .value<std::int64_t>(
          "INSERT INTO review_kinds (source, verdict, decision, flags, calls) VALUES (?, ?, ?, ?, ?) "
          "ON CONFLICT (source, verdict, decision, flags) "
          "DO UPDATE SET calls = review_kinds.calls + excluded.calls "
          "RETURNING id",
          text_member(summary, "source"), verdict, decision, filing.flags, sign)
      .value();
}

ReviewStore::Filed ReviewStore::file(Filing filing) {
  const auto known =
      database_.value<ReviewId>("SELECT id FROM reviews WHERE fingerprint = ?", filing.fingerprint);
  const ReviewId id = known ? *known : database_.next_id("reviews");
  if (known) {
    const Filing before = find(id).value();
    filing.day = before.day;
    filing.disposition = before.disposition;
    replace(id, before, filing);
  } else {
    database_.run(
        "INSERT INTO reviews (id, fingerprint, kind_id, call_id, day, delay_ms, delay_from_end, "
        "ledger_seq, summary) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        id, filing.fingerprint, add_to_counts(filing, 1), text_member(filing.summary, "id"), filing.day,
        filing.delay_ms, filing.delay_from_end, filing.ledger_seq, to_line(filing.summary));
  }
  if (filing.details.empty()) return {id, known.has_value()};
  // Words that were erased do not come back with a repeat of their call.
  known ? database_.run("UPDATE review_details SET details = ? WHERE review_id = ?", filing.details, id)
        : database_.run("INSERT INTO review_details (review_id, details, filed_at) VALUES (?, ?, ?)", id,
                        filing.details, filing.filed_at);
  return {id, known.has_value()};
}

void ReviewStore::replace(ReviewId id, const Filing& before, const Filing& after) {
  add_to_counts(before, -1);
  database_.run(
      "UPDATE reviews SET kind_id = ?, delay_ms = ?, delay_from_end = ?, summary = ?, disposition = ? "
      "WHERE id = ?",
      add_to_counts(after, 1), after.delay_ms, after.delay_from_end, to_line(after.summary),
      to_line(after.disposition), id);
}

void ReviewStore::set_disposition(ReviewId id, const Json& disposition) {
  const Filing before = find(id).value();
  Filing after = before;
  after.disposition = disposition;
  replace(id, before, after);
}

std::optional<Filing> ReviewStore::find(ReviewId id) const {
  using Number = std::optional<std::int64_t>;
  const auto row = first_of(
      database_.rows<std::string, Flags, std::string, Number, bool, Number, std::string, std::string>(
          "SELECT fingerprint, flags, day, delay_ms, delay_from_end, ledger_seq, summary, "
          "COALESCE(disposition, 'null') "
          "FROM reviews JOIN review_kinds ON review_kinds.id = kind_id WHERE reviews.id = ?",
          id));
  if (!row) return std::nullopt;
  const auto& [fingerprint, flags, day, delay_ms, from_end, ledger_seq, summary, disposition] = *row;
  return Filing{fingerprint,
                flags,
                day,
                delay_ms,
                from_end,
                ledger_seq,
                parse_stored_json(summary),
                parse_stored_json(disposition)};
}

Json ReviewStore::details(ReviewId id) const {
  return parse_stored_json(
      database_.value<std::string>("SELECT details FROM review_details WHERE review_id = ?", id)
          .value_or("null"));
}

bool ReviewStore::erase_details(ReviewId id) {
  return database_.run("DELETE FROM review_details WHERE review_id = ?", id) > 0;
}

std::int64_t ReviewStore::erase_details_before(Instant time) {
  return database_.run(
      "DELETE FROM review_details "
      "WHERE review_id IN (SELECT review_id FROM review_details WHERE filed_at < ? LIMIT 1000)",
      time);
}

Json ReviewStore::row(ReviewId id) const {
  Filing filing = find(id).value();
  filing.summary["review"] = id;
  filing.summary["disposition"] = std::move(filing.disposition);
  return std::move(filing.summary);
}

ReviewStore::Listing ReviewStore::list(const DeskFilter& filter, ReviewId before, int most) const {
  const Flags flag = filter.flag ? bit_of(*filter.flag) : 0;
  const std::string verdict(filter.verdict ? name_of(*filter.verdict) : "");
  // Each kind that fits, with its newest call on this page: no other kind can have one among the first
  // `most`.
  const auto kinds = database_.rows<ReviewId, std::int64_t, std::int64_t>(
      "SELECT COALESCE((SELECT MAX(id) FROM reviews WHERE kind_id = review_kinds.id AND id < ?), "
      "0) AS newest, id, calls "
      "FROM review_kinds "
      "WHERE calls > 0 AND ? IN ('', source) AND ? IN ('', verdict) AND ? IN ('any', decision) "
      "AND flags & ? = ? "
      "ORDER BY newest DESC",
      before, filter.source, verdict, filter.decision.value_or("any"), flag, flag);
  Listing listing;
  if (filter.call.empty()) {
    for (const auto& kind : kinds) listing.total += std::get<2>(kind);
    for (const auto& [newest, kind, calls] :
         std::span(kinds).first(std::min<std::size_t>(kinds.size(), most))) {
      const ReviewId floor = std::ssize(listing.ids) == most ? listing.ids.back() : 0;
      std::ranges::copy(
          database_.column<ReviewId>(
              "SELECT id FROM reviews WHERE kind_id = ? AND id < ? AND id > ? ORDER BY id DESC LIMIT ?", kind,
              before, floor, most),
          std::back_inserter(listing.ids));
      std::ranges::sort(listing.ids, std::greater());
      listing.ids.resize(std::min<std::size_t>(listing.ids.size(), most));
    }
    return listing;
  }
  std::set<std::int64_t> fitting;
  for (const auto& kind : kinds) fitting.insert(std::get<1>(kind));
  for (const auto& [id, kind] : database_.rows<ReviewId, std::int64_t>(
           "SELECT id, kind_id FROM reviews WHERE call_id = ? ORDER BY id DESC", filter.call)) {
    if (!fitting.contains(kind)) continue;
    ++listing.total;
    if (id < before && std::ssize(listing.ids) < most) listing.ids.push_back(id);
  }
  return listing;
}

}  // namespace readback::review
