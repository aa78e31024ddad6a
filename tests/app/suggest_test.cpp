#include <deque>
#include <mutex>

#include "net/http_server.hpp"
#include "support/program.hpp"

namespace readback {
namespace {

constexpr const char* gemini_key = "fake-gemini-key-7Qx";
constexpr const char* good_draft =
    R"(.checks[] | {key: .id, title: .name, status: (if .state == "UP" then "resolved" else "firing" end)})";

HttpResponse gemini_parts(const Json& parts, const std::string& finish = "STOP") {
  return {.body = to_line(
              {{"candidates", Json::array({{{"content", {{"parts", parts}}}, {"finishReason", finish}}})}})};
}

HttpResponse gemini_text(const std::string& text, const std::string& finish = "STOP") {
  return gemini_parts(Json::array({{{"text", text}}}), finish);
}

HttpResponse gemini_draft(const std::string& program) { return gemini_text(to_line({{"mapping", program}})); }

// Its message quotes the key, as a careless proxy's might.
HttpResponse gemini_error(int status, const std::string& details = R"([{"retryDelay": "0.01s"}])") {
  return {.status = status,
          .body = to_line({{"error",
                            {{"status", "SOME_STATUS"},
                             {"message", fmt::format("No luck for {}", gemini_key)},
                             {"details", Json::parse(details)}}}})};
}

}  // namespace

// Gives its replies in order, and the last one ever after. No reply drops the connection.
class FakeGemini {
 public:
  using Replies = std::deque<std::optional<HttpResponse>>;

  void will_reply(Replies replies) {
    const std::scoped_lock lock(mutex_);
    replies_ = std::move(replies);
    requests_.clear();
  }

  std::vector<HttpRequest> requests() {
    const std::scoped_lock lock(mutex_);
    return requests_;
  }

  std::string url() const { return server_.url(); }

  std::function<void()> before_reply = [] {};

 private:
  std::mutex mutex_;
  Replies replies_;
  std::vector<HttpRequest> requests_;
  HttpServer server_{"127.0.0.1", 0, [this](HttpRequest request, const HttpServer::Respond& respond) {
                       const std::scoped_lock lock(mutex_);
                       requests_.push_back(std::move(request));
                       before_reply();
                       respond(replies_.front());
                       if (replies_.size() > 1) replies_.pop_front();
                     }};
};

class Suggesting : public Program {
 protected:
  Suggesting() { variables = {{"GEMINI_API_KEY", gemini_key}, {"GEMINI_BASE_URL", gemini.url()}}; }

  Ran suggest(FakeGemini::Replies replies, std::vector<std::string> flags = {"--json"}) {
    gemini.will_reply(std::move(replies));
    flags.insert(flags.begin(), {"suggest-mapping", scratch.write("monitor.json", payload)});
    Ran ran = run(flags);
    EXPECT_THAT(ran.out + ran.err, Not(HasSubstr(gemini_key)));
    return ran;
  }

  // The last thing that Gemini was told.
  std::string last_turn() {
    return Json::parse(gemini.requests().back().body)["contents"].back()["parts"][0]["text"];
  }

  // In the program's folder, but for what the test itself put there.
  std::vector<std::string> files_written() const {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(scratch.path())) {
      const std::string name = entry.path().filename();
      if (!name.starts_with("run-") && !name.ends_with(".json")) names.push_back(name);
    }
    return names;
  }

  std::string content_of(const std::string& name) const {
    return read_file(scratch.at(name), limits::mebibyte);
  }

  void expect_failure(const Ran& ran, int exit_code, const std::string& cause, std::size_t requests) {
    EXPECT_EQ(ran.exit_code, exit_code) << cause;
    EXPECT_THAT(ran.out + ran.err, HasSubstr(cause));
    EXPECT_EQ(gemini.requests().size(), requests) << cause;
    EXPECT_THAT(files_written(), IsEmpty()) << cause;
  }

  FakeGemini gemini;
  std::string payload = R"({"kind": "checks", "password": "swordfish", "checks": [
      {"id": 17, "name": "Checkout is down", "state": "DOWN"}, {"id": 18, "name": "Search is slow", "state": "UP"}]})";
};

TEST_F(Suggesting, WritesAMappingThatPages) {
  const Ran ran = suggest({gemini_draft(good_draft)}, {});
  EXPECT_EQ(ran.exit_code, 0) << ran.err;
  EXPECT_THAT(ran.out, AllOf(HasSubstr("Wrote monitor.jq"), HasSubstr("Checkout is down (firing)"),
                             HasSubstr("Search is slow (resolved)")));
  EXPECT_THAT(files_written(), ElementsAre("monitor.jq"));
  EXPECT_THAT(run({"page", "monitor.json", "--map", "monitor.jq", "--preview"}).out,
              HasSubstr("Checkout is down"));

  const HttpRequest request = gemini.requests().at(0);
  EXPECT_EQ(request.url, "/v1beta/models/gemini-3.7-flash:generateContent");
  EXPECT_EQ(header(request.headers, "x-goog-api-key"), gemini_key);
  EXPECT_THAT(to_line(Json::parse(request.body)["systemInstruction"]), Not(HasSubstr("Checkout")));
}

