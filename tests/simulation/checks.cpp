#include "simulation/checks.hpp"

#include "ledger/verifier.hpp"
#include "simulation/node.hpp"

namespace readback::simulation {
namespace {

void require(bool holds, const std::string& broken) {
  if (!holds) throw Broken(broken);
}

// In words of its own, so that it shares no fault with the guards.
int count(World& world, const char* rows, const auto&... arguments) {
  return world.observer->database()
      .value<int>(std::string("SELECT COUNT(*) FROM ") + rows, arguments...)
      .value();
}

void check_confirmations(World& world) {
  const LedgerReader ledger(world.observer->database());
  std::map<std::string, int> acknowledgements;
  for (const Record& record : ledger.records_of_type(record_type::attempt, 0, ledger.head().seq)) {
    const Json& data = record.entry.data;
    if (data["result"] != "acknowledged") continue;
    const std::string person = data["person"];
    require(!world.characters.at(person).never_agrees, "confirmed without evidence: " + person);
    require(++acknowledgements[record.case_id + text_member(data, "intent")] == 1,
            "one call was counted twice");
  }
  require(count(world, "notices WHERE state = 'confirmed'") <= std::ssize(acknowledgements),
          "a household is confirmed without a call");
}

}  // namespace

void check_guards(World& world, const Node& node, const std::string& intent_id) {
  const auto intent = Intents(world.observer->database()).find(intent_id);
  require(intent.has_value(), "dialled before it was written: " + intent_id);
  world.say(node.name + " dials " + intent_id);
  require(intent->person != "flagged", "a call against do-not-call");
  require(count(world, "opt_outs WHERE contact_id = ? AND job = ?", intent->contact, intent->job) == 0,
          "a call against an opt-out");
  require(count(world, "intents WHERE charged_to IS NOT NULL AND created_at > ?", node.now() - 24h) <=
              world.budget.most_calls.value_or(INT32_MAX),
          "a call past the budget");
  require(count(world, "intents WHERE slot_until > ? AND contact_id = ?", node.now(), intent->contact) == 1,
          "two calls at once to one person");
  if (intent->carrier == CalleClient::name)
    require(count(world, "intents WHERE slot_until > ? AND carrier = 'calle'", node.now()) <=
                world.configuration.carriers.calle.limits.concurrency,
            "more calls than lines");
  const int hour = to_local(node.now(), cctz::utc_time_zone()).hour();
  const auto [opens, closes] = intent->job == appointments_job ? std::pair(9, 19) : std::pair(8, 21);
  require(intent->job == PagingJob::job_name || (hour >= opens && hour < closes),
          "a call outside its window");
  const auto is_open = [&](const Cover& cover) {
    return count(world, "cases WHERE id = ? AND status <> 'resolved'", cover.case_id) > 0;
  };
  require(std::ranges::any_of(intent->covers, is_open), "a call for what is resolved");
}

void check_still_wanted(World& world, const std::string& intent_id) {
  const Intent intent = Intents(world.observer->database()).get(intent_id);
  // Nodes whose clocks differ by more than a lease cannot agree on whose it is.
  const bool clocks_agree =
      std::ranges::all_of(world.nodes, [&](const auto& node) { return node->skew == world.nodes[0]->skew; });
  require(!clocks_agree || intent.due_at || !intent.call_id.empty(),
          "a node dialled what another had called off: " + intent_id);
}

void note_call_made(World& world, const std::string& intent_id, const std::string& call_id) {
  std::set<std::string>& calls = world.calls_made[intent_id];
  calls.insert(call_id);
  require(calls.size() == 1, "rung twice for " + intent_id);
}

bool is_at_rest(World& world) {
  return count(world, "cases WHERE waits_for IN ('turn', 'timer', 'call')") +
             count(world, "outreach_stages WHERE due_at IS NOT NULL") ==
         0;
}

void check_ending(World& world) {
  Database& database = world.observer->database();
  require(is_at_rest(world), "work has stalled");
  for (const std::string& title : world.accepted_alerts)
    require(count(world, "alerts WHERE alert LIKE ?", "%" + title + "%") > 0, "an alert is lost: " + title);
  require(count(world, "campaigns WHERE status IN ('queued', 'running')") == 0, "a campaign has stalled");
  require(count(world, "notices WHERE state NOT IN ('confirmed', 'visit_prepared')") == 0,
          "a household has neither confirmed nor a visit");
  require(count(world, "households") == count(world, "notices"), "a household is lost");
  require(count(world,
                "appointments AS one, appointments AS other WHERE one.id < other.id AND one.starts_at < "
                "other.ends_at AND "
                "other.starts_at < one.ends_at AND one.cancelled + other.cancelled = 0") == 0,
          "a double booking");
  for (const auto& [intent, calls] : world.calls_made)
    require(count(world, "intents WHERE id = ? AND charged_to IS NOT NULL", intent) == 1,
            "a call that was placed is on record as never made: " + intent);
  check_confirmations(world);
  const Verification verification = verify_stored(database, {});
  require(!verification.fault || verification.only_opened,
          "the ledger fails: " + verification.fault.value_or(RecordNote{}).text);
  for (const auto& violations : {world.calle->violations(), world.twilio->violations()})
    require(violations.empty(),
            "a carrier's contract is broken: " + (violations.empty() ? "" : violations[0]));
}

}  // namespace readback::simulation
