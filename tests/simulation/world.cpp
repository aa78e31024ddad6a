#include "simulation/world.hpp"

#include <iostream>

#include "api/messages.hpp"
#include "appointments/routes/routes.hpp"
#include "outreach/routes.hpp"
#include "simulation/checks.hpp"
#include "simulation/node.hpp"

namespace readback::simulation {
namespace {

constexpr const char* settings = R"(
people = [
  {{ id = "alice", name = "Alice Okafor", phone = "+14155550100", timezone = "UTC" }},
  {{ id = "ben", name = "Ben Mensah", phone = "+14155550101", timezone = "UTC" }},
  {{ id = "flagged", name = "Dana Whitlock", phone = "+14155550102", timezone = "UTC", do_not_call = true }},
]
calle = {{ concurrency = {lines}, poll_seconds = 20, request_timeout_seconds = 5 }}
twilio = {{ from = "+14155550190", public_url = "https://readback.example.com", poll_seconds = 30, request_timeout_seconds = 5 }}
oncall.ladders = [{{ id = "default", rungs = ["alice", "flagged", "ben"], carriers = {carriers} }}]
appointments = {{ timezone = "UTC", carriers = {carriers} }}
outreach.carriers = {carriers}
)";

constexpr const char* calendar_that_fills_the_slot = R"(BEGIN:VCALENDAR
VERSION:2.0
BEGIN:VEVENT
UID:meeting@example.com
SUMMARY:Staff meeting
DTSTART:20270108T150000Z
DTEND:20270108T153000Z
END:VEVENT
END:VCALENDAR
)";

// As the console would. It is inside the node's transaction.
Json request(Office& office, const std::string& method, const std::string& path,
             const Json& body = Json::object()) {
  Gate gate(false);
  const Site site{Mode::sandbox,   office.clock,    office.configuration.people, gate,
                  office.database, office.casework, describe_inbox_item};
  const PracticeSite practice{site, office.configuration.appointments, office.configuration.carriers,
                              office.recordings};
  const outreach::OutreachSite notices{site, office.configuration.carriers, office.outreach};
  Routes routes;
  add_appointment_routes(routes, practice);
  outreach::add_outreach_routes(routes, notices);
  ApiCall call{
      .http = {method, "/api/v1" + path, {}, body.is_string() ? body.get<std::string>() : to_line(body)},
      .who = Principal{"olivia", Scope::operate},
      .database = &office.database};
  const Answer answer = find_route(routes, call)->handle(call);
  return parse_json_or_null((std::holds_alternative<Commit>(answer) ? std::get<Commit>(answer).work()
                                                                    : std::get<HttpResponse>(answer))
                                .body);
}

Person guest_called(const std::string& id, int ending) {
  return {id, "Maya", *PhoneNumber::parse(fmt::format("+1415555011{}", ending)), cctz::utc_time_zone(),
          "en-US"};
}

}  // namespace

World::World(std::uint64_t seed, const std::filesystem::path& blank, bool is_verbose)
    : chance(seed), is_verbose_(is_verbose) {
  // Some runs begin just before the calling windows shut.
  clock.time = *parse_time(chance.one_of(
      {"2027-01-04T10:00:00Z", "2027-01-04T10:00:00Z", "2027-01-04T18:59:30Z", "2027-01-04T20:59:30Z"}));
  calm_from_ = clock.now() + 2min + chance.up_to(4min);
  for (int* trouble :
       {&weather_.lost_messages, &weather_.refusals, &weather_.failed_writes, &weather_.freezes})
    *trouble = chance.one_of({0, 30, 120});
  const int lines = 1 + chance.below(3);
  const char* carriers = chance.one_of({"['calle']", "['calle']", "['twilio']", "['calle', 'twilio']"});
  configuration = parse_configuration(
      fmt::format(fmt::runtime(settings), fmt::arg("lines", lines), fmt::arg("carriers", carriers)),
      "simulation");
  if (chance.below(5) == 0) budget = {.most_calls = 1 + chance.below(4), .per_day = true};

  std::filesystem::copy(blank, directory.path());
  observer.emplace(directory.path());
  calle.emplace(":memory:", cast, clock, FakeCalle::Options{.lines = lines});
  twilio.emplace(":memory:", cast, *calle, clock, *configuration.carriers.twilio).set_random(chance);
  for (const auto& [id, person] : configuration.people.by_id()) cast_part(person, Ask::ownership);
  for (int number = chance.one_of({1, 2, 2}); number > 0; --number)
    nodes.push_back(std::make_unique<Node>(*this, number));
}

