#include "ledger/forgery.hpp"
#include "site/site.hpp"

namespace readback {
namespace {

Answer list_records(const Site& site, const ApiCall& call) {
  const LedgerReader ledger(*call.database);
  ListPage page(call, site.mode);
  for (const Record& record : ledger.records_before(page.cursor(), page.fetch())) {
    page.add(record.seq, [&] { return record_report(record); });
  }
  return page.reply(ledger.head().seq);
}

}  // namespace

Json record_report(const Record& record) {
  return {{"seq", record.seq},      {"time", record.time}, {"type", record.entry.type},
          {"case", record.case_id}, {"hash", record.hash}, {"data", record.entry.data}};
}

void add_ledger_routes(Routes& routes, const Site& site, const std::filesystem::path& key_path) {
  const auto verify = [key_path](const ApiCall& call) {
    const SigningKey key = signing_key_of(*call.database, key_path);
    return json_reply(verification_report(verify_stored(*call.database, {.key = key.public_key()})));
  };
  const auto tamper = [&site, key_path](const ApiCall& call) {
    // The real key must never sign a lie about real calls, even one that is thrown away.
    if (site.mode != Mode::sandbox) throw ApiError(409, "Only the sandbox's ledger can be tampered with.");
    const auto forgery = try_forgery(*call.database, signing_key_of(*call.database, key_path));
    if (!forgery) throw ApiError(409, "There is no verdict to rewrite yet. Page somebody first.");
    return json_reply(forgery_report(*forgery));
  };
  routes.insert(routes.end(), {
                                  {"GET", "/api/v1/ledger", Scope::viewer, with(site, list_records)},
                                  {"GET", "/api/v1/ledger/verification", Scope::viewer, verify},
                                  {"GET", "/api/v1/ledger/forgery", Scope::viewer, tamper},
                              });
}

}  // namespace readback
