#include "support/practice.hpp"

namespace readback {

// Every kind of campaign, from each place that it can be started, with each way that a call can go.
class Matrix : public InPractice, public testing::WithParamInterface<std::tuple<std::string, std::string>> {
 protected:
  struct Row {
    const char* what;
    int ending;
    std::array<const char*, 5> states;  // In the order of the kinds.
  };
  static constexpr std::array rows{
      Row{"yes", 10, {"accepted", "confirmed", "confirmed", "moved", "booked"}},
      Row{"no", 91, {"declined", "cancelled", "cancelled", "cancelled", "declined"}},
      Row{"another time, none taken",
          94,
          {"wants_another_time", "wants_another_time", "wants_another_time", "wants_another_time",
           "wants_another_time"}},
      Row{"another time, taken", 95, {"moved", "moved", "moved", "moved", "booked"}},
      Row{"unclear", 96, {"unclear", "unclear", "unclear", "unclear", "unclear"}},
      Row{"theirs: no answer", 92, {"no_answer", "no_answer", "no_answer", "no_answer", "no_answer"}},
      Row{"theirs: mailbox", 93, {"voicemail", "voicemail", "voicemail", "voicemail", "voicemail"}},
      Row{"ours", 99, {"to_call", "to_call", "to_call", "to_call", "to_call"}},
      Row{"unknown", 98, {"unknown", "unknown", "unknown", "unknown", "unknown"}}};

  // A client with one appointment, chosen from the book, pasted, or read from a calendar.
  int add_client(int starting_point, const std::string& name, const std::string& phone,
                 const std::string& from) {
    const std::string locale = std::get<1>(GetParam());
    int id = 0;
    if (starting_point == 0) {
      id = must("POST", "/clients", {{"name", name}, {"phone", phone}})["id"];
      visit(id, from);
    } else {
      const std::string compact = replaced(replaced(from, "-", ""), ":", "") + "00";
      const std::string file = starting_point == 1
                                   ? fmt::format("{}\t{}\t{}", name, phone, from)
                                   : fmt::format(
                                         "BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:{0}\nSUMMARY:{0} "
                                         "{1}\nDTSTART:{2}\nDURATION:PT30M\nEND:VEVENT\nEND:VCALENDAR\n",
                                         name, phone, compact);
      id = must("POST", "/imports", file)["entries"][0]["client"]["id"];
    }
    must("PATCH", fmt::format("/clients/{}", id), {{"locale", locale}});
    return id;
  }

  void check(const Row& row, std::size_t kind, int starting_point, int number) {
    const std::string kind_name = names_of(CampaignKind{})[kind];
    SCOPED_TRACE(fmt::format("{}, {}, from {}", kind_name, row.what, starting_point));
    const cctz::civil_minute own =
        cctz::civil_minute(2027, 4, 5, 9, 0) + number % 15 * 30L + number / 15 * 7L * 24 * 60;
    const std::string name = fmt::format("Client {}{}", static_cast<char>('A' + number / 26),
                                         static_cast<char>('a' + number % 26));
    const int id = add_client(starting_point, name, fmt::format("+1 {} 555 01{}", 301 + number, row.ending),
                              format_civil(own));
    Json more = slot(format_civil(own - 24L * 60 * 63));
    more["offer_vacated"] = false;
    const int started = start_campaign(plan(kind_name, {id}, more));
    run_for(3min);

    const std::string state = row.states.at(kind);
    ASSERT_THAT(states(started), ElementsAre(state));
    const bool pauses = state == "to_call" || (state == "unknown" && kind_name != "reminder");
    EXPECT_EQ(get(fmt::format("/campaigns/{}", started))["status"], pauses ? "paused" : "finished");
    if (pauses) must("POST", fmt::format("/campaigns/{}/stop", started));

    const auto stored = database().rows<Instant, bool>(
        "SELECT starts_at, confirmed FROM appointments WHERE client_id = ? AND cancelled = 0 ORDER BY id",
        id);
    const Json shown = get(fmt::format("/clients/{}", id));
    const Instant was = from_local(own, *zone_named("Europe/Paris"));
    const bool has_new_time = state == "accepted" || state == "moved" || state == "booked";
    ASSERT_EQ(stored.size(), state == "cancelled" ? 0U : state == "booked" ? 2U : 1U);
    if (!stored.empty()) {
      EXPECT_EQ(std::get<0>(stored.back()), has_new_time ? parse_time(shown["calls"][0]["agreed"]) : was);
      EXPECT_EQ(std::get<0>(stored.back()) != was, has_new_time);
      EXPECT_EQ(std::get<1>(stored.back()), has_new_time || state == "confirmed");
      EXPECT_EQ(parse_time(shown["next_appointment"]["start"]), std::get<0>(stored.back()));
    }
    EXPECT_EQ(database().value<int>("SELECT COUNT(*) FROM follow_ups JOIN recipients ON recipients.id = "
                                    "recipient_id WHERE client_id = ? AND follow_ups.status = 'open'",
                                    id),
              is_inconclusive(*from_name<Progress>(state)) ? 1 : 0);
    EXPECT_EQ(database().value<int>("SELECT COUNT(*) FROM holds"), 0);
  }
};

TEST_P(Matrix, EachOutcomeUpdatesTheBook) {
  use_carrier(std::get<0>(GetParam()));
  // Each locale starts from another place, so that the parameters together cover them all.
  const int first_point =
      static_cast<int>(std::string("en es fr").find(std::get<1>(GetParam()).substr(0, 2)) / 3);
  int number = 0;
  for (std::size_t kind = 0; kind < 5; ++kind) {
    for (const Row& row : rows) {
      check(row, kind, (first_point + number) % 3, number);
      ++number;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, Matrix,
                         testing::Values(std::tuple("twilio", "en-GB"), std::tuple("twilio", "es-ES"),
                                         std::tuple("twilio", "fr-FR"), std::tuple("calle", "en-US"),
                                         std::tuple("calle", "es-MX")));

}  // namespace readback
