#pragma once

#include <string>

#include "base/terminal.hpp"
#include "formats/junit.hpp"
#include "review/review.hpp"

// A review as people and programs get it.
namespace readback::review {

// What a row of a list has.
Json summary_of(const Review& review);
// Adds the evidence, the checks and the timing to `report`.
void add_findings(const Review& review, Json& report);
// Adds the task, redacted, and the transcript.
void add_transcript(const Review& review, Json& report);

std::string narrate(const Review& review, const Terminal& terminal);

// A call that needs a person is skipped, unless it `fails_too`.
TestCase test_case_of(const Review& review, const std::string& file, bool fails_too);

}  // namespace readback::review
