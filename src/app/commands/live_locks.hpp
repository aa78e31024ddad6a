#pragma once

#include <optional>
#include <string_view>

#include "app/configuration.hpp"
#include "app/options.hpp"

// What stands between a command and a real phone.
namespace readback {

// Throws BadInput when --live lacks a flag.
Mode mode_asked(const CommonOptions& common, const DialOptions& dial);

// Nothing for the sandbox. Throws BadInput when a carrier that `configuration` uses has no key.
std::optional<CarrierAccounts> live_accounts(Mode mode, const Configuration& configuration);

// Shows `preview` on standard error and, without --yes, throws BadInput unless PLACE is typed.
void require_consent(const DialOptions& dial, std::string_view preview);

}  // namespace readback
