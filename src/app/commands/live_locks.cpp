#include "app/commands/live_locks.hpp"

#include <fmt/core.h>

#include <iostream>

#include "base/error.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"

namespace readback {

Mode mode_asked(const CommonOptions& common, const DialOptions& dial) {
  if (!dial.live) return Mode::sandbox;
  if (common.sandbox) throw BadInput("--live: cannot go with --sandbox");
  if (!dial.max_calls) throw BadInput("--live: needs --max-calls N, the most real calls that may be placed");
  return Mode::live;
}

std::optional<CarrierAccounts> live_accounts(Mode mode, const Configuration& configuration) {
  if (mode == Mode::sandbox) return std::nullopt;
  return accounts_from_environment(configuration.carriers, configuration.carriers_in_use());
}

void require_consent(const DialOptions& dial, std::string_view preview) {
  const Terminal terminal(stderr);
  terminal.print(fmt::format("{}{} This places real calls: at most {}.\n", preview, terminal.bad("LIVE."),
                             *dial.max_calls));
  if (dial.yes) return;
  terminal.print("Type PLACE to go on: ");
  std::string typed;
  std::getline(std::cin, typed);
  if (trimmed(typed) != "PLACE")
    throw BadInput("--live: PLACE was not typed (--yes stands in for it), so nothing was dialled");
}

}  // namespace readback
