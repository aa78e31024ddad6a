#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace readback {

// A stream that a person may be watching. It uses colour only on a terminal, and never under NO_COLOR.
class Terminal {
 public:
  enum class OnFailure { stop, carry_on };

  explicit Terminal(std::FILE* stream, OnFailure on_failure = OnFailure::stop);

  // Writes at once. Unless it is to carry on, it throws when the text cannot be written.
  void print(std::string_view text) const;

  std::string strong(std::string_view text) const { return styled("1", text); }
  std::string faint(std::string_view text) const { return styled("2", text); }
  std::string good(std::string_view text) const { return styled("1;32", text); }
  std::string warning(std::string_view text) const { return styled("1;33", text); }
  std::string bad(std::string_view text) const { return styled("1;31", text); }

 private:
  std::string styled(std::string_view code, std::string_view text) const;

  std::FILE* stream_;
  OnFailure on_failure_;
  bool coloured_;
};

}  // namespace readback