TEST_F(Suggesting, TakesItsModelAndOutputFromTheUser) {
  const std::string settings = scratch.write("assist.toml", "[assist]\nmodel = \"other-model\"\n");
  const Json result =
      suggest({gemini_draft(good_draft)}, {"--json", "--config", settings, "--output", "mine.jq"}).json();
  EXPECT_THAT(gemini.requests().at(0).url, HasSubstr("/other-model:"));
  EXPECT_EQ(result["file"], "mine.jq");
  EXPECT_EQ(result["mapping"], content_of("mine.jq"));
  EXPECT_EQ(result["alerts"][1]["id"], "18");
  EXPECT_EQ(result["alerts"][1]["status"], "resolved");
}

TEST_F(Suggesting, NothingPrivateLeavesTheMachine) {
  payload = R"({"state": "DOWN", "at": "2027-01-04T08:00:00Z", "count": 3, "name": "Checkout is down",
    "notes": ["Ring +1 (415) 555-0100", "Ask alice@example.com", "Card 4111 1111 1111 1111", "The password is marmot", "Tried swordfish twice"],
    "more": ["https://ben:otter@example.com/hooks/badger?q=ferret", "Bearer weasel", "Zm9vYmFyMTIzNDU2Nzg5MGFi", "db.api_key=stoat",
             "four one five five five five zero one zero two"],
    "contact": 14155550101, "carmen@example.com": true, "dbPassword": "swordfish", "routing_key": "beaver",
    "auth": {"user": "lemur"}, "X-Signature": "gibbon", "pin": 9876,
    "headers": [["Cookie", "walrus"], {"name": "Authorization", "value": "narwhal"}, {"key": "tier", "value": "gold"}],
    "wrapped": "{\"secret\": \"pangolin\", \"level\": \"P1\"}"})";
  EXPECT_THAT(suggest({gemini_draft("{key: .name, title: .name}")}).err, IsEmpty());

  const std::string sent = gemini.requests().at(0).body;
  for (const char* hidden : {"555",    "alice",  "carmen", "example.com", "4111",   "marmot",  "swordfish",
                             "otter",  "badger", "ferret", "weasel",      "Zm9v",   "stoat",   "five five",
                             "beaver", "lemur",  "gibbon", "9876",        "walrus", "narwhal", "pangolin"}) {
    EXPECT_THAT(sent, Not(HasSubstr(hidden)));
  }
  const Json sample = Json::parse(last_turn());
  const Json real = Json::parse(payload);
  for (const char* kept : {"state", "at", "count", "name"}) EXPECT_EQ(sample[kept], real[kept]);
  EXPECT_EQ(sample["headers"][2], real["headers"][2]);
  EXPECT_EQ(sample["wrapped"], R"({"level":"P1","secret":"[secret]"})");
}

