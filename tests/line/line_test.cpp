#include <csignal>
#include <thread>

#include "base/crypto.hpp"
#include "base/mailbox.hpp"
#include "base/text.hpp"
#include "carriers/twilio/signature.hpp"
#include "carriers/twilio/twiml.hpp"
#include "media/live_messages.hpp"
#include "media/stream_messages.hpp"
#include "net/url.hpp"
#include "net/web_socket.hpp"
#include "store/database.hpp"
#include "support/served.hpp"
#include "support/tones.hpp"

namespace readback {
namespace {

// One end of a WebSocket, for the test's own thread to drive.
class Peer final : public WebSocket::Listener {
 public:
  explicit Peer(EventLoop& loop) : loop_(loop) {}

  void send(const std::string& message) {
    loop_.post([this, message] { socket->send(message); });
  }

  void close(const std::string& reason) {
    loop_.post([this, reason] { socket->close(WebSocket::against_policy, reason); });
  }

  void drop() {
    loop_.post([this] { socket->drop(); });
  }

  // The next message; "closed CODE" at the end.
  std::string next() {
    return eventually([this] { return messages_.size() > 0; }) ? messages_.wait_and_take({}).value()
                                                               : "nothing came";
  }

  // Passes over others.
  std::string next_with(const std::string& words) {
    std::string message = next();
    while (message.find(words) == std::string::npos && message.starts_with('{')) message = next();
    return message;
  }

  void heard(WebSocket& /*socket*/, std::string_view message) override {
    messages_.put(std::string(message));
  }
  void closed(WebSocket& /*socket*/, const WebSocket::Closing& closing) override {
    messages_.put(fmt::format("closed {}", closing.code));
  }

  std::shared_ptr<WebSocket> socket;

 private:
  EventLoop& loop_;
  Mailbox<std::string> messages_;
};

constexpr const char* north_key = "the-key-of-the-north";
constexpr const char* model_key = "the-key-of-the-model";

std::string model_says(const Json& content) { return to_line({{"serverContent", content}}); }

std::string model_plays(Duration length) {
  const Json data{{"mimeType", "audio/pcm;rate=24000"},
                  {"data", to_base64(pcm_bytes(tone(length, 440, live_output_rate)))}};
  return model_says({{"modelTurn", {{"parts", Json::array({{{"inlineData", data}}})}}}});
}

// The real line in live mode, between a test that plays both Twilio and the model.
class OnTheLine : public Served {
 protected:
  OnTheLine() {
    variables.insert({{"GEMINI_API_KEY", model_key},
                      {"GEMINI_BASE_URL", gemini_.url()},
                      {"NORTH_KEY", north_key},
                      {"TWILIO_AUTH_TOKEN", "twilio"}});
    configuration = R"(
      [[line.tenants]]
      id = "north"
      name = "North"
      key_variable = "NORTH_KEY"
      most_calls = 1
      rules = [{ id = "dosage", hears = "agent", phrases = ["milligrams"], say = "Ask a pharmacist." }]
      [[line.tenants]]
      id = "south"
      name = "Sur"
      locale = "es-ES")";
  }

  ~OnTheLine() override { loop_.stop(); }

  void open_line() { launch(with_team({"line", "--live"})); }
  std::string token_for(const std::string& tenant) {
    return post("/api/v1/tenants/" + tenant + "/tokens").body["token"];
  }

  Peer& dial(const std::string& token) {
    const auto peer = peers_.emplace_back(std::make_shared<Peer>(loop_));
    loop_.post([this, peer] {
      peer->socket = open_web_socket(loop_, as_web_socket_url(url) + "/line/stream", peer);
    });
    peer->send(CallerMessages::connected());
    peer->send(twilio.start({{"token", token}}));
    return *peer;
  }

  // The next session that the line opens, once it is set up.
  Peer& model(Json* setup = nullptr) {
    if (!eventually([&] { return sessions_.size() > 0; })) throw std::runtime_error("no session was opened");
    Peer& peer = *peers_.emplace_back(sessions_.wait_and_take({}).value());
    const Json message = Json::parse(peer.next());
    if (setup != nullptr) *setup = message["setup"];
    peer.send(R"({"setupComplete": {}})");
    return peer;
  }

  Json only_record(const std::string& tenant = "north") {
    Json page;
    EXPECT_TRUE(eventually([&] {
      return (page = get("/api/v1/tenants/" + tenant + "/records").body)["items"][0]["archive"] == "done";
    }));
    EXPECT_EQ(page["total"], 1);
    return page["items"][0];
  }

  static StreamMessage read(Peer& caller) { return read_stream_message(caller.next()); }

  CallerMessages twilio{"AC1", "CA1", "MZ1"};

