#pragma once

#include <string>

namespace readback {

// Both are slow on purpose: keep them off the threads that take alerts.

// "scrypt$N$r$p$salt$key", so that the cost can rise without locking anybody out.
std::string hash_password(const std::string& password);
// An empty `stored` takes as long, and matches nothing.
bool password_matches(const std::string& password, const std::string& stored);

}  // namespace readback
