#pragma once

#include <stdexcept>

namespace readback {

enum class ExitCode {
  success = 0,
  answer_is_no = 1,
  bad_input = 2,
  our_failure = 3,
  unknown = 4,
  contradicted = 5
};

// The user can fix this. The message reads "place: cause". Any other exception is our failure.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace readback
