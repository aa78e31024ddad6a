#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "sandbox/scripted_people.hpp"
#include "store/database.hpp"

namespace readback {

// Everybody whom the fake carriers can ring. Any thread may use it.
class Cast {
 public:
  using Member = std::shared_ptr<const ScriptedPerson>;

  // Those whom the configuration does not list.
  class Guests {
   public:
    virtual ~Guests() = default;
    virtual std::optional<ScriptedPerson> with_id(const std::string& id) = 0;
    virtual std::optional<ScriptedPerson> with_number(const std::string& number) = 0;
  };

  explicit Cast(const std::vector<ScriptedPerson>& people) { add(people); }

  // In place of anybody with the same id.
  void add(const std::vector<ScriptedPerson>& people);

  void invite(std::unique_ptr<Guests> guests);

  // Both are null for nobody.
  Member with_id(const std::string& id) const;
  Member with_number(const std::string& number) const;

 private:
  mutable std::mutex mutex_;
  std::map<std::string, Member> by_id_;
  std::map<std::string, Member> by_number_;
  std::unique_ptr<Guests> guests_;
};

// How many of a person's scripted calls have been played, by whichever carrier.
class CallCounts {
 public:
  explicit CallCounts(Database& database);

  std::size_t of(const std::string& person) const;
  void add(const std::string& person);

 private:
  Database& database_;
};

}  // namespace readback
