#include "review/checks/timing.hpp"

#include <algorithm>

namespace readback::review {
namespace {

constexpr Duration longest_silence = 4s;
// Recognition's own times are no finer.
constexpr Duration shortest_overlap = 300ms;

// How long a slow speaker would take over it, so that only a silence that no speech explains is a gap.
Duration time_to_say(const Speech& speech, std::size_t turn) {
  const bool has_dictation = speech.text_of({turn}).find('[') != std::string_view::npos;
  return 500ms * speech.tokens_of({turn}).size() + (has_dictation ? 15s : 0s);
}

template <typename Visit>
void for_each_reply(std::span<const HeardLeg> legs, Visit visit) {
  for (const HeardLeg& leg : legs) {
    const std::vector<TurnTimes>& times = leg.leg().times;
    for (std::size_t turn = 1; turn < leg.size() && !leg.reached_a_machine(); ++turn) {
      const bool is_reply = leg.speech().is_agents(turn) && leg.speech().is_persons(turn - 1);
      if (is_reply && times[turn - 1].start && times[turn].start >= times[turn - 1].start) visit(leg, turn);
    }
  }
}

void find_overlaps(const Leg& leg, std::vector<Pause>& overlaps) {
  std::array<Duration, 2> speaks_until{};  // The agent, and the person.
  for (std::size_t turn = 0; turn < leg.turns.size(); ++turn) {
    const TurnTimes& times = leg.times[turn];
    if (!times.end || leg.turns[turn].speaker == Speaker::unknown) continue;
    const std::size_t side = leg.turns[turn].speaker == Speaker::bot ? 0 : 1;
    const Duration shared = std::min(speaks_until.at(1 - side), *times.end) - *times.start;
    if (shared >= shortest_overlap) overlaps.push_back({leg.first_turn + turn, shared});
    speaks_until.at(side) = std::max(speaks_until.at(side), *times.end);
  }
}

}  // namespace

std::optional<Timing> measure_timing(std::span<const HeardLeg> legs) {
  Timing timing{.from_ends = true};
  for_each_reply(legs, [&](const HeardLeg& leg, std::size_t turn) {
    timing.from_ends = timing.from_ends && leg.leg().times[turn - 1].end;
  });
  std::vector<Duration> delays;
  for_each_reply(legs, [&](const HeardLeg& leg, std::size_t turn) {
    const TurnTimes& theirs = leg.leg().times[turn - 1];
    const Duration start = *leg.leg().times[turn].start;
    const Duration silence = start - theirs.end.value_or(*theirs.start + time_to_say(leg.speech(), turn - 1));
    delays.push_back(timing.from_ends ? std::max(silence, 0ms) : start - *theirs.start);
    timing.delays.push_back({leg.leg().first_turn + turn, delays.back()});
    if (silence > longest_silence) timing.gaps.push_back({leg.leg().first_turn + turn, silence});
  });
  if (delays.empty()) return std::nullopt;
  std::ranges::sort(delays);
  timing.median = (delays[(delays.size() - 1) / 2] + delays[delays.size() / 2]) / 2;
  timing.p95 = delays[(delays.size() * 95 + 99) / 100 - 1];
  for (const HeardLeg& leg : legs.first(timing.from_ends ? legs.size() : 0))
    find_overlaps(leg.leg(), timing.overlaps);
  return timing;
}

}  // namespace readback::review
