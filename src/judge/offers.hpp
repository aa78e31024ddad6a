#pragma once

#include <optional>
#include <span>
#include <vector>

#include "judge/prompt.hpp"
#include "judge/reading.hpp"
#include "language/calendar.hpp"

namespace readback {

// The times under discussion in a booking: the original one, those that the agent has on offer, and the one
// that the recipient asked for.
class Offers {
 public:
  explicit Offers(const Question& question);

  // Returns whether the prompt put anything new on offer, or took something off.
  bool hear(const Prompt& prompt, bool agreed);
  // The recipient asked for a time that is not on offer.
  void wish_for(const When& mention);
  // The recipient will not take the original time as it stands.
  void note_change_wanted() { change_wanted_ = true; }

  // Whether `mention` is a time on offer, or the original.
  bool knows(const When& mention) const;
  bool means_original(const When& mention) const { return fits(mention, original_); }
  // Narrows the offer to the time that `mention` means. False when it could mean several.
  bool pick(const When& mention);
  bool pick_by_place(std::size_t place);
  void pick_original() { on_offer_ = {original_}; }

  // The agent withdrew the slot unasked, so the record of the call and its words disagree.
  bool contradicts_slot() const { return contradicts_slot_; }
  std::size_t count() const { return on_offer_.size(); }
  // These speak of the only time on offer.
  bool is_original() const;
  bool is_wished_for() const;
  std::optional<cctz::civil_minute> time() const { return calendar_.place(on_offer_.front()); }

 private:
  void learn_about_original(const Prompt& prompt);
  std::vector<When> times_offered(const Prompt& prompt, bool agreed) const;
  std::vector<When> times_named(std::span<const When> mentions) const;
  When in_context(const When& mention) const;

  Calendar calendar_;
  When original_;
  std::vector<When> on_offer_;
  std::optional<When> wish_;
  bool change_wanted_ = false;
  bool contradicts_slot_ = false;
  bool is_own_request_ = false;  // The original was read back as what the recipient had asked for.
};

}  // namespace readback
