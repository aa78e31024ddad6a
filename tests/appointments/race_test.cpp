#include <random>

#include "support/practice.hpp"

namespace readback {

// Campaigns, edits, ring-backs, restarts and late results in a random order, over one crowded week.
class Racing : public InPractice, public testing::WithParamInterface<int> {
 protected:
  int below(int bound) { return static_cast<int>(random() % static_cast<unsigned>(bound)); }
  int some_client() { return 1 + below(clients); }
  std::string some_time() {
    return fmt::format("2027-02-{:02}T{:02}:{:02}", 1 + below(2), 9 + below(2), 15 * below(4));
  }
  std::string some(const char* list, const char* table) {
    return fmt::format("/{}/{}", list, 1 + below(static_cast<int>(database().next_id(table))));
  }

  void try_campaign() {
    const char* kind = below(2) == 0 ? "freed_slot" : names_of(CampaignKind{})[below(5)];
    Json planned = plan(kind, {some_client(), some_client(), some_client()}, slot(some_time()));
    planned["approval"] = must("POST", "/campaign-preview", planned)["approval"];
    send("POST", "/campaigns", planned);
  }

  void act() {
    const std::array<std::function<void()>, 9> acts{
        [&] { try_campaign(); },
        [&] { try_campaign(); },
        [&] { send("POST", "/appointments", {{"client", some_client()}, {"start", some_time()}}); },
        [&] {
          send("PATCH", some("appointments", "appointments"),
               {{"start", some_time()}, {"minutes", 15 * (1 + below(3))}});
        },
        [&] { send("POST", some("appointments", "appointments") + "/cancel"); },
        [&] {
          send("POST", some("campaigns", "campaigns") + std::array{"/resume", "/resume", "/resume", "/pause",
                                                                   "/stop", "/fetch"}[below(6)]);
        },
        [&] { send("POST", some("follow-ups", "follow_ups") + "/start"); },
        [&] { twilio().ring_in(person_id_of(some_client()), {.says = {"Yes.", "Yes.", "Yes.", "Yes."}}); },
        [&] { below(4) == 0 ? restart() : run_for(6min); }};
    acts.at(below(acts.size()))();
    run_for(1s * below(30));
  }

  static constexpr int clients = 9;
  std::mt19937 random{static_cast<unsigned>(GetParam())};
};

TEST_P(Racing, NeverPutsTwoPeopleInOneSlot) {
  use_carrier(GetParam() % 2 == 0 ? "twilio" : "calle");
  configuration += "[calle]\nconcurrency = 20\n";
  says("Late", "quirks = ['never_ends']");
  const std::array<int, clients> endings{10, 11, 12, 13, 91, 92, 95, 99, 14};
  for (int index = 0; index < clients; ++index)
    client(index == 0 || index == 8 ? "Late" : std::string(1, static_cast<char>('A' + index)),
           endings.at(index));
  // Open only this week, and the two mornings that everybody wants.
  must("PATCH", "/practice",
       {{"calls_a_week", 50},
        {"calling_window", {{"opens", "00:00"}, {"closes", "24:00"}}},
        {"hours", std::vector<Json>(7, {{{"opens", "09:00"}, {"closes", "11:00"}}})},
        {"closed_days",
         {{{"from", "2027-01-05"}, {"until", "2027-01-31"}},
          {{"from", "2027-02-04"}, {"until", "2027-12-31"}}}}});

  for (int step = 0; step < 70; ++step) {
    act();
    ASSERT_EQ(double_bookings(), 0) << "at step " << step;
  }
  station().idle_until(now() + 24h * 22);
  run_for(20min);

  EXPECT_GT(database().value<int>(
                "SELECT COUNT(*) FROM recipients WHERE status IN ('accepted', 'moved', 'booked')"),
            0);
  EXPECT_EQ(database().value<int>("SELECT COUNT(*) FROM recipients WHERE status = 'calling'"), 0);
  // Whatever still runs has somebody's turn to wait for.
  for (const Campaign& open : CampaignStore(database()).not_over())
    EXPECT_TRUE(open.status != CampaignStatus::running || open.current != 0) << open.id;
}

INSTANTIATE_TEST_SUITE_P(Seeds, Racing, testing::Range(1, 9));

}  // namespace readback
