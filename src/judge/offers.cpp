#include "judge/offers.hpp"

#include <algorithm>

namespace readback {
namespace {

// Nobody picks from more, and the bound keeps the work linear.
constexpr std::size_t most_offers = 12;

bool names_date(const When& when) { return when.names_day() || when.names_period(); }

// The time of day of `time`, on the date of `day`.
When on_day_of(const When& time, When day) {
  if (time.half_day || day.names_time()) day.half_day = time.half_day;
  day.clock = time.clock;
  day.same_time = time.same_time;
  return day;
}

// Joins days with the times that go with them.
std::vector<When> paired(std::span<const When> mentions) {
  std::vector<When> times;
  for (const When& mention : mentions.last(std::min(mentions.size(), most_offers))) {
    if (times.empty() || names_date(mention) == names_date(times.back())) {
      times.push_back(mention);
    } else if (names_date(mention)) {
      // "Ten or eleven on Thursday".
      for (When& time : times) time = on_day_of(time, mention);
      if (mention.names_time()) times.push_back(mention);
    } else {
      // "On Thursday I have ten or eleven".
      const When day = times.back();
      if (!day.names_time()) times.pop_back();
      times.push_back(mention.names_time() ? on_day_of(mention, day) : inherit(mention, day));
    }
  }
  return times;
}

}  // namespace

Offers::Offers(const Question& question) : calendar_(question.now, question.slot) {
  if (question.slot) original_ = calendar_.describe(*question.slot);
  on_offer_ = {original_};
}

// The agent's "at three" or "Friday" leans on what was asked for, or else on what was on offer.
When Offers::in_context(const When& mention) const {
  if (!change_wanted_) {
    // An agent's "next Thursday" is the original if the rest of it agrees.
    When plain = mention;
    plain.next = false;
    if (fits(plain, original_)) return inherit(plain, original_);
  }
  When when = mention;
  if (mention.same_time && wish_ && wish_->clock) when = on_day_of(*wish_, mention);
  if (wish_ && (fits(mention, *wish_) || !names_date(mention))) when = inherit(when, *wish_);
  if (on_offer_.size() == 1 && (!names_date(when) || (!wish_ && fits(when, on_offer_[0])))) {
    when = inherit(when, on_offer_[0]);
  }
  const bool goes_back = wish_ && !fits(mention, *wish_);
  if (!names_date(when) || ((when.clock || goes_back) && fits(when, original_))) {
    when = inherit(when, original_);
  }
  // Correcting one detail of a request leaves the others as they were.
  if (is_own_request_ && when.names_day() && !when.half_day && !when.clock) when.same_time = true;
  return calendar_.complete(when);
}

std::vector<When> Offers::times_named(std::span<const When> mentions) const {
  std::vector<When> times;
  for (const When& mention : paired(mentions)) {
    const When time = in_context(mention);
    const auto same = std::ranges::find_if(times, [&](const When& other) { return fits(time, other); });
    if (same == times.end()) {
      times.push_back(time);
    } else {
      *same = inherit(time, *same);
    }
  }
  if (std::ranges::any_of(times, &When::names_time)) {
    std::erase_if(times, [](const When& time) { return !time.names_time(); });
  }
  return times;
}

void Offers::learn_about_original(const Prompt& prompt) {
  if (original_ == When{} && !prompt.times.empty()) {
    original_ = calendar_.complete(paired(prompt.times).front());
    pick_original();
  }
  is_own_request_ = is_own_request_ || prompt.restates;
  if (prompt.turned_down && prompt.turned_down->clock && means_original(*prompt.turned_down)) {
    contradicts_slot_ = true;
  }
}

// The times that a prompt names, less those named only in passing.
std::vector<When> Offers::times_offered(const Prompt& prompt, bool agreed) const {
  std::vector<When> times = times_named(prompt.times);
  const auto is_old = [&](const When& time) { return means_original(time); };
  if (times.size() > 1 && std::ranges::any_of(times, is_old)) {
    // "From Wednesday at two to Friday at ten".
    if (change_wanted_) std::erase_if(times, is_old);
    // "Wednesday at two, and we close at five".
    if (!change_wanted_ && !prompt.turns_down && (is_old(times.back()) || !prompt.offers)) return {original_};
  }
  // "We'll text you tomorrow".
  const bool is_only_a_day = !times.empty() && !times[0].names_time();
  if (is_only_a_day && (agreed || !change_wanted_) && !prompt.offers) times.clear();
  return times;
}

bool Offers::hear(const Prompt& prompt, bool agreed) {
  if (!change_wanted_) learn_about_original(prompt);
  const std::vector<When> earlier = on_offer_;
  std::vector<When> times = times_offered(prompt, agreed);
  if (!times.empty()) {
    on_offer_ = std::move(times);
  } else if (prompt.turns_down && (change_wanted_ || agreed)) {
    on_offer_.clear();
  } else if (wish_ && on_offer_.empty() && (prompt.offers || prompt.books || prompt.topic == Topic::main)) {
    on_offer_ = {in_context(*wish_)};
  }
  if (prompt.turns_down) wish_.reset();
  return !std::ranges::equal(on_offer_, earlier, fits);
}

void Offers::wish_for(const When& mention) {
  When wish = mention;
  if (!names_date(wish) && !wish_ && on_offer_.size() == 1) wish = inherit(wish, on_offer_[0]);
  if (wish_) wish = inherit(wish, *wish_);
  wish_ = calendar_.complete(wish);
  change_wanted_ = true;
  on_offer_.clear();
}

bool Offers::knows(const When& mention) const {
  if (mention.names_period() && !mention.names_day() && !mention.names_time() && on_offer_.size() < 2) {
    return false;
  }
  // An hour for a day that was offered with none is a wish, which the agent has yet to grant.
  const auto is_meant = [&](const When& time) {
    return fits(mention, time) && (time.clock || !mention.clock || time == When{});
  };
  // "At two", after asking for Friday, is not the original two o'clock.
  return std::ranges::any_of(on_offer_, is_meant) || (is_meant(original_) && (names_date(mention) || !wish_));
}

bool Offers::pick(const When& mention) {
  std::erase_if(on_offer_, [&](const When& time) { return !fits(mention, time); });
  if (on_offer_.empty()) pick_original();
  if (on_offer_.size() == 1) on_offer_[0] = inherit(on_offer_[0], mention);
  return on_offer_.size() == 1;
}

bool Offers::pick_by_place(std::size_t place) {
  if (on_offer_.size() < 2 || place >= on_offer_.size()) return false;
  on_offer_ = {When(on_offer_[place])};
  return true;
}

bool Offers::is_original() const {
  const When& time = on_offer_.front();
  return fits(time, original_) && (time.names_time() || !original_.names_time());
}

bool Offers::is_wished_for() const { return wish_ && wish_->names_time() && fits(*wish_, on_offer_.front()); }

}  // namespace readback
