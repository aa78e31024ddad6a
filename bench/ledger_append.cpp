// ledger_append DIRECTORY RECORDS: fills a new ledger, and times single appends, each with its commit, as it
// grows.
#include <fmt/format.h>

#include <algorithm>

#include "base/crypto.hpp"
#include "ledger/ledger.hpp"
#include "store/migrations.hpp"

int main(int count, char** arguments) {
  using namespace readback;
  if (count != 3) return 2;
  const std::string directory = arguments[1];
  Database database(directory + "/readback.db");
  migrate(database);
  Ledger::begin(database, directory + "/ledger.key", Mode::sandbox);
  const SystemClock clock;
  SystemRandom random;
  Ledger ledger(database, directory + "/ledger.key", clock, random);
  const auto append = [&](const std::string& case_id, std::int64_t records) {
    database.transaction([&] {
      while (records-- > 0) ledger.append(case_id, {.type = "bench"});
    });
  };

  for (const std::int64_t size : {std::int64_t{10}, std::int64_t{std::stol(arguments[2])}}) {
    while (ledger.head().seq < size)
      append(random.id(), std::min<std::int64_t>(size - ledger.head().seq, 20'000));
    database.scrub();
    std::vector<double> times(501);
    for (double& time : times) {
      const auto start = std::chrono::steady_clock::now();
      append(random.id(), 1);
      time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(times);
    fmt::print("An append and its commit after {} records: median {:.3f} ms\n", size,
               times[times.size() / 2]);
  }
}
