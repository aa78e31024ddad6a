#include "outreach/stock_job.hpp"

#include "base/text.hpp"
#include "base/variants.hpp"
#include "engine/case_tally.hpp"
#include "outreach/notice_script.hpp"

namespace readback::outreach {
namespace {

Decision await_turn(const Case& work, Instant now) { return {Next::turn_to_dial(now, work.id), "waiting"}; }

Decision take_answer(Case& work, const event::Attempted& ended, Instant now) {
  if (ended.result == Result::never_rang && ended.fault == event::Fault::rerouted)
    return await_turn(work, now);
  std::string words;
  for (const Turn& turn : ended.attempt.transcript) {
    if (turn.speaker == Speaker::user) words += turn.text + " ";
  }
  work.state["words"] = one_line(words, 1'000);
  work.state["rang"] = ended.result != Result::never_rang;
  const bool answered = !words.empty() && ended.result != Result::voicemail;
  return {Next::closed(), ended.result == Result::acknowledged ? "in_stock"
                          : answered                           ? "answered"
                                                               : "not_reached"};
}

}  // namespace

Decision StockJob::decide(Case& work, const Event& happened, Instant now) {
  Decision decision = match(
      happened,
      [&](const event::Dialled& call) {
        return call.rang_back ? Decision{work.next, work.status} : Decision{Next::call(), "calling"};
      },
      [](const event::Blocked& /*blocked*/) { return Decision{Next::closed(), "not_reached"}; },
      [&](const event::Attempted& ended) {
        return work.status == "in_stock" ? Decision{work.next, work.status} : take_answer(work, ended, now);
      },
      [&](const event::SecondLook& look) {
        return Decision{work.next, look.result == Agreement::contradicted ? "answered" : work.status};
      },
      [&](const event::TimerFired& /*timer*/) { return Decision{work.next, work.status}; });
  keep_tally(work, happened, decision);
  return decision;
}

CallPlan StockJob::plan_call(const Case& work, Instant /*now*/) {
  return {.step = 1,
          .person = person(std::string(provider_prefix) + text_member(work.state, "provider")),
          .why_nobody = "The provider is no longer listed.",
          .carriers = outreach_.settings.carriers,
          .terms = {.ask = Ask::receipt}};
}

CallWords StockJob::write_call(const std::vector<Case>& covered, const Person& person) {
  return {write_stock_call(person, covered.front().state.at("kind"), outreach_.settings.caller)};
}

std::string approve_stock_call(Outreach& outreach, HelpRequest request, const std::string& provider,
                               const std::string& by) {
  if (!request.may_contact_provider) return "The household has not let us contact a provider.";
  if (outreach.settings.providers.find(provider) == nullptr) return "No provider with this id is listed.";
  if (request.stock_case) {
    const Case earlier = outreach.casework.get(*request.stock_case);
    if (!earlier.next.at_rest() || member(earlier.state, "rang") == true)
      return "This request has had its one call.";
  }
  Case work = outreach.open_case(stock_job, request.event);
  work.state = {{"provider", provider}, {"kind", request.kind}, {"approved_by", by}};
  Decision decision = await_turn(work, outreach.clock.now());
  decision.records.push_back({.type = "stock_call.approved", .data = {{"provider", provider}, {"by", by}}});
  outreach.casework.apply(work, std::move(decision));
  request.stock_case = work.id;
  HelpRequests(outreach.store.database).save(request);
  return "";
}

Json stock_call_report(Database& database, const std::string& case_id) {
  const Case work = Cases(database).find(case_id).value();
  return {{"provider", work.state["provider"]},
          {"approved_by", work.state["approved_by"]},
          {"status", work.status},
          {"words", text_member(work.state, "words")}};
}

}  // namespace readback::outreach
