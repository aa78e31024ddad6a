#pragma once

#include "base/time.hpp"

// Whoever sends a request holds a lease on its work, and renews it while the request is in flight.
namespace readback {

// After a crash, this is how long the work waits for somebody else to take it over.
inline constexpr Duration lease_length = 3s;
// A lease is renewed when it has less than this left.
inline constexpr Duration lease_margin = 2s;
// So an engine with a request in flight must step at least this often.
inline constexpr Duration longest_wait_in_flight = 500ms;

}  // namespace readback