World::~World() = default;

void World::cast_part(const Person& person, Ask ask) {
  Character& character = characters[person.id] = {.never_agrees = chance.below(3) == 0};
  ScriptedPerson scripted = ask == Ask::ownership ? ScriptedPerson{person, {{}}} : guest(person, ask, {});
  const ScriptedCall agreeing = scripted.calls.at(0);
  scripted.calls.clear();
  for (int count = 0; count < 3; ++count) {
    ScriptedCall& call = scripted.calls.emplace_back(agreeing);
    call.pickup = chance.one_of({Pickup::answers, Pickup::answers, Pickup::answers, Pickup::answers,
                                 Pickup::answers, Pickup::no_answer, Pickup::voicemail});
    if (call.pickup == Pickup::voicemail) call.says.clear();
    if (call.pickup == Pickup::answers && (character.never_agrees || chance.below(5) == 0))
      call.says = {"Speaking.", chance.one_of({"No, I can't.", "Maybe, I'm not sure.",
                                               "No. Never call this number again."})};
    if (character.never_agrees && chance.below(2) == 0)
      call.claim = Claim{Outcome::yes, ask == Ask::ownership ? 10 : 0, std::nullopt, Confidence::high};
    if (chance.below(6) == 0)
      call.quirks = {chance.one_of({Quirk::loses_reply, Quirk::slow_create, Quirk::never_ends,
                                    Quirk::never_rings, Quirk::fails_after_connecting, Quirk::loses_result,
                                    Quirk::mcp_differs, Quirk::events_differ, Quirk::loses_callbacks,
                                    Quirk::repeats_callbacks, Quirk::reorders_callbacks, Quirk::hangs_up})};
  }
  cast.add({scripted});
}

void World::after(Duration delay, std::function<void()> event) {
  events_.emplace(clock.now() + delay, std::move(event));
}

void World::say(const std::string& what) const {
  if (is_verbose_) std::cout << format_time(clock.now()) << ' ' << what << '\n';
}

void World::submit(const std::function<void(Office&)>& change, const std::function<void()>& accepted) {
  Node& node = *nodes[chance.below(static_cast<int>(nodes.size()))];
  try {
    if (!node.is_awake() || !node.step(change)) return after(1s, [=, this] { submit(change, accepted); });
    if (accepted) accepted();
  } catch (const ApiError& refusal) {
    say(std::string("refused: ") + refusal.what());
  }
}

void World::fire_alerts() {
  for (int number = 1 + chance.below(2); number > 0; --number) {
    const std::string title = fmt::format("trouble {}", number);
    const auto send = [this, title](const char* status) {
      submit(
          [=](Office& office) {
            office.intake.take({make_alert("test", {{"title", title}, {"status", status}}, title, {})});
          },
          [=, this] {
            say(title + " is " + status);
            accepted_alerts.insert(title);
          });
    };
    const Duration start = chance.up_to(1min);
    after(start, [send] { send("firing"); });
    if (chance.below(3) == 0) after(start + chance.up_to(1min), [send] { send("resolved"); });
  }
}

