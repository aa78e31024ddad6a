#pragma once

#include <fmt/format.h>

#include <string>
#include <vector>

#include "base/error.hpp"
#include "formats/table.hpp"

namespace readback {

// Gathers what is wrong with a table's rows, so that all of it can be mended at once.
class RowFaults {
 public:
  explicit RowFaults(std::string source) : source_(std::move(source)) {}

  std::string line(const TableRow& row, std::string_view cause) const {
    return fmt::format("{}: row {}: {}", source_, row.number, cause);
  }

  void add(const TableRow& row, std::string_view cause) {
    if (++count_ <= most_shown) lines_.push_back(line(row, cause));
  }

  // Runs `read`, and takes a BadInput from it as the cause.
  template <typename Read>
  void attempt(const TableRow& row, std::string_view column, Read read) {
    try {
      read();
    } catch (const BadInput& error) {
      add(row, fmt::format("{}: {}", column, error.what()));
    }
  }

  void refuse_if_any() const {
    if (count_ == 0) return;
    const std::string more =
        count_ > most_shown ? fmt::format("\nThere are {} more faults.", count_ - most_shown) : "";
    throw BadInput(fmt::format("{}{}\nNothing was imported.", fmt::join(lines_, "\n"), more));
  }

 private:
  static constexpr std::size_t most_shown = 50;

  std::string source_;
  std::size_t count_ = 0;
  std::vector<std::string> lines_;
};

}  // namespace readback
