#pragma once

#include "appointments/campaigns/runner.hpp"
#include "switchboard/erasure.hpp"
#include "switchboard/recordings.hpp"

namespace readback {

// Removes a client's name, number, notes, words and recordings, and cancels what they had booked. The times
// stay, as nobody's. Nothing, with nothing done, while a call to them is under way. Only inside a
// transaction.
std::optional<Erased> erase_client(Runner& runner, Recordings& recordings, const People& people, ClientId id,
                                   const std::string& by);

}  // namespace readback
