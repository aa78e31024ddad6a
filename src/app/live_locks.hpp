#pragma once

#include <optional>
#include <string_view>

#include "app/options.hpp"
#include "carriers/calle/client.hpp"

// What stands between a command and a real phone.
namespace readback {

// The carrier's account when live mode is asked for, and nothing for the sandbox. Throws BadInput when
// --live lacks a lock.
std::optional<CalleAccount> live_account(const CommonOptions& common, const DialOptions& dial);

// Shows `preview` on standard error and, without --yes, throws BadInput unless PLACE is typed.
void require_consent(const DialOptions& dial, std::string_view preview);

}  // namespace readback
