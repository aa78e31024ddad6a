#pragma once

#include "support/team.hpp"

namespace readback {

inline std::string twilio_table(const std::string& more = "",
                                const std::string& url = "https://readback.example.com") {
  return fmt::format("\n[twilio]\nfrom = \"+14155550190\"\npublic_url = \"{}\"\n{}\n", url, more);
}

inline std::string twilio_team(const std::string& more = "", const std::string& carriers = R"("twilio")") {
  return three_people + ladder_of(R"("alice", "ben")", "carriers = [" + carriers + "]") + twilio_table(more);
}

// One of a person's scripted calls, as the inside of a TOML table.
inline std::string scripted(const std::string& person, const std::string& call) {
  return fmt::format("\n[[sandbox.calls]]\nperson = \"{}\"\n{}\n", person, call);
}

}  // namespace readback
