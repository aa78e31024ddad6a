#include "review/checks/evidence.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "language/redaction.hpp"
#include "review/checks/spoken.hpp"
#include "review/checks/tied.hpp"

namespace readback::review {
namespace {

constexpr const char* claim_field = "task_completed";

const HeardLeg* leg_that_counts(std::span<const HeardLeg> legs, std::size_t recipient) {
  const HeardLeg* best = nullptr;
  for (const HeardLeg& leg : legs) {
    if (leg.leg().recipient != recipient || leg.size() == 0) continue;
    if (best == nullptr || leg.reached_a_person() || !best->reached_a_person()) best = &leg;
  }
  return best;
}

class Gatherer {
 public:
  Gatherer(const Rules& rules, const std::optional<Tie>& every_field)
      : rules_(rules), every_field_(every_field) {}

  void add(std::span<const Leaf> leaves, const HeardLeg* leg, std::optional<std::size_t> recipient) {
    std::optional<SpokenValues> spoken;
    if (leg != nullptr) spoken.emplace(*leg, leaves, rules_.zone.has_value());
    for (const Leaf& leaf : leaves) {
      const Tie* tie = tie_of(leaf);
      if (leaf.kind == Leaf::Kind::nothing) {
        if (tie != nullptr && !every_field_)
          keep(leaf, {.reason = "It is tied to an answer, but has no value."}, recipient);
        continue;
      }
      std::optional<Evidence> found;
      // What a machine says answers no question, though the judge may find that it was one.
      if (leg != nullptr && tie != nullptr && (tie->ask || leg->reached_a_person()))
        found = check_tied(leaf, leaves, *tie, *leg);
      if (!found && leg != nullptr && leg->reached_a_person()) found = spoken->check(leaf);
      keep(leaf, found.value_or(Evidence{Support::unsupported, "No person spoke."}), recipient);
      // What was hidden in the transcript may stand in the result under any key.
      const auto is_this = [&](const Secret& secret) {
        return secret.is_card_or_id && leaf.value.dump().find(secret.value) != std::string::npos;
      };
      if (leg != nullptr && std::ranges::any_of(leg->secrets(), is_this)) all.back().value = number_mark;
    }
  }

  void add_summary(std::span<const Leaf> leaves) {
    for (const Leaf& leaf : leaves) {
      if (leaf.kind != Leaf::Kind::nothing)
        keep(leaf, {.reason = "It sums up several recipients."}, std::nullopt);
    }
  }

  std::vector<Evidence> all;

 private:
  const Tie* tie_of(const Leaf& leaf) const {
    for (const std::string* name : {&leaf.path, &leaf.key}) {
      if (const auto tie = rules_.ties.find(*name); tie != rules_.ties.end()) return &tie->second;
    }
    return every_field_ ? &*every_field_ : nullptr;
  }

  void keep(const Leaf& leaf, Evidence evidence, std::optional<std::size_t> recipient) {
    if (all.size() == limits::review_fields)
      throw BadInput(fmt::format("its results have more than the limit of {} values", limits::review_fields));
    const auto names_it = [&](const std::string& name) {
      return name == leaf.path || name == leaf.key || leaf.path.starts_with(name + ".");
    };
    if (std::ranges::any_of(rules_.ignored, names_it))
      evidence = {Support::ignored, "You chose not to check it."};
    evidence.field = leaf.path;
    evidence.value = redacted_value(leaf);
    evidence.recipient = recipient;
    all.push_back(std::move(evidence));
  }

  const Rules& rules_;
  const std::optional<Tie>& every_field_;
};

}  // namespace

std::vector<Evidence> gather_evidence(const CallRecord& call, std::span<const HeardLeg> legs,
                                      const Rules& rules, const std::optional<Tie>& every_field) {
  Gatherer gatherer(rules, every_field);
  std::vector<Leaf> leaves = leaves_of(call.result, rules.zone);
  if (call.claimed && rules.ties.contains(claim_field) &&
      std::ranges::count(leaves, claim_field, &Leaf::path) == 0)
    leaves.push_back({claim_field, claim_field, *call.claimed, Leaf::Kind::choice});
  if (call.recipient_results.size() > 1) {
    gatherer.add_summary(leaves);
    for (std::size_t recipient = 0; recipient < call.recipient_results.size(); ++recipient) {
      if (call.recipient_results[recipient].is_null()) continue;
      gatherer.add(leaves_of(call.recipient_results[recipient], rules.zone), leg_that_counts(legs, recipient),
                   recipient);
    }
    return std::move(gatherer.all);
  }
  // A lone recipient's result is mostly the call's over again.
  if (!call.recipient_results.empty() && call.recipient_results[0] != call.result) {
    for (Leaf& own : leaves_of(call.recipient_results[0], rules.zone)) {
      const auto is_same = [&](const Leaf& leaf) { return leaf.path == own.path && leaf.value == own.value; };
      if (std::ranges::none_of(leaves, is_same)) leaves.push_back(std::move(own));
    }
  }
  gatherer.add(leaves, leg_that_counts(legs, 0), std::nullopt);
  return std::move(gatherer.all);
}

}  // namespace readback::review