TEST_F(Suggesting, ALargePayloadIsCutToASample) {
  Json large = Json::parse(payload);
  for (int index = 0; index < 3'000; ++index) {
    large["checks"].push_back({{"id", 100 + index}, {"name", "Another check"}});
    large["bulk"][std::to_string(index % 60)][std::to_string(index)] = "Some words that take up room";
  }
  payload = to_line(large);
  EXPECT_EQ(suggest({gemini_draft(good_draft)}).json()["alerts"].size(), 3'002);
  EXPECT_LE(last_turn().size(), 32 * 1024);
  EXPECT_EQ(Json::parse(last_turn())["checks"][0], large["checks"][0]);
}

TEST_F(Suggesting, OneRejectionGoesBackInTheLoadersWords) {
  const Ran ran = suggest({gemini_draft(".alerts[]"), gemini_draft(good_draft)});
  EXPECT_EQ(ran.exit_code, 0) << ran.err;
  EXPECT_THAT(last_turn(), HasSubstr("Cannot iterate over null"));
  EXPECT_EQ(Json::parse(gemini.requests().at(1).body)["contents"][1]["role"], "model");
  EXPECT_EQ(content_of("monitor.jq"), good_draft + std::string("\n"));
}

TEST_F(Suggesting, ARejectionCannotCarryASecretOut) {
  for (const char* draft : {".password + 1", "error(.password | ascii_upcase)",
                            "if .password | length == 9 then .password + 1 else {key: .kind} end"}) {
    expect_failure(suggest({gemini_draft(draft)}), 1, "rejections", 2);
    EXPECT_THAT(gemini.requests().at(1).body, AllOf(Not(HasSubstr("swordf")), Not(HasSubstr("SWORDF"))));
  }
  EXPECT_THAT(last_turn(), HasSubstr("string and number cannot be added"));
}

TEST_F(Suggesting, AnInvalidMappingNeverReachesTheDisk) {
  const std::map<std::string, std::string> causes{
      {"{key: ", "not a valid jq program"},
      {"{key: env.GEMINI_API_KEY, title: .kind}", "may not use env"},
      {"empty", "yields nothing"},
      {".checks", "not an object"},
      {R"({status: "ignored"})", "ignores everything"},
      {".checks[] | {key: .missing, title: .name}", "no key"},
      {".checks[] | {key: .id}", "title is missing"},
      {R"(select(.kind == "checks") | {key: "17", title: .checks[0].name})", "key is hard-coded"},
      {R"(.checks[] | {key: .id, title: ("Checkout " + "is down")})", "title is hard-coded"},
      {"{key: .kind, title: .checks[].name}", "the same key"},
      {"{key: now, title: .kind}", "another result each time"}};
  for (const auto& [draft, cause] : causes) expect_failure(suggest({gemini_draft(draft)}), 1, cause, 2);
}

TEST_F(Suggesting, AMappingMaySelectAndReshape) {
  payload = R"({"type": "notice", "message": "{\"text\": \"host=db disk full\", \"alarm\": \"disk\"}"})";
  const Ran ran = suggest({gemini_draft(R"jq(select(.type == "notice") | .message | fromjson
      | {key: .alarm[:2], title: (.text | capture("host=\\w+ (?<rest>.*)").rest)})jq")});
  EXPECT_EQ(ran.json()["alerts"][0]["title"], "disk full") << ran.out;
}

TEST_F(Suggesting, ADraftThatNeverEndsIsStopped) {
  const Ran ran = suggest({gemini_draft("until(false; .)"), gemini_draft(good_draft)});
  EXPECT_EQ(ran.exit_code, 0) << ran.err;
  EXPECT_THAT(last_turn(), HasSubstr("runs for longer than the limit"));
}

TEST_F(Suggesting, JoinsPartsSkipsThoughtsAndTakesAFencedProgram) {
  suggest({gemini_parts({{{"text", "```\nempty\n```\n"}, {"thought", true}},
                         {{"text", "```jq\n"}},
                         {{"text", good_draft + std::string("\n```")}}})});
  EXPECT_EQ(content_of("monitor.jq"), good_draft + std::string("\n"));
}

TEST_F(Suggesting, AReplyWithNoAnswerIsGeminisFailure) {
  const std::map<std::string, HttpResponse> replies{
      {"blocked the prompt (SAFETY)", {.body = R"({"promptFeedback": {"blockReason": "SAFETY"}})"}},
      {"cut off", gemini_text(good_draft, "MAX_TOKENS")},
      {"withheld its answer (SPII)", {.body = R"({"candidates": [{"finishReason": "SPII"}]})"}},
      {"empty answer", gemini_text(" ")},
      {"no answer", {.body = "<html>"}}};
  for (const auto& [cause, reply] : replies) expect_failure(suggest({reply}), 3, cause, 1);
}

TEST_F(Suggesting, TriesAgainOnlyWhereThatMayHelp) {
  for (const int status : {400, 403, 404}) {
    expect_failure(suggest({gemini_error(status)}), 3, fmt::format("HTTP {}: SOME_STATUS: No luck", status),
                   1);
  }
  for (const int status : {408, 429, 500, 502, 503, 504}) {
    expect_failure(suggest({gemini_error(status)}), 3, fmt::format("HTTP {}", status), 4);
  }
  expect_failure(suggest({gemini_error(429, R"([{"violations": [{"quotaId": "RequestsPerDay"}]}])")}), 3,
                 "429", 1);
  expect_failure(suggest({HttpResponse{.status = 503, .headers = {{"retry-after", "3600"}}}}), 3, "503", 1);
  EXPECT_EQ(suggest({std::nullopt, gemini_error(503), gemini_draft(good_draft)}).exit_code, 0);
}

TEST_F(Suggesting, BadInputIsRefusedBeforeAnythingIsSent) {
  const FakeGemini::Replies replies{gemini_draft(good_draft)};
  expect_failure(suggest(replies, {"--output", "monitor.json"}), 2, "already exists", 0);
  expect_failure(suggest(replies, {"--output", "nowhere/monitor.jq"}), 2, "No such file", 0);
  payload = "{";
  expect_failure(suggest(replies), 2, "not valid JSON", 0);
  payload = "{}";
  expect_failure(suggest(replies), 2, "something in it", 0);
  variables.erase("GEMINI_API_KEY");
  expect_failure(suggest(replies), 2, "GEMINI_API_KEY", 0);
}

TEST_F(Suggesting, AFileThatAppearsMeanwhileIsKept) {
  gemini.before_reply = [this] { scratch.write("monitor.jq", "mine"); };
  EXPECT_EQ(suggest({gemini_draft(good_draft)}).exit_code, 2);
  EXPECT_EQ(content_of("monitor.jq"), "mine");
}

}  // namespace readback
