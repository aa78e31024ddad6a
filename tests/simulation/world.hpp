#pragma once

#include <map>

#include "app/runtime.hpp"
#include "base/files.hpp"
#include "sandbox/twilio/fake_twilio.hpp"
#include "simulation/chance.hpp"

// A seeded simulation of the real engine, playbooks, carrier clients, judge and SQLite store, against the
// sandbox's fake carriers. One thread plays every node, the network and the clock.
namespace readback::simulation {

class Node;

// What must never happen has.
class Broken : public std::logic_error {
  using std::logic_error::logic_error;
};

class SteppedClock final : public Clock {
 public:
  Instant now() const override { return time; }
  Instant time;
};

// How rough a run is, each in a thousand. All go to nothing when the storm is over.
struct Weather {
  int lost_messages = 0;
  int refusals = 0;  // 429s and 503s.
  int failed_writes = 0;
  int freezes = 0;
};

struct Character {
  bool never_agrees = false;
};

class World {
 public:
  // `blank` is a data directory with nothing in it but its ledger's opening, to copy.
  World(std::uint64_t seed, const std::filesystem::path& blank, bool is_verbose);
  ~World();

  // Throws Broken. Returns the head of the ledger.
  std::string run();

  void after(Duration delay, std::function<void()> event);
  void say(const std::string& what) const;
  bool is_stormy() const { return clock.now() < calm_from_; }
  bool happens(int Weather::* trouble) { return is_stormy() && chance.in_a_thousand(weather_.*trouble); }

  Chance chance;
  SteppedClock clock;
  ScratchDirectory directory;
  Configuration configuration;
  Budget budget;
  Cast cast{{}};
  std::optional<FakeCalle> calle;
  std::optional<FakeTwilio> twilio;
  std::optional<DataDirectory> observer;  // For the checks. Nothing fails on it.
  std::vector<std::unique_ptr<Node>> nodes;
  Instant outage_until;
  Instant disk_full_until;

  // What the checks know, and the engine does not.
  std::map<std::string, Character> characters;
  std::map<std::string, std::set<std::string>> calls_made;  // The carrier's ids, by intent.
  std::set<std::string> accepted_alerts;

 private:
  void cast_part(const Person& person, Ask ask);
  // Until a node has committed it.
  void submit(const std::function<void(Office&)>& change, const std::function<void()>& accepted = {});
  void fire_alerts();
  void offer_slots();
  void start_event();
  void stir_up_trouble();
  void pass_time();

  bool is_verbose_;
  Weather weather_;
  Instant calm_from_;
  std::multimap<Instant, std::function<void()>> events_;
};

}  // namespace readback::simulation
