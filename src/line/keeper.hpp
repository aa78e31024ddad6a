#pragma once

#include <thread>

#include "base/mailbox.hpp"
#include "ledger/ledger.hpp"
#include "line/screening.hpp"
#include "line/store.hpp"

namespace readback::line {

struct EndedCall {
  Session session;
  Duration duration{};
  Json timeline;
  Screening screening;
};

// Writes the line's sessions, records, cards and archives on a thread of its own, so that no audio waits for
// the disk. What cannot be written is tried again.
class Keeper {
 public:
  // The agents must outlive it. A session that is open for longer than `longest_call` was cut off by a crash.
  Keeper(std::span<const Agent> agents, const std::string& database_location, const std::string& key_path,
         Duration longest_call);

  // Any thread may call these.
  void began(const Session& session);
  void heard_emergency(const Session& session);
  void ended(EndedCall call);
  // Looks for crashed calls, and for archives that failed.
  void sweep();

 private:
  void work(const std::stop_token& stop);
  void record(const EndedCall& call);
  void archive(Archived state);

  std::span<const Agent> agents_;
  Duration longest_call_;
  SystemClock clock_;
  SystemRandom random_;
  Database database_;
  Ledger ledger_;
  LineStore store_{database_};
  Mailbox<std::function<void()>> changes_;
  bool retries_archives_ = false;
  std::jthread thread_;
};

}  // namespace readback::line
