#include "calls/keypad.hpp"
#include "dialogue/dialogue.hpp"
#include "language/health.hpp"

namespace readback {
namespace {

// The keys that follow those for yes, no and another time.
constexpr int first_help_key = 4;

HelpKind kind_of_help(const Heard& heard) {
  int key = first_help_key;
  for (const HelpKind kind : {HelpKind::backup_power, HelpKind::supplies, HelpKind::transport}) {
    if (heard.keys == std::to_string(key++) || mentions(heard.speech, name_of(kind))) return kind;
  }
  return HelpKind::other;
}

}  // namespace

bool Speaking::hear_help(const Heard& heard) {
  if (reading_.opt_out || heard.is_silent()) return false;
  if (remark_.request) return grant(*remark_.request);
  const bool yes = heard.keys == key::yes || (remark_.says_yes && !remark_.says_no);
  const bool no = heard.keys == key::no || (remark_.says_no && !remark_.says_yes);
  switch (dialogue_.stage) {
    case Stage::help:
      // Somebody who says "we have no generator" has not turned help down.
      if (kind_of_help(heard) == HelpKind::other && !yes) {
        if (no || remark_.denies) return false;
        if (dialogue_.misses == 0) return miss();
      }
      dialogue_.help = dialogue_.help.value_or(Help{});
      return ask(Stage::danger);
    case Stage::danger:
      if (!yes && !no && dialogue_.misses == 0) return miss();
      // Doubt counts as danger.
      if (no) return ask(Stage::help_kind);
      dialogue_.help->danger = true;
      say(script_.danger_advice);
      return false;
    case Stage::help_kind:
      dialogue_.help->kind = kind_of_help(heard);
      return ask(Stage::urgency);
    case Stage::urgency:
      dialogue_.help->urgency = no ? Urgency::before_shutoff : Urgency::today;
      return ask(Stage::provider);
    default:
      dialogue_.help->may_contact_provider = heard.keys == key::yes || remark_.agrees;
      return false;
  }
}

}  // namespace readback
