#include "sandbox/cast.hpp"

#include <algorithm>

namespace readback {

void Cast::add(const std::vector<ScriptedPerson>& people) {
  const std::scoped_lock lock(mutex_);
  // Of those who share a number, the first answers it.
  std::for_each(people.rbegin(), people.rend(), [&](const ScriptedPerson& scripted) {
    by_number_[scripted.person.phone.reveal()] = by_id_[scripted.person.id] =
        std::make_shared<ScriptedPerson>(scripted);
  });
}

void Cast::invite(std::unique_ptr<Guests> guests) {
  const std::scoped_lock lock(mutex_);
  guests_ = std::move(guests);
}

Cast::Member Cast::with_id(const std::string& id) const {
  const std::scoped_lock lock(mutex_);
  if (auto guest = guests_ ? guests_->with_id(id) : std::nullopt)
    return std::make_shared<ScriptedPerson>(*std::move(guest));
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : found->second;
}

Cast::Member Cast::with_number(const std::string& number) const {
  const std::scoped_lock lock(mutex_);
  if (auto guest = guests_ ? guests_->with_number(number) : std::nullopt)
    return std::make_shared<ScriptedPerson>(*std::move(guest));
  const auto found = by_number_.find(number);
  return found == by_number_.end() ? nullptr : found->second;
}

CallCounts::CallCounts(Database& database) : database_(database) {
  database_.transaction([&] {
    database_.run("CREATE TABLE IF NOT EXISTS call_counts (person TEXT PRIMARY KEY, calls BIGINT NOT NULL)");
  });
}

std::size_t CallCounts::of(const std::string& person) const {
  return database_.value<std::size_t>("SELECT calls FROM call_counts WHERE person = ?", person).value_or(0);
}

void CallCounts::add(const std::string& person) {
  database_.run(
      "INSERT INTO call_counts (person, calls) VALUES (?, 1) "
      "ON CONFLICT (person) DO UPDATE SET calls = calls + 1",
      person);
}

}  // namespace readback
