#include "simulation/node.hpp"

#include "engine/lease.hpp"
#include "outreach/stages.hpp"

namespace readback::simulation {
namespace {

// Nothing of the product's catches it, since it is no std::exception.
struct Crash {};

class FailedWrite : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

const CarrierAccounts accounts{CalleAccount{calle_url, FakeCalle::key},
                               TwilioAccount{twilio_url, FakeTwilio::account_sid, FakeTwilio::token}};

}  // namespace

Node::Life::Life(Node& node)
    : data(node.world.directory.path()),
      network(node),
      office(node.world.configuration, data, node, {}, &node.world.chance),
      runtime(office, network, accounts, node.world.budget) {}

Node::Node(World& its_world, int number) : world(its_world), name(fmt::format("node {}", number)) { start(); }

void Node::start() {
  life = std::make_shared<Life>(*this);
  life->data.database().on_write = [this](Database::WritePoint point) { before_write(point); };
  next_step = world.clock.now();
}

void Node::before_write(Database::WritePoint point) {
  using Point = Database::WritePoint;
  // As a notification would. A node that misses one looks again soon, too.
  for (const auto& other : world.nodes) {
    if (point == Point::committed && other.get() != this)
      other->next_step = std::min(other->next_step, world.clock.now() + 2s);
  }
  if (point == Point::commit && world.clock.now() < world.disk_full_until)
    throw FailedWrite("the disk is full");
  // A transaction has many statements, and most is at stake just after it.
  if (!world.happens(&Weather::failed_writes) || (point == Point::statement && world.chance.below(12) > 0))
    return;
  if (world.chance.below(2) == 0) throw Crash{};
  throw FailedWrite(point == Point::committed ? "the answer to a commit is lost" : "a write fails");
}

bool Node::step(const std::function<void(Office&)>& first) {
  Instant again = never;
  try {
    const Instant engines = life->runtime.engine().step([&] {
      if (first) first(life->office);
      again = outreach::tend_events(life->office.outreach, true);
    });
    again = std::min({again, engines, life->network.busy() ? now() + longest_wait_in_flight : never});
    next_step = again == never ? never : std::max(again - skew, world.clock.now());
    return true;
  } catch (const FailedWrite& failure) {
    world.say(fmt::format("{}: {}", name, failure.what()));
    next_step = world.clock.now() + 500ms;
  } catch (const Crash&) {
    world.say(name + " crashes");
    life.reset();
    world.after(world.chance.up_to(20s), [this] { start(); });
  }
  return false;
}

void Node::freeze(Duration length) {
  world.say(fmt::format("{} freezes for {} ms", name, length.count()));
  frozen_until = std::max(frozen_until, world.clock.now() + length);
}

}  // namespace readback::simulation
