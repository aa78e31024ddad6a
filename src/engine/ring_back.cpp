#include "engine/ring_back.hpp"

#include <algorithm>
#include <set>

#include "engine/conclusion.hpp"

namespace readback {
namespace {

constexpr Duration ring_back_window = 24h;

// A call of ours, cut down to the cases that still want its answer.
struct MissedCall {
  Intent intent;
  bool needed = false;
  bool heard_since = false;  // They have rung back about it before.
};

// The one that they most need to hear comes first.
std::vector<MissedCall> calls_missed(const EngineParts& parts, ContactId contact, const PhoneNumber& number) {
  std::vector<MissedCall> missed;
  std::set<std::string> heard;
  std::set<std::string> listed;
  for (Intent& intent : parts.casework.intents.latest_to(contact, parts.clock.now() - ring_back_window)) {
    const std::optional<Person> person = parts.person_of(intent);
    if (!person || person->phone != number) continue;
    if (intent.rang_back) {
      for (const Cover& cover : intent.covers) heard.insert(cover.case_id);
      continue;
    }
    const std::vector<std::string> in_need = cases_in_need(parts, intent);
    std::erase_if(intent.covers, [&](const Cover& cover) {
      return (!in_need.empty() && std::ranges::count(in_need, cover.case_id) == 0) ||
             !listed.insert(cover.case_id).second;
    });
    if (intent.covers.empty()) continue;
    const bool heard_since = heard.contains(intent.covers.front().case_id);
    missed.push_back({std::move(intent), !in_need.empty(), heard_since});
  }
  std::ranges::stable_sort(missed, {},
                           [](const MissedCall& call) { return std::pair(!call.needed, call.heard_since); });
  return missed;
}

}  // namespace

std::optional<RingBack> take_ring_back(const EngineParts& parts, const PhoneNumber& number,
                                       const std::string& carrier, const std::string& call_id) {
  const auto contact = Contacts(parts.database).find(number);
  const std::vector<MissedCall> missed =
      contact ? calls_missed(parts, *contact, number) : std::vector<MissedCall>();
  if (missed.empty()) return std::nullopt;

  const Intent& earlier = missed.front().intent;
  std::vector<Case> covered;
  covered.reserve(earlier.covers.size());
  for (const Cover& cover : earlier.covers) covered.push_back(parts.casework.get(cover.case_id));
  const Person person = *parts.person_of(earlier);
  Intent intent = new_intent(parts, covered.front(), earlier.covers.front().step, person, carrier);
  intent.covers = earlier.covers;
  intent.terms = earlier.terms;
  intent.rang_back = true;
  intent.call_id = call_id;
  intent.errand = Errand::poll;
  intent.placed_at = intent.created_at;
  intent.due_at = intent.created_at + parts.limits_of(intent).poll_interval;
  intent.slot_until = intent.created_at + parts.limits_of(intent).call_timeout;
  write_request(parts, intent, covered, person);
  commit_intent(parts, intent, covered, person, {});
  return RingBack{std::move(intent), missed.size() > 1 && missed[1].needed && !missed[1].heard_since};
}

}  // namespace readback
