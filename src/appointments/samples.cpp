#include "appointments/samples.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "appointments/campaigns/call_script.hpp"

namespace readback {
namespace {

// The sandbox's people behave by how their number ends. The first five wait for a slot.
constexpr std::array number_endings{91, 92, 10, 11, 12, 13, 14, 95, 15, 93, 16, 94, 17, 18};
constexpr std::size_t waiting_samples = 5;
constexpr int sample_days = 14;

std::vector<std::string> sample_list(const std::string& language, const char* name) {
  std::vector<std::string> texts;
  for (const Setting& item : campaign_lines(language)["samples"][name].items()) texts.push_back(item.text());
  return texts;
}

void add_sample_visits(Diary& diary) {
  const Practice& practice = diary.practice;
  const std::vector<std::string> reasons = sample_list(practice.language, "reasons");
  const Duration length = 1min * practice.usual_minutes;
  std::size_t count = 0;
  for (cctz::civil_day day = practice.day_of(diary.now); day < practice.day_of(diary.now) + sample_days;
       ++day) {
    for (const Slot& gap : diary.gaps_on(day)) {
      for (Instant from = gap.from; from + length <= gap.until && from < gap.from + 9h;
           from += length * static_cast<int>(1 + ++count * 7 % 5)) {
        const std::size_t client = waiting_samples + count % (number_endings.size() - waiting_samples);
        Appointment visit{.client = practice.sample_clients[client],
                          .from = from,
                          .until = from + length,
                          .reason = reasons[count % reasons.size()]};
        diary.book.book(visit);
      }
    }
  }
}

}  // namespace

void add_samples(Diary& diary) {
  Practice& practice = diary.practice;
  if (!practice.sample_clients.empty()) return;
  const Setting lines = campaign_lines(practice.language)["samples"];
  const std::vector<std::string> names = sample_list(practice.language, "clients");
  for (std::size_t index = 0; index < number_endings.size(); ++index) {
    const PhoneNumber number =
        *PhoneNumber::parse(fmt::format("{}01{}", lines["number"].text(), number_endings[index]));
    Client client{.name = names.at(index), .contact = diary.contacts.pin(number)};
    diary.clients.save(client);
    practice.sample_clients.push_back(client.id);
    if (index < waiting_samples) diary.clients.put_on_waiting_list(client.id, std::nullopt);
  }
  if (practice.name == diary.settings.first_practice.name) practice.name = lines["name"].text();
  if (practice.address.empty()) practice.address = lines["address"].text();
  save_practice(diary.database, practice);
  add_sample_visits(diary);
}

void translate_samples(Diary& diary, const std::string& old_language) {
  Practice& practice = diary.practice;
  const auto translate = [&](std::string& text, const char* list) {
    const std::vector<std::string> old = sample_list(old_language, list);
    const auto found = std::ranges::find(old, text);
    if (found != old.end()) text = sample_list(practice.language, list).at(found - old.begin());
    return found != old.end();
  };
  if (practice.sample_clients.empty()) return;
  translate(practice.name, "name");
  translate(practice.address, "address");
  for (const ClientId id : practice.sample_clients) {
    if (Client client = diary.clients.get(id); translate(client.name, "clients")) diary.clients.save(client);
    for (Appointment& visit : diary.book.latest_of(id, INT32_MAX)) {
      if (translate(visit.reason, "reasons")) diary.book.save(visit);
    }
  }
}

}  // namespace readback