 private:
  EventLoop loop_;
  std::vector<std::shared_ptr<Peer>> peers_;
  Mailbox<std::shared_ptr<Peer>> sessions_;
  HttpServer gemini_{"127.0.0.1", 0, nullptr, {live_path, [this](const HttpRequest& request, int descriptor) {
                                                 loop_.post([this, request, descriptor] {
                                                   const auto peer = std::make_shared<Peer>(loop_);
                                                   peer->socket =
                                                       accept_web_socket(loop_, request, descriptor, peer);
                                                   sessions_.put(peer);
                                                 });
                                               }}};
  std::jthread thread_{[this] { loop_.run(); }};
};

TEST_F(OnTheLine, CarriesAudioBothWaysAndLeavesOneRecord) {
  open_line();
  Peer& caller = dial(token_for("south"));
  caller.send(twilio.frame(beep(20ms)));
  Peer& agent = model();
  EXPECT_THAT(agent.next(), HasSubstr("Ha llamado a Sur. Soy un asistente de inteligencia artificial"));
  EXPECT_EQ(agent.next(), live_audio(beep(20ms)));

  agent.send(model_plays(100ms));
  const StreamMessage sound = read(caller);
  EXPECT_EQ(sound.stream_sid, "MZ1");
  EXPECT_EQ(sound.content.size(), samples_in(100ms));
  EXPECT_NEAR(loudness_of(from_mulaw(sound.content)), loudness_of(tone(100ms)), 200);
  agent.send(model_says({{"interrupted", true}}));
  EXPECT_EQ(read(caller).event, StreamEvent::clear);

  caller.send(twilio.stop());
  caller.send(twilio.stop());
  EXPECT_EQ(agent.next(), "closed 1000");
  const Json record = only_record("south");
  EXPECT_EQ(record["end_reason"], "caller_hung_up");
  EXPECT_THAT(record["timeline"].dump(),
              testing::ContainsRegex("session_created.*agent_built.*first_model_message.*first_audio_out"));
  EXPECT_TRUE(std::filesystem::exists(data + "/tenants/south/" + text_member(record, "trace") + ".json"));
}

TEST_F(OnTheLine, AnEmergencyGetsTheFixedInstructionAndNothingPrivateIsKept) {
  open_line();
  Peer& caller = dial(token_for("north"));
  Peer& agent = model();
  for (const char* fragment : {"I'm on 415 55", "5 0123, no insulin, and he can't bre", "athe"})
    agent.send(model_says({{"inputTranscription", {{"text", fragment}}}}));
  EXPECT_EQ(read(caller).event, StreamEvent::clear);
  EXPECT_GT(read(caller).content.size(), samples_in(2s));
  const std::string mark = read(caller).content;
  EXPECT_TRUE(eventually(
      [&] { return run(with_team({"inbox", "list"})).out.find("emergency") != std::string::npos; }));

  // Neither the caller nor the model can talk over it, and the model's turn stays cut off after it.
  for (const std::string& message : {model_says({{"interrupted", true}}), model_plays(20ms)})
    agent.send(message);
  std::this_thread::sleep_for(200ms);
  caller.send(twilio.mark(mark));
  caller.send(twilio.key('1'));
  agent.next_with("pressed the key 1");
  for (const std::string& message :
       {model_plays(40ms), model_says({{"turnComplete", true}}), model_plays(60ms)})
    agent.send(message);
  EXPECT_EQ(read(caller).content.size(), samples_in(60ms));

  agent.send(model_says({{"outputTranscription", {{"text", "Take ten Milligrams."}}}}));
  EXPECT_EQ(read(caller).event, StreamEvent::clear);
  caller.drop();
  const Json record = only_record();
  EXPECT_EQ(record["end_reason"], "stream_lost");
  EXPECT_THAT(record["screened"], ElementsAre("emergency", "dosage"));
  EXPECT_EQ(record["transcript"][0]["text"], "I'm on [number], no [health], and he [danger]");
}

TEST_F(OnTheLine, WhenTheModelFailsTheCallerIsToldAndItsKeyIsNotLogged) {
  open_line();
  Peer& caller = dial(token_for("north"));
  Peer& agent = model();
  agent.send("not JSON");
  agent.close(fmt::format("bad key {}", model_key));
  EXPECT_GT(read_stream_message(caller.next_with("media")).content.size(), samples_in(2s));
  caller.send(twilio.mark(read(caller).content));
  EXPECT_EQ(caller.next(), "closed 1011");
  EXPECT_EQ(only_record()["end_reason"], "model_failed");
  EXPECT_THAT(log(), AllOf(HasSubstr("bad key"), Not(HasSubstr(model_key))));
}

TEST_F(OnTheLine, MovesToANewSessionWhenTheModelGoesAway) {
  open_line();
  Peer& caller = dial(token_for("north"));
  Peer& first = model();
  first.send(R"({"sessionResumptionUpdate": {"newHandle": "h1", "resumable": true}})");
  first.send(R"({"goAway": {"timeLeft": "50s"}})");
  Json setup;
  Peer& second = model(&setup);
  EXPECT_EQ(setup["sessionResumption"]["handle"], "h1");
  EXPECT_THAT(second.next(), HasSubstr("Greet the caller"));
  second.send(model_plays(20ms));
  EXPECT_EQ(read(caller).event, StreamEvent::media);

  // Also when it closes in the middle of a turn, and then with no second greeting.
  second.close("gone");
  Peer& third = model();
  caller.send(twilio.frame(beep(20ms)));
  EXPECT_EQ(third.next(), live_audio(beep(20ms)));
}

TEST_F(OnTheLine, ATokenWorksOnceSoonAndOnlyWhileThereIsRoom) {
  configuration = "[line]\ntoken_seconds = 2\n" + configuration;
  open_line();
  const std::string stale = token_for("south");
  const std::string token = token_for("north");
  dial(token);
  model();
  for (const std::string& refused : {token, std::string("guess"), std::string(), token_for("north")})
    EXPECT_EQ(dial(refused).next(), "closed 1008");
  std::this_thread::sleep_for(2s);
  EXPECT_EQ(dial(stale).next(), "closed 1008");
}

TEST_F(OnTheLine, AWebhookAdmitsItsOwnCallOnceHoweverOftenItIsSent) {
  open_line();
  const auto ring = [&](const std::string& call_sid, const char* secret = "twilio") {
    const Form form{{"CallSid", call_sid}, {"From", "+14155550100"}};
    const HttpHeaders headers{
        {twilio_signature_header, twilio_signature(secret, url + "/hooks/line/south", form)}};
    return stream_in_twiml(send("POST", "/hooks/line/south", write_form(form), headers).raw.body)
        .value_or(StreamAddress{})
        .parameters["token"];
  };
  EXPECT_EQ(ring("CA1", "wrong"), "");
  EXPECT_EQ(dial(ring("CA2")).next(), "closed 1008");
  const std::string token = ring("CA1");
  EXPECT_EQ(ring("CA1"), token);
  dial(token).send(twilio.stop());
  EXPECT_EQ(only_record("south")["caller"], "+1********00");
  EXPECT_EQ(ring("CA1"), "");
}

TEST_F(OnTheLine, ATenantsKeyOpensNothingElse) {
  open_line();
  dial(token_for("south")).send(twilio.stop());
  only_record("south");
  for (const auto& [method, path] : {std::pair{"GET", "/south/records"},
                                     {"GET", "/south/sessions/CA1"},
                                     {"DELETE", "/south/sessions/CA1"},
                                     {"POST", "/south/tokens"},
                                     {"GET", "/absent/records"},
                                     {"GET", ""}})
    EXPECT_EQ(send(method, std::string("/api/v1/tenants") + path, "", bearing(north_key)).status, 401)
        << path;
  EXPECT_EQ(send("GET", "/api/v1/tenants/north/records?call_sid=CA1", "", bearing(north_key)).body["total"],
            0);
  EXPECT_EQ(send("GET", "/api/v1/tenants/north/sessions/CA1", "", bearing(north_key)).status, 404);
  EXPECT_EQ(send("DELETE", "/api/v1/tenants/south/sessions/CA1", "", bearing(admin_token)).status, 409);
}

TEST_F(OnTheLine, ACallGetsItsRecordWhenTheServiceStopsOrCrashes) {
  for (const auto& [signal_number, tenant, reason] :
       {std::tuple{SIGTERM, "north", "service_stopped"}, {SIGKILL, "south", "crashed"}}) {
    open_line();
    dial(token_for(tenant));
    model();
    ASSERT_TRUE(eventually([&, id = std::string(tenant)] {
      return get("/api/v1/tenants/" + id + "/sessions/CA1").status == 200;
    }));
    stop(signal_number);
    Database(database_in(data)).run("UPDATE line_sessions SET started_at = started_at - 3600000");
    open_line();
    EXPECT_EQ(only_record(tenant)["end_reason"], reason);
    stop(SIGTERM);
  }
}

TEST_F(OnTheLine, RefusesToStartUnsafely) {
  EXPECT_THAT(run(with_team({"line"})).err, HasSubstr("spelled out"));
  configuration += "\nsynthetic = true\nfault = 'no_record'";
  EXPECT_THAT(run(with_team({"line", "--live"})).err, HasSubstr("for the sandbox only"));
  configuration = replaced(configuration, "fault = 'no_record'", "key_variable = 'NORTH_KEY'");
  EXPECT_THAT(run(with_team({"line", "--live"})).err, HasSubstr("holds the key of north too"));
  configuration = replaced(configuration, R"(id = "south")", R"(id = "../south")");
  EXPECT_THAT(run(with_team({"line", "--live"})).err, HasSubstr("may hold only letters"));
}

}  // namespace
}  // namespace readback
