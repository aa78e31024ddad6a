#include "support/practice.hpp"

namespace readback {

void InPractice::use_carrier(const std::string& carrier) {
  configuration =
      twilio_table() + fmt::format("[appointments]\ntimezone = 'Europe/Paris'\ncarriers = ['{}']\n", carrier);
}

int InPractice::client(const std::string& name, int ending, Json more) {
  more.update({{"name", name}, {"phone", fmt::format("+1 415 555 01{:02}", ending)}});
  return must("POST", "/clients", more)["id"];
}

int InPractice::visit(int client, const std::string& from, int minutes) {
  return must("POST", "/appointments",
              {{"client", client}, {"start", from}, {"minutes", minutes}})["appointments"][0]["id"];
}

Json InPractice::plan(const std::string& kind, const std::vector<int>& clients, Json more) {
  more.emplace("message", get("/campaign-draft?kind=" + kind)["message"]);
  more.update({{"kind", kind}, {"recipients", Json::array()}});
  for (const int id : clients) more["recipients"].push_back({{"client", id}});
  return more;
}

int InPractice::start_campaign(Json planned) {
  planned["approval"] = must("POST", "/campaign-preview", planned)["approval"];
  return must("POST", "/campaigns", planned)["id"];
}

int InPractice::campaign(const std::string& kind, const std::vector<int>& clients, Json more) {
  const int id = start_campaign(plan(kind, clients, std::move(more)));
  run_for(20min);
  return id;
}

std::vector<std::string> InPractice::states(int id) {
  std::vector<std::string> all;
  for (const Json& recipient : recipients(id)) {
    const std::string why = text_member(recipient, "skip") + text_member(recipient, "review");
    all.push_back(text_member(recipient, "state") + (why.empty() ? "" : ":" + why));
  }
  return all;
}

std::vector<std::string> InPractice::diary() {
  std::vector<std::string> lines;
  const Json booked = get("/appointments?from=2027-01-01&to=2027-12-31&limit=1000");
  for (const Json& appointment : booked["items"]) {
    const std::string from = appointment["start"];
    lines.push_back(fmt::format("{} {} {}{}", text_member(appointment, "name"), from.substr(5, 5),
                                from.substr(11, 5), appointment["confirmed"] == true ? "!" : ""));
  }
  return lines;
}

int InPractice::double_bookings() {
  return *database().value<int>(
      "SELECT COUNT(*) FROM appointments AS one, appointments AS other WHERE one.id < other.id AND "
      "one.starts_at < other.ends_at AND other.starts_at < one.ends_at AND one.cancelled + other.cancelled = "
      "0 "
      "AND one.source IS NULL AND other.source IS NULL");
}

void InPractice::TearDown() {
  EXPECT_EQ(double_bookings(), 0);
  Sandboxed::TearDown();
}

}  // namespace readback
