#pragma once

#include <utility>
#include <variant>

namespace readback {

// Calls the one of `handlers` that takes what `value` holds. Leaving a case out does not compile.
template <typename Variant, typename... Handlers>
decltype(auto) match(Variant&& value, Handlers... handlers) {
  struct Overloads : Handlers... {
    using Handlers::operator()...;
  };
  return std::visit(Overloads{std::move(handlers)...}, std::forward<Variant>(value));
}

}  // namespace readback
