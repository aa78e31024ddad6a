#pragma once

#include <fmt/core.h>

#include <array>
#include <filesystem>
#include <string>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "support/expect.hpp"

namespace readback {

inline constexpr const char* three_people = R"(
[[people]]
id = "alice"
name = "Alice Okafor"
phone = "+14155550100"
timezone = "America/New_York"

[[people]]
id = "ben"
name = "Ben Mensah"
phone = "+14155550101"
timezone = "Europe/Lisbon"

[[people]]
id = "carmen"
name = "Carmen Ruiz"
phone = "+14155550102"
timezone = "Europe/Madrid"
locale = "es-ES"
)";

inline std::string ladder_of(const std::string& rungs, const std::string& more = "") {
  return fmt::format("\n[[oncall.ladders]]\nid = \"default\"\nrungs = [{}]\n{}\n", rungs, more);
}

inline std::string usual_team() { return three_people + ladder_of(R"("alice", "ben")"); }

// Alice hands the first rung to Carmen at 09:00 UTC on 2027-01-04, five minutes into a `Paging` test.
inline std::string team_changing_shift() {
  return three_people + ladder_of(R"("primary", "ben")") + R"(
    [[oncall.schedules]]
    id = "primary"
    timezone = "UTC"
    people = ["alice", "carmen"]
    starts = 2027-01-03T09:00:00
    shift_days = 1)";
}

inline void expect_no_raw_number(const std::string& text, const std::string& where) {
  EXPECT_THAT(text, Not(testing::ContainsRegex("415[-. )]*555[-. ]*01[0-9][0-9]"))) << "in " << where;
}

inline std::string source_file(const std::string& name) {
  return read_file(std::string(READBACK_SOURCE_DIR) + "/" + name, limits::mebibyte);
}

}  // namespace readback
