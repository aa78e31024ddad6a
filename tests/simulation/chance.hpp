#pragma once

#include <fmt/format.h>

#include <random>

#include "base/crypto.hpp"
#include "base/time.hpp"

namespace readback::simulation {

// All of a run's luck, from its seed.
class Chance final : public Random {
 public:
  explicit Chance(std::uint64_t seed) : bits_(seed) {}

  std::string id() override {
    const std::uint64_t first = bits_();
    return fmt::format("{:016x}{:016x}", first, bits_());
  }

  int below(int count) { return static_cast<int>(bits_() % count); }
  bool in_a_thousand(int times) { return below(1'000) < times; }
  Duration up_to(Duration most) { return Duration(below(static_cast<int>(most.count()) + 1)); }

  template <typename Item>
  Item one_of(std::initializer_list<Item> items) {
    return items.begin()[below(static_cast<int>(items.size()))];
  }

 private:
  std::mt19937_64 bits_;
};

}  // namespace readback::simulation
