#include "oncall/arrivals.hpp"

namespace readback {

namespace {

// An alert is stored as a list in this order, which is several times quicker to write than an object.
auto stored_fields(auto& alert) {
  auto& text = alert.text;
  return std::tie(alert.group, alert.key, alert.firing, alert.status, alert.drop_if_unknown, alert.ladder,
                  alert.script, alert.warning, text.id, text.title, text.summary, text.severity, text.service,
                  text.link, text.facts);
}

}  // namespace

std::string Arrivals::pack(const std::vector<Alert>& alerts, const std::string& delivery) {
  Json::array_t packed{delivery};
  for (const Alert& alert : alerts) {
    Json::array_t fields;
    fields.reserve(std::tuple_size_v<decltype(stored_fields(alert))>);
    std::apply([&](const auto&... field) { (fields.emplace_back(field), ...); }, stored_fields(alert));
    packed.emplace_back(std::move(fields));
  }
  return to_line(std::move(packed));
}

void Arrivals::add(const std::string& packed) {
  database_.run("INSERT INTO arrivals (payload) VALUES (?)", packed);
}

void Arrivals::admit(Intake& intake, std::int64_t most, Instant now) {
  const auto oldest =
      database_.rows<std::int64_t, std::string>("SELECT id, payload FROM arrivals ORDER BY id LIMIT ?", most);
  for (const auto& [id, payload] : oldest) {
    const Json packed = Json::parse(payload);
    const std::string delivery = packed.at(0);
    std::vector<Alert> alerts(packed.size() - 1);
    for (std::size_t index = 0; index < alerts.size(); ++index) {
      auto stored = packed[index + 1].begin();
      std::apply([&](auto&... field) { ((stored++)->get_to(field), ...); }, stored_fields(alerts[index]));
    }
    if (delivery.empty() ||
        database_.run("INSERT INTO deliveries (id, received_at) VALUES (?, ?) ON CONFLICT DO NOTHING",
                      delivery, now) > 0) {
      intake.take(std::move(alerts));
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
