#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace readback {

// A hash table from a non-zero key to a non-zero number. Building the lexicon and reading a word are mostly
// look-ups, and std::unordered_map's allocation for each entry would dominate both.
class FlatMap {
 public:
  static constexpr std::uint64_t key_of(std::uint32_t high, std::uint32_t low) {
    return std::uint64_t{high} << 32U | low;
  }

  // Zero when absent.
  std::uint32_t find(std::uint64_t key) const { return slots_.empty() ? 0 : slots_[place_of(key)].value; }

  // For a `find` that is to come. It must not be empty.
  void prefetch(std::uint64_t key) const { __builtin_prefetch(slots_.data() + home_of(key)); }

  // The key's value, which is zero when the key is new. Valid until the next insertion.
  std::uint32_t& operator[](std::uint64_t key) {
    if (8 * used_ >= 5 * slots_.size()) grow();
    Slot& slot = slots_[place_of(key)];
    if (std::exchange(slot.key, key) == 0) ++used_;
    return slot.value;
  }

 private:
  struct Slot {
    std::uint64_t key = 0;
    std::uint32_t value = 0;
  };

  std::size_t home_of(std::uint64_t key) const {
    return ((key * 0x9E3779B97F4A7C15U) >> 32U) & (slots_.size() - 1);
  }

  std::size_t place_of(std::uint64_t key) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t place = home_of(key);
    while (slots_[place].key != key && slots_[place].key != 0) place = (place + 1) & mask;
    return place;
  }

  void grow() {
    const auto old = std::exchange(slots_, std::vector<Slot>(slots_.empty() ? 128 : 2 * slots_.size()));
    for (const Slot& slot : old) {
      if (slot.key != 0) slots_[place_of(slot.key)] = slot;
    }
  }

  std::vector<Slot> slots_;
  std::size_t used_ = 0;
};

}  // namespace readback
