#include <random>

#include "outreach/in_event.hpp"

namespace readback {

// Random rosters, outcomes, faults, operators and restarts.
class Buckets : public InEvent, public testing::WithParamInterface<int> {
 protected:
  int below(int bound) { return static_cast<int>(random() % static_cast<unsigned>(bound)); }
  template <typename List>
  auto one_of(const List& list) {
    return list[below(static_cast<int>(list.size()))];
  }

  std::string some_row(int index) {
    static const std::vector<std::string> calls{"",
                                                "",
                                                "pickup = 'no_answer'",
                                                "pickup = 'busy'",
                                                "pickup = 'voicemail'\nclaim = { outcome = 'yes' }",
                                                "says = ['Yes.', 'Maybe.']\nclaim = { outcome = 'yes' }",
                                                "says = ['Wrong number.']",
                                                "says = ['Yes.', 'Stop calling me.']",
                                                "claim = { outcome = 'yes', confidence = 'low' }",
                                                "quirks = ['never_rings']",
                                                "quirks = ['loses_reply']",
                                                "quirks = ['long_queue']",
                                                "quirks = ['fails_after_connecting']",
                                                "quirks = ['events_differ']",
                                                "quirks = ['content_screen']"};
    const std::string name = fmt::format("Resident {}", static_cast<char>('A' + index));
    for (int call = 0; call < 3; ++call) says(name, one_of(calls));
    if (below(8) == 0) return fmt::format("{0},{0},555,,en,Europe/Paris,1 Elm\n", name);
    return row(name, 10 + below(20), below(2) == 0 ? fmt::format("+121255501{}", 40 + index) : "",
               one_of(std::vector{"en", "en", "es", "vi"}));
  }

  void check_stage(const Json& stage) {
    const Json listed = households("&stage=" + text_member(stage, "stage"));
    std::map<std::string, int> buckets;
    int calls = 0;
    for (const Json& notice : listed) {
      ++buckets[notice["state"]];
      calls += notice["calls"].get<int>();
      if (notice["state"] == "confirmed_by_operator") {
        EXPECT_EQ(notice["by"], "olivia");
      }
      if (notice["state"] == "confirmed") {
        EXPECT_TRUE(has_said(notice["id"], notice["evidence"])) << notice;
      }
    }
    EXPECT_EQ(stage["buckets"], Json(buckets));
    const Json& counts = stage["counts"];
    EXPECT_EQ(counts["calls_placed"]["count"], calls);
    EXPECT_EQ(counts["in_scope"]["of"], listed.size());
    for (const auto& [name, share] : counts.items()) {
      if (name != "calls_placed") {
        EXPECT_LE(share["count"], share["of"]) << name;
      }
      if (name != "in_scope") {
        EXPECT_EQ(share["of"], counts[text_member(share, "of_what")]["count"]) << name;
      }
    }
    int accounted = buckets["confirmed"] + buckets["confirmed_by_operator"] + buckets["informed_at_door"];
    for (const Json& unconfirmed : stage["reasons"]) accounted += unconfirmed.get<int>();
    EXPECT_EQ(counts["in_scope"]["count"], accounted);
  }

  bool has_said(int id, const std::string& quote) {
    const Json full = household(id);
    for (const Json& stage : full["notices"]) {
      for (const Json& attempt : stage["attempts"]) {
        const auto says_it = [&](const Json& turn) {
          return turn["speaker"] == "user" && text_member(turn, "text").find(quote) != std::string::npos;
        };
        if (attempt["result"] == "acknowledged" && std::ranges::any_of(attempt["transcript"], says_it))
          return !quote.empty();
      }
    }
    return false;
  }

  std::mt19937 random{static_cast<unsigned>(GetParam())};
};
INSTANTIATE_TEST_SUITE_P(Seeds, Buckets, testing::Range(1, 7));

TEST_P(Buckets, EveryHouseholdIsInOneAndNoneIsConfirmedWithoutEvidence) {
  start += 1h * below(24);
  event_settings =
      "stages = ['advance', 'imminent']\ncutoff_hours_before = " + std::to_string(30 + below(17)) + "\n";
  const int size = 4 + below(8);
  std::string rows;
  for (int index = 0; index < size; ++index) rows += some_row(index);
  Json request = files(rows);
  request["bad_rows_to_visits"] = true;
  must("POST", "/outreach/events", request);

  for (const Instant end = start + 48h; now() < end;) {
    run_for(one_of(std::vector<Duration>{10s, 2min, 1h, 9h, 9h}));
    if (below(3) == 0) restart();
    const char* action = one_of(std::vector{"confirm", "retry", "retry", "send_visit", "approve_visit",
                                            "approve_visit", "record_visit", "remove"});
    const Reply reply = act(1 + below(size), action,
                            {{"note", "Seen"}, {"result", below(2) == 0 ? "informed" : "nobody_home"}});
    EXPECT_THAT(reply.status, testing::AnyOf(200, 409)) << reply.error();
    const Json report = summary();
    EXPECT_EQ(report["counts"]["in_scope"]["of"], size);
    for (const Json& stage : report["stages"]) check_stage(stage);
  }
  EXPECT_EQ(count("confirmed") + count("confirmed_by_operator") + count("informed_at_door") +
                count("visits_pending"),
            count("in_scope"));
}

}  // namespace readback
