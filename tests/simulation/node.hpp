#pragma once

#include "simulation/network.hpp"

namespace readback::simulation {

// One `serve`, which can crash and freeze, and whose clock can be wrong.
class Node final : public Clock {
 public:
  // One run of its process.
  struct Life {
    explicit Life(Node& node);

    DataDirectory data;
    Network network;
    Office office;
    Runtime runtime;
  };

  Node(World& its_world, int number);

  Instant now() const override { return world.clock.now() + skew; }
  bool is_awake() const { return life && world.clock.now() >= frozen_until; }

  // Runs `first` and a step of the engine. False unless it knows that they were committed.
  bool step(const std::function<void(Office&)>& first = {});
  void freeze(Duration length);

  World& world;
  const std::string name;
  Duration skew{};
  Instant frozen_until;
  Instant next_step;
  std::shared_ptr<Life> life;

 private:
  void start();
  void before_write(Database::WritePoint point);
};

}  // namespace readback::simulation
