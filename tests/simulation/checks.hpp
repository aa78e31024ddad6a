#pragma once

#include "simulation/world.hpp"

namespace readback::simulation {

// Each throws Broken.

// As a node commits to a create.
void check_guards(World& world, const Node& node, const std::string& intent_id);
// As the create leaves it.
void check_still_wanted(World& world, const std::string& intent_id);
// As a carrier accepts it.
void note_call_made(World& world, const std::string& intent_id, const std::string& call_id);

// Whether no case waits for anything but a person, or a watch.
bool is_at_rest(World& world);
void check_ending(World& world);

}  // namespace readback::simulation
