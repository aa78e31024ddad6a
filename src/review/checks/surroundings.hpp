#pragma once

#include "review/heard_leg.hpp"
#include "review/leaves.hpp"
#include "review/mentions.hpp"

namespace readback::review {

// What the words around a figure say of it.

// By its first letters, so that "adult" is found in "adults".
bool has_word_like(std::string_view text, std::string_view word);

// "One", "una" and "un" count something only where they stand alone, or before what was asked about.
bool is_an_article(const Mention& mention, const Speech& speech);

// Of the agent's own figures, "within three days" and "forty thousand messages" are no other answer to
// anything.
bool may_replace(const Mention& mention, const Leaf& leaf, const Speech& speech);

// The year that was said with it or, failing that, the one that puts it near the call.
bool is_in_its_year(cctz::civil_day day, const Mention& mention, const HeardLeg& leg);

// Where none was said, the rest of the call must show it, or else the hour be a usual one.
bool fits_half_day(const When& claimed, const Mention& mention, const Speech& speech);

// Whether the words around a figure, or the question before it, name `leaf` before they name `other`, which
// may be null.
bool is_about(const Leaf& leaf, const Leaf* other, std::span<const Leaf> result, Stretch words,
              const Speech& speech);

// Whether a turn has a word with a capital, in the middle of a sentence, that the result lacks.
bool has_another_name(std::size_t turn, std::span<const Leaf> result, const Speech& speech);

}  // namespace readback::review
