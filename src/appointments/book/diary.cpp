#include "appointments/book/diary.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "base/text.hpp"
#include "language/redaction.hpp"

namespace readback {
namespace {

constexpr std::size_t most_offered = 3;
// Nobody can come at once, and a time months away is no offer.
constexpr Duration least_notice = 3h;
constexpr int offer_horizon_days = 60;
constexpr Duration shortest_gap = 10min;

}  // namespace

std::string person_id_of(ClientId client) { return "client:" + std::to_string(client); }

std::optional<ClientId> client_id_of(const std::string& person_id) {
  static const RE2 id(R"(client:(\d+))");
  ClientId client = 0;
  return RE2::FullMatch(person_id, id, &client) ? std::optional(client) : std::nullopt;
}

std::string storable(std::string_view text, std::size_t most) { return redact(one_line(text, most)); }

std::optional<Person> Diary::person_for(const Client& client) const {
  if (!client.contact) return std::nullopt;
  return Person{.id = person_id_of(client.id),
                .name = client.name,
                .phone = contacts.number(*client.contact),
                .zone = practice.zone(),
                .locale = client.locale.value_or(practice.locale()),
                .caller = practice.name};
}

bool Diary::must_not_call(const Client& client) const {
  return client.contact && contacts.has_opted_out(*client.contact, appointments_job);
}

void Diary::set_do_not_call(ContactId contact, bool wanted) {
  wanted ? contacts.opt_out(contact, every_job, now) : contacts.opt_in(contacts.number(contact));
}

std::string Diary::name_on(const Appointment& appointment) const {
  return appointment.client ? clients.get(*appointment.client).name : appointment.title;
}

std::string Diary::written(Instant time) const {
  return replaced(format_civil(practice.on_the_wall(time)), "T", " ");
}

std::vector<Slot> Diary::gaps_on(cctz::civil_day day) const {
  std::vector<Slot> gaps;
  for (const Hours& hours : practice.hours_on(day)) {
    const Slot open{practice.at(day, hours.opens), practice.at(day, hours.closes)};
    if (open.until <= now) continue;
    std::vector<Slot> taken = book.holds_in(open);
    for (const Appointment& appointment : book.overlapping(open)) {
      if (appointment.blocks && !appointment.cancelled) taken.push_back(appointment.slot());
    }
    std::ranges::sort(taken, {}, &Slot::from);
    taken.push_back({open.until, open.until});
    Instant from = std::max<Instant>(
        open.from, std::chrono::ceil<std::chrono::duration<std::int64_t, std::ratio<900>>>(now));
    for (const Slot& slot : taken) {
      if (slot.from - from >= shortest_gap) gaps.push_back({from, slot.from});
      from = std::max(from, slot.until);
    }
  }
  return gaps;
}

std::vector<Slot> Diary::times_to_offer(Duration length, const std::vector<Slot>& not_these) const {
  std::vector<Slot> offers;
  std::vector<Slot> spare;
  const cctz::civil_day today = practice.day_of(now);
  for (cctz::civil_day day = today; day < today + offer_horizon_days && offers.size() < most_offered; ++day) {
    std::vector<Slot> free;
    for (const Slot& gap : gaps_on(day)) {
      for (Slot slot{gap.from, gap.from + length}; slot.until <= gap.until;
           slot = {slot.until, slot.until + length}) {
        const auto clashes = [&](const Slot& other) { return slot.overlaps(other); };
        if (slot.from >= now + least_notice && std::ranges::none_of(not_these, clashes)) free.push_back(slot);
      }
    }
    if (free.empty()) continue;
    // Early, then late, then in between.
    const std::array places{std::size_t{0}, free.size() * 5 / 6, free.size() / 2};
    offers.push_back(free[places.at(offers.size())]);
    std::erase(free, offers.back());
    spare.insert(spare.end(), free.begin(), free.end());
  }
  for (std::size_t index = 0; index < spare.size() && offers.size() < most_offered; ++index)
    offers.push_back(spare[index]);
  std::ranges::sort(offers, {}, &Slot::from);
  return offers;
}

}  // namespace readback
