#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/names.hpp"
#include "base/time.hpp"

namespace readback {

// One value on its way to or from SQL. Every column is BIGINT or TEXT; times are milliseconds, enums their
// names.
struct Cell {
  bool is_text = false;
  bool is_null = false;
  long long integer = 0;
  std::string text;
};

inline Cell to_cell(std::string_view text) { return {.is_text = true, .text = std::string(text)}; }
inline Cell to_cell(Instant time) { return {.integer = time.time_since_epoch().count()}; }
Cell to_cell(std::integral auto integer) { return {.integer = static_cast<long long>(integer)}; }

Cell to_cell(NamedEnum auto value) { return to_cell(name_of(value)); }

template <typename Value>
Cell to_cell(const std::optional<Value>& value) {
  Cell cell = to_cell(value.value_or(Value{}));
  cell.is_null = !value;
  return cell;
}

inline void from_cell(Cell& cell, std::string& text) { text = std::move(cell.text); }
inline void from_cell(Cell& cell, Instant& time) { time = Instant(Duration(cell.integer)); }

template <std::integral Integer>
void from_cell(Cell& cell, Integer& integer) {
  integer = static_cast<Integer>(cell.integer);
}

template <NamedEnum Enum>
void from_cell(Cell& cell, Enum& value) {
  value = from_name<Enum>(cell.text).value();
}

template <typename Value>
void from_cell(Cell& cell, std::optional<Value>& value) {
  if (!cell.is_null) from_cell(cell, value.emplace());
}

}  // namespace readback