// While the slot is on offer the operator may give it to somebody else, or import a calendar that fills it.
void World::offer_slots() {
  for (int client = 1; client <= 2; ++client)
    cast_part(guest_called(person_id_of(ClientId{client}), client), Ask::booking);
  const Json slot{{"start", "2027-01-08T15:00"}, {"minutes", 30}};
  submit([slot](Office& office) {
    if (Clients(office.database).find(1)) return;
    Json plan{{"kind", "freed_slot"},
              {"slot", slot},
              {"message", request(office, "GET", "/campaign-draft?kind=freed_slot")["message"]}};
    for (int client = 1; client <= 3; ++client)
      request(office, "POST", "/clients",
              {{"name", "Maya"}, {"phone", fmt::format("+1415555011{}", client)}});
    plan["recipients"] = {{{"client", 1}}, {{"client", 2}}};
    plan["approval"] = request(office, "POST", "/campaign-preview", plan)["approval"];
    request(office, "POST", "/campaigns", plan);
  });
  if (chance.below(3) == 0) return;
  after(chance.up_to(3min), [this, slot, imports = chance.below(2) == 0] {
    submit([slot, imports](Office& office) {
      if (!Clients(office.database).find(3)) return;
      if (!imports) {
        request(office, "POST", "/appointments", {{"client", 3}, {"start", slot["start"]}, {"minutes", 30}});
      } else if (office.database.value<int>("SELECT COUNT(*) FROM appointments") == 0) {
        request(office, "POST", "/imports?name=diary.ics", calendar_that_fills_the_slot);
      }
    });
  });
}

void World::start_event() {
  std::string roster = "contact_id,first_name,phone,locale,timezone,address\n";
  for (int household = 1; household <= 2; ++household) {
    cast_part(guest_called(outreach::person_id_of(household), 4 + household), Ask::receipt);
    roster +=
        fmt::format("H{},Maya,+1415555011{},en,Africa/Abidjan,4 Alder Street\n", household, 4 + household);
  }
  const Json files{
      {"event", "id = 'wind'\ntimezone = 'UTC'\nstarts_in_hours = 25\nlasts_hours = 2\nstages = ['advance']"},
      {"roster", to_base64(roster)}};
  submit([files](Office& office) {
    if (office.outreach.store.count_events() == 0) request(office, "POST", "/outreach/events", files);
  });
}

void World::stir_up_trouble() {
  const auto sometime = [this](int one_in, std::function<void()> trouble) {
    if (chance.below(one_in) == 0) after(chance.up_to(2min), std::move(trouble));
  };
  sometime(4, [this] { outage_until = clock.now() + chance.up_to(50s); });
  sometime(5, [this] { disk_full_until = clock.now() + chance.up_to(20s); });
  sometime(5, [this] {
    const Duration jump = chance.one_of<Duration>({-40s, -4s, 4s, 10min});
    const bool only_one = chance.below(2) == 0;
    say(fmt::format("a clock jumps by {} ms", jump.count()));
    for (const auto& node : std::span(nodes).first(only_one ? 1 : nodes.size())) {
      node->skew += jump;
      node->next_step = clock.now();
    }
  });
  // CALL-E's webhook, which only says to look, at any time.
  sometime(2, [this] {
    submit([](Office& office) {
      for (const std::string& id : office.database.column<std::string>("SELECT id FROM intents"))
        office.casework.intents.hurry_intent(id, office.clock.now());
    });
  });
}

void World::pass_time() {
  Webhooks webhooks(*this);
  const Instant horizon = clock.now() + 30h;
  for (int moves = 0; clock.now() < horizon; ++moves) {
    if (moves == 200'000) throw Broken("it spins without getting anywhere");
    Instant next = twilio->step(webhooks, "");
    const auto due_of = [](const auto& node) {
      return node->life ? std::max(node->next_step, node->frozen_until) : never;
    };
    Node& first = **std::ranges::min_element(nodes, {}, due_of);
    if (!events_.empty()) next = std::min(next, events_.begin()->first);
    if (next == never &&
        (due_of(&first) == never || (due_of(&first) > clock.now() + 5s && is_at_rest(*this))))
      return;
    clock.time = std::max(clock.now(), std::min(next, due_of(&first)));
    if (!events_.empty() && events_.begin()->first <= clock.now()) {
      events_.extract(events_.begin()).mapped()();
    } else if (due_of(&first) <= clock.now()) {
      first.step();
    }
  }
}

std::string World::run() {
  const int jobs = chance.one_of({1, 1, 1, 2, 2, 4, 3, 5});
  if ((jobs & 1) != 0) fire_alerts();
  if ((jobs & 2) != 0) offer_slots();
  if ((jobs & 4) != 0) start_event();
  stir_up_trouble();
  pass_time();
  check_ending(*this);
  return LedgerReader(observer->database()).head().hash;
}

}  // namespace readback::simulation
