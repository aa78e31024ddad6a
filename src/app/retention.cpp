#include "app/retention.hpp"
#include "app/office.hpp"
#include "line/store.hpp"
#include "outreach/erasure.hpp"
#include "review/desk/store.hpp"

namespace readback {

Retention read_retention(const Setting& table) {
  const auto days = [&](const char* key) {
    return table[key].given() ? std::optional<Duration>(24h * table[key].integer(2, 36'500)) : std::nullopt;
  };
  return {days("words_days"), days("households_days")};
}

bool erase_what_is_due(Office& office) {
  const Retention& retention = office.configuration.retention;
  const Instant now = office.clock.now();
  std::size_t erased = 0;
  if (retention.words) {
    erased += office.ledger.erase_older_than(now - *retention.words);
    erased += review::ReviewStore(office.database).erase_details_before(now - *retention.words);
    erased += line::LineStore(office.database).erase_words_before(now - *retention.words);
    erased += outreach::erase_evidence_before(office.database, now - *retention.words);
  }
  if (!retention.households) return erased > 0;
  for (const auto id : outreach::households_over_before(office.database, now - *retention.households)) {
    if (erase_household(office.outreach, office.recordings, office.configuration.people, id, "retention"))
      ++erased;
  }
  return erased > 0;
}

}  // namespace readback
