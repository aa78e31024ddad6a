#include "support/paging.hpp"

#include "ledger/verifier.hpp"
#include "net/http_client.hpp"
#include "oncall/report.hpp"
#include "sandbox/fake_mcp.hpp"
#include "support/audit.hpp"

namespace readback {

Paging::Phone& Paging::Phone::then(ScriptedCall call) {
  calls.push_back(std::move(call));
  return *this;
}

Paging::Phone& Paging::Phone::with(Quirk quirk) {
  calls.back().quirks.insert(quirk);
  return *this;
}

Paging::Phone& Paging::Phone::claiming(Outcome outcome, int minutes) {
  calls.back().claim = {outcome, minutes};
  return *this;
}

int Paging::Phone::times_rung() const {
  return test->stage_->calle.times_rung(test->loaded_->people.find(id)->phone);
}

Paging::Phone& Paging::phone(const std::string& id) {
  return phones_.try_emplace(id, Phone{this, id}).first->second;
}

void Paging::run(const std::function<void(Office&, Runtime&, Transport&)>& work) {
  loaded_ = parse_configuration(configuration, "team.toml");
  std::vector<ScriptedPerson> people = loaded_->scripted_people;
  for (ScriptedPerson& scripted : people) scripted.calls = phone(scripted.person.id).calls;
  stage_.reset();
  stage_ = std::make_unique<CarrierStage>(
      scratch.at("sandbox.db"), people, clock,
      FakeCalle::Options{.lines = loaded_->carriers.calle.limits.concurrency}, meddler);
  HttpClient http;
  Office office(*loaded_, data, clock);
  CalleAccount account{base_url.value_or(stage_->url()), FakeCalle::key};
  if (with_mcp) account.mcp = {stage_->url() + "/mcp", fake_mcp_token};
  Runtime runtime(office, http, {account}, budget);
  work(office, runtime, http);
}

void Paging::serve_for(Duration time) {
  run([end = clock.now() + time, this](Office& /*office*/, Runtime& runtime, Transport& http) {
    while (clock.now() < end || http.busy()) {
      const Instant again = runtime.engine().step();
      http.busy() ? http.wait(1s) : clock.advance_to(std::min(again, end));
    }
    runtime.engine().step();
  });
}

std::vector<Json> Paging::page_payload(const std::string& mapping, const Json& payload) {
  const auto read = [&](const std::string& source, const Json& body) {
    return AlertSource(source).read(to_line(body), "alert.json", loaded_->people.mask());
  };
  const Instant give_up = clock.now() + 24h;
  const auto idle = [&](Office& office, Instant until) {
    if (until > give_up) throw std::runtime_error("the page never came to rest");
    clock.advance_to(interruption_ ? std::min(until, interruption_->first) : until);
    if (interruption_ && clock.now() >= interruption_->first) {
      data.database().transaction([&] { office.intake.take(read("generic", interruption_->second)); });
      interruption_.reset();
    }
  };
  std::vector<Json> reports;
  run([&](Office& office, Runtime& runtime, Transport& /*http*/) {
    for (const std::string& id :
         runtime.page(read(mapping, payload), {.idle = [&](Instant until) { idle(office, until); }})) {
      expect_no_raw_number(to_line(reports.emplace_back(incident_report(data.database(), id))), "the report");
    }
  });
  return reports;
}

std::vector<HttpRequest> Paging::creates() const {
  std::vector<HttpRequest> found = requests();
  std::erase_if(found, [](const HttpRequest& request) { return !is_create(request); });
  return found;
}

std::vector<std::string> Paging::inbox_kinds() const {
  std::vector<std::string> kinds;
  for (const InboxItem& item : Inbox(data.database()).open_items()) kinds.push_back(item.kind);
  return kinds;
}

std::vector<std::string> Paging::story_of(const Json& report) {
  std::vector<std::string> story;
  for (const Json& attempt : report["attempts"])
    story.push_back(text_member(attempt, "person") + ":" + text_member(attempt, "result"));
  return story;
}

void Paging::TearDown() {
  const Verification verification = verify_stored(data.database(), {});
  EXPECT_FALSE(verification.fault) << "record " << verification.fault->seq << ": "
                                   << verification.fault->text;
  expect_no_raw_number_stored(scratch.path());
}

}  // namespace readback
