#include <csignal>

#include "base/text.hpp"
#include "store/database.hpp"
#include "support/served.hpp"

namespace readback {
namespace {

// Calls run in real time, so these are short, and a test makes its calls side by side.
constexpr const char* brisk_call = R"(
[waits]
greeting_ms = 1500
quiet_ms = 1000
listening_ms = 1200
record_ms = 1500
[[turns]]
press = "1"
interrupt_after_ms = 200
)";

std::string tenant_table(const std::string& id, const std::string& more = "synthetic = true") {
  return fmt::format("\n[[line.tenants]]\nid = '{}'\nname = 'Example'\n{}\n", id, more);
}

class Probing : public Served {
 protected:
  std::string own_line(const std::string& tenant) const {
    return fmt::format("key_variable = 'READBACK_TOKEN'\n[readback]\nurl = '{}'\ntenant = '{}'\n", url,
                       tenant);
  }

  Started start_probe(const std::string& name, const std::string& scenario,
                      std::vector<std::string> flags = {"--json"}) {
    flags.insert(flags.begin(), {"probe", scratch.write(name + ".toml", scenario)});
    return start(flags);
  }

  Json records_of(const std::string& tenant) { return get("/api/v1/tenants/" + tenant + "/records").body; }
};

TEST_F(Probing, EachFaultOfTheLineFailsItWithItsOwnMessage) {
  const std::map<std::string, std::string> messages{{"no_audio", "the service sent no audio"},
                                                    {"silent_audio", "the service sent only silence"},
                                                    {"token_refused", "The service refused the token"},
                                                    {"token_reusable", "The token is reusable"},
                                                    {"stream_dropped", "The service dropped the stream"},
                                                    {"no_record", "holds no record"},
                                                    {"two_records", "holds 2 records"},
                                                    {"zero_duration", "duration is 0 ms"}};
  for (const auto& [fault, message] : messages)
    configuration += tenant_table(fault, "synthetic = true\nfault = '" + fault + "'");
  launch(with_team({"line", "--sandbox"}));
  std::map<std::string, Started> probes;
  for (const auto& [fault, message] : messages)
    probes[fault] = start_probe(fault, own_line(fault) + brisk_call);
  for (const auto& [fault, message] : messages) {
    const Ran ran = finish(probes[fault]);
    EXPECT_EQ(ran.exit_code, 1) << fault << ran.err;
    EXPECT_EQ(ran.json()["failures"].size(), 1U) << ran.out;
    EXPECT_THAT(ran.out, HasSubstr(message));
    EXPECT_EQ(records_of(fault)["total"], 0) << fault << " was not cleared up";
  }
}

TEST_F(Probing, ARefusedArchiveIsReportedAndTheCallStillCounts) {
  configuration += tenant_table("shop", "archive = '" + scratch.write("no-folder", "") + "'");
  serve();
  const Json report = finish(start_probe("shop", own_line("shop") + brisk_call)).json();
  EXPECT_EQ(report["result"], "pass") << report;
  EXPECT_THAT(report["warnings"].dump(),
              AllOf(HasSubstr("could not archive it"), HasSubstr("not deleted (HTTP 409)")));
  const Json records = records_of("shop");
  EXPECT_EQ(records["total"], 1);
  const Json inbox = get("/api/v1/inbox").body["items"];
  EXPECT_EQ(inbox[0]["kind"], "archive");
  EXPECT_EQ(inbox[1]["id"], records["items"][0]["card"]);
  EXPECT_EQ(inbox[1]["line"]["trace"], records["items"][0]["trace"]);

  stop(SIGTERM);
  std::filesystem::remove(scratch.at("no-folder"));
  serve();
  EXPECT_TRUE(eventually([&] { return records_of("shop")["items"][0]["archive"] == "done"; }));
  EXPECT_TRUE(std::filesystem::exists(
      scratch.at("no-folder/" + text_member(records["items"][0], "trace") + ".json")));
}

TEST_F(Probing, ComesInByWebhookUnderLoadAndWithLimits) {
  configuration += tenant_table("shop");
  variables["SANDBOX_TWILIO"] = "sandbox-token";
  serve();
  const std::string webhook = fmt::format("[webhook]\nurl = '{}/hooks/line/shop'\n", url);
  const Started by_webhook =
      start_probe("webhook", webhook + "token_variable = 'SANDBOX_TWILIO'\n" + brisk_call,
                  {"--junit", "a.xml", "--wav", "a.wav", "--metrics", "a.prom", "--save", "--data", data});
  const Started unsigned_call =
      start_probe("unsigned", webhook + "token_variable = 'READBACK_TOKEN'\n" + brisk_call);
  const Started load = start_probe("load", own_line("shop") + brisk_call, {"--calls", "12", "--json"});
  const Started limited = start_probe(
      "limited", own_line("shop") +
                     "[records]\ncontains = ['unicorn']\nlacks = ['AI assistant']\n[limits]\nyield_ms = 1\n" +
                     brisk_call);

  const Ran audio_only = finish(by_webhook);
  EXPECT_EQ(audio_only.exit_code, 0);
  EXPECT_THAT(audio_only.out, StartsWith("AUDIO ONLY webhook"));
  EXPECT_THAT(read_file(scratch.at("a.xml"), limits::mebibyte),
              HasSubstr(R"(failures="0" errors="0" skipped="2")"));
  EXPECT_THAT(read_file(scratch.at("a.prom"), limits::mebibyte),
              HasSubstr(R"(readback_probe_audio_only{scenario="webhook"} 1)"));
  EXPECT_EQ(get("/api/v1/probe-runs/1/audio").raw.body, read_file(scratch.at("a.wav"), limits::mebibyte));
  EXPECT_THAT(finish(unsigned_call).out, HasSubstr("The voice webhook failed (HTTP 403)"));
  const Json loaded = finish(load).json();
  EXPECT_EQ(loaded["result"], "pass") << loaded;
  EXPECT_EQ(loaded["load"]["calls"], 12);
  EXPECT_THAT(finish(limited).out, AllOf(HasSubstr("The record lacks"), HasSubstr("which it must not"),
                                         HasSubstr("Silence for turn 1")));
  EXPECT_EQ(records_of("shop")["items"][0]["caller"], "+1********99");
}

TEST_F(Probing, ClearsUpWhenItIsInterrupted) {
  configuration += tenant_table("shop");
  serve();
  const Started probe = start_probe("long", own_line("shop"));
  Database database(database_in(data));
  const auto sessions = [&] { return database.value<int>("SELECT COUNT(*) FROM line_sessions"); };
  ASSERT_TRUE(eventually([&] { return sessions() == 1; }));
  kill(probe.pid, SIGINT);
  EXPECT_EQ(finish(probe).exit_code, 3);
  EXPECT_EQ(sessions(), 0);
}

TEST_F(Probing, AScheduledFailurePagesAndTheNextPassResolvesIt) {
  const std::string scenario = "[readback]\ntenant = 'shop'\n" + std::string(brisk_call);
  const std::string path = scratch.write("nightly.toml", scenario + "[records]\ncontains = ['unicorn']");
  configuration += tenant_table("shop") + "[[probes]]\nladder = 'default'\nscenario = '" + path + "'";
  serve();
  EXPECT_THAT(await("owned").dump(), HasSubstr("The probe of the phone line nightly failed"));
  EXPECT_THAT(get("/api/v1/inbox").raw.body, HasSubstr("The probe nightly failed. The record lacks"));
  EXPECT_THAT(get("/metrics").raw.body, HasSubstr(R"(readback_probe_passed{scenario="nightly"} 0)"));

  scratch.write("nightly.toml", scenario);
  EXPECT_EQ(post("/api/v1/probes/nightly/runs").status, 202);
  await("resolved");
  EXPECT_EQ(get("/api/v1/inbox").body["total"], 0);
  EXPECT_EQ(get("/api/v1/probes/nightly/runs").body["total"], 2);
  EXPECT_EQ(get("/api/v1/probe-runs/2").body["calls"][0]["timeline"].size(), 4U);

  stop(SIGTERM);
  serve();
  EXPECT_GT(get("/api/v1/probes").body["items"][0]["next_at"], format_time(SystemClock().now()));
}

TEST_F(Probing, TheExamplePassesWithItsScreening) {
  launch({"line", "--sandbox", "--data", data});
  EXPECT_THAT(log(), HasSubstr("took_ms"));
  std::vector<Started> probes;
  for (const std::string name : {"northside", "riverside"}) {
    const std::string scenario = replaced(source_file("examples/line/" + name + ".toml"), "warm_calls = 1",
                                          "key_variable = 'READBACK_TOKEN'");
    probes.push_back(start_probe(name, replaced(scenario, "[readback]", "[readback]\nurl = '" + url + "'")));
  }
  for (const Started& probe : probes) EXPECT_THAT(finish(probe).out, HasSubstr(R"("result":"pass")"));
}

TEST_F(Probing, ABadScenarioIsRefusedWithItsPlace) {
  const std::string stream = "url = 'ws://127.0.0.1:9/'\n";
  for (const auto& [scenario, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "url: is missing"},
           {"url = 'ws://example.com/'", "bad.toml:1: url: must be a wss://"},
           {"url = 'wss://example.com/'", "the sandbox sends nothing off it"},
           {stream + "cleanup = ['http://127.0.0.1:9/calls']",
            "bad.toml:2: cleanup[1]: must hold {call_sid}"},
           {stream + "[[turns]]\npress = 'x'", "must be up to 32 of"},
           {stream + "[[turns]]\nplay = 'absent.wav'", "absent.wav: No such file"},
           {stream + "[limit]\nreply_ms = 1", "limit"},
           {"[readback]\ntenant = 'a'\nurl = 'http://127.0.0.1:9'", "needs key_variable"}}) {
    const Ran ran = finish(start_probe("bad", scenario, {"--sandbox"}));
    EXPECT_EQ(ran.exit_code, 2) << scenario;
    EXPECT_THAT(ran.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace readback
