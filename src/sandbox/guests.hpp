#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/reading.hpp"
#include "sandbox/scripted_people.hpp"

namespace readback {

// The scripted calls of people who are not in the configuration, by `search_key` of their name.
using GuestScripts = std::map<std::string, std::vector<ScriptedCall>>;

// From those of the [[sandbox.calls]] that have a `name`.
GuestScripts read_guest_scripts(const Setting& table);

// Somebody from a job's own records. With no script, they behave by the last two digits of their number.
ScriptedPerson guest(const Person& person, Ask ask, const GuestScripts& scripts);

}  // namespace readback
