#include "oncall/arrivals.hpp"

#include <algorithm>
#include "base/text.hpp"

namespace readback {
namespace {

// A payload is stored as its delivery's id and then a line for each alert, whose fields end in tabs. An
// alert's text holds neither character, and writing JSON here cost a sixth of the time that accepting one
// takes.
auto text_fields(auto& alert) {
  auto& text = alert.text;
  return std::array{&alert.group, &alert.key,  &alert.firing, &alert.ladder,  &alert.script, &alert.warning,
                    &text.id,     &text.title, &text.summary, &text.severity, &text.service, &text.link};
}

Alert unpack(std::string_view line) {
  Alert alert;
  alert.status = from_name<AlertStatus>(take_until(line, '\t')).value();
  alert.drop_if_unknown = take_until(line, '\t') == "1";
  for (std::string* field : text_fields(alert)) *field = take_until(line, '\t');
  while (!line.empty()) {
    const std::string name(take_until(line, '\t'));
    alert.text.facts[name] = take_until(line, '\t');
  }
  return alert;
}

}  // namespace

std::string Arrivals::pack(const std::vector<Alert>& alerts, const std::string& delivery) {
  std::string packed;
  packed.reserve(512);
  packed.append(delivery).push_back('\n');
  const auto add = [&](std::string_view field) { packed.append(field).push_back('\t'); };
  for (const Alert& alert : alerts) {
    add(name_of(alert.status));
    add(alert.drop_if_unknown ? "1" : "0");
    for (const std::string* field : text_fields(alert)) add(*field);
    for (const auto& [name, value] : alert.text.facts) {
      add(name);
      add(value);
    }
    packed.push_back('\n');
  }
  return packed;
}

void Arrivals::add(const std::string& packed) {
  database_.run("INSERT INTO arrivals (payload) VALUES (?)", packed);
}

void Arrivals::admit(Intake& intake, std::int64_t most, Instant now) {
  const auto oldest =
      database_.rows<std::int64_t, std::string>("SELECT id, payload FROM arrivals ORDER BY id LIMIT ?", most);
  for (const auto& [id, payload] : oldest) {
    std::string_view rest = payload;
    const std::string_view delivery = take_until(rest, '\n');
    std::vector<Alert> alerts;
    while (!rest.empty()) alerts.push_back(unpack(take_until(rest, '\n')));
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
