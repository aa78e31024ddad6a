#include "oncall/arrivals.hpp"

namespace readback {

READBACK_JSON_MEMBERS(Alert, group, key, firing, status, drop_if_unknown, ladder, script, text, warning)

std::string Arrivals::pack(const std::vector<Alert>& alerts, const std::string& delivery) {
  Json packed = Json::object();
  packed["alerts"] = alerts;
  if (!delivery.empty()) packed["delivery"] = delivery;
  return to_line(packed);
}

void Arrivals::add(const std::string& packed) {
  database_.run("INSERT INTO arrivals (payload) VALUES (?)", packed);
}

void Arrivals::admit(Intake& intake, std::int64_t most, Instant now) {
  const auto oldest =
      database_.rows<std::int64_t, std::string>("SELECT id, payload FROM arrivals ORDER BY id LIMIT ?", most);
  for (const auto& [id, payload] : oldest) {
    const Json packed = Json::parse(payload);
    const std::string delivery = text_member(packed, "delivery");
    if (delivery.empty() ||
        database_.run("INSERT INTO deliveries (id, received_at) VALUES (?, ?) ON CONFLICT DO NOTHING",
                      delivery, now) > 0) {
      intake.take(packed.at("alerts"));
    }
  }
  if (!oldest.empty()) database_.run("DELETE FROM arrivals WHERE id <= ?", std::get<0>(oldest.back()));
}

std::int64_t Arrivals::count() const {
  // Ids have no holes, and counting rows would read them all.
  return database_
      .value<std::int64_t>("SELECT (SELECT MAX(id) FROM arrivals) - (SELECT MIN(id) FROM arrivals) + 1")
      .value_or(0);
}

}  // namespace readback
