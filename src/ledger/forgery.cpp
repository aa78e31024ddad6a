#include "ledger/forgery.hpp"

#include "ledger/ledger.hpp"

namespace readback {
namespace {

constexpr int records_searched = 500;

std::optional<Forgery> choose_lie(const LedgerReader& ledger) {
  std::optional<Forgery> weaker;
  for (const Record& record : ledger.records_before(INT64_MAX, records_searched)) {
    if (record.entry.type != record_type::verdict) continue;
    Forgery lie{record.seq, record.entry.data, record.entry.data};
    for (const Record& step : ledger.records_of(record.case_id)) {
      const Json& data = step.entry.data;
      if (step.entry.type == record_type::attempt && data["result"] == Json(Result::unconfirmed) &&
          data["person"] != lie.before["owner"] && lie.before["standing"] == Json(Standing::acknowledged)) {
        lie.after["owner"] = data["person"];
        return lie;
      }
    }
    lie.after = lie.before["standing"] == Json(Standing::declined) ? Verdict{Standing::resolved}
                                                                   : Verdict{Standing::declined};
    if (!weaker) weaker = lie;
  }
  return weaker;
}

}  // namespace

std::optional<std::string> Forger::rewrite(std::string_view text) {
  Json line = Json::parse(text);
  if (const auto checkpoint = Checkpoint::read(line))
    return Checkpoint::sign(head_, checkpoint->time, key_).text();
  edit_(line["record"], line["personal"]);
  if (line["record"].is_null()) return std::nullopt;
  const std::string personal = line["personal"].is_null() ? "" : to_line(line["personal"]);
  const std::string record = link_record(std::move(line["record"]), personal, head_);
  return ChainLine{head_.hash, record, personal}.text();
}

std::optional<Forgery> try_forgery(Database& database, const SigningKey& key) {
  const LedgerReader ledger(database);
  std::optional<Forgery> lie = choose_lie(ledger);
  if (!lie) return std::nullopt;
  Forger forger(key, [&](Json& record, Json& /*personal*/) {
    if (record["seq"] == lie->record) record["data"] = lie->after;
  });
  Verifier verifier({.key = key.public_key()});
  ledger.export_lines([&](std::string_view line) { verifier.add(forger.rewrite(line).value()); });
  lie->verification = verifier.finish();
  return lie;
}

Json forgery_report(const Forgery& forgery) {
  return {{"record", forgery.record},
          {"before", forgery.before},
          {"after", forgery.after},
          {"verification", verification_report(forgery.verification)}};
}

}  // namespace readback
