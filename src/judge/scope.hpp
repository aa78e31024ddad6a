#pragma once

#include <span>

#include "judge/reply.hpp"

namespace readback {

// Lets each phrase of a reply change the meaning of those it governs: tells "sí" from "si", marks what is
// only asked, and turns a negated yes into a refusal.
void apply_scopes(std::span<Phrase> phrases, const Phrasebook<Family>& book);

}  // namespace readback
