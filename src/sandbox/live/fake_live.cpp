#include "sandbox/live/fake_live.hpp"

#include <cstring>

#include "base/crypto.hpp"
#include "base/json.hpp"
#include "base/limits.hpp"
#include "media/live_messages.hpp"

namespace readback {

class FakeLive::Session final : public WebSocket::Listener, public std::enable_shared_from_this<Session> {
 public:
  Session(FakeLive& live, bool has_key) : live_(live), has_key_(has_key) {}

  void heard(WebSocket& /*socket*/, std::string_view text) override {
    const Json message = parse_json_or_null(text);
    if (!is_set_up_) return set_up(member(message, "setup"));
    const Json& input = member(message, "realtimeInput");
    const Json& audio = member(input, "audio");
    if (text_member(audio, "mimeType") == "audio/pcm;rate=8000")
      return listen(from_base64(text_member(audio, "data")));
    const std::string cue = text_member(input, "text");
    if (cue.empty()) return refuse("Request contains an invalid argument.");
    const Json quoted = parse_json_or_null(cue.substr(std::min(cue.find('"'), cue.size())));
    say(quoted.is_string() ? quoted.get<std::string>() : key_reply);
  }

  void closed(WebSocket& /*socket*/, const WebSocket::Closing& /*closing*/) override {
    live_.sessions_.erase(shared_from_this());
  }

  static constexpr const char* key_reply = "You pressed a key.";
  std::shared_ptr<WebSocket> socket;

 private:
  void refuse(const char* reason) const { socket->close(WebSocket::against_policy, reason); }

  void set_up(const Json& setup) {
    if (!has_key_) return refuse("API key not valid.");
    if (!text_member(setup, "model").starts_with("models/") ||
        member(member(setup, "generationConfig"), "responseModalities") != Json::array({"AUDIO"}))
      return refuse("Request contains an invalid argument.");
    is_set_up_ = true;
    socket->send(R"({"setupComplete":{}})");
  }

  void listen(const std::string& pcm) {
    constexpr std::size_t end_of_speech = samples_in(600ms);
    Samples samples(pcm.size() / sizeof(std::int16_t));
    std::memcpy(samples.data(), pcm.data(), samples.size() * sizeof(std::int16_t));
    const bool is_speech = is_audible(samples);
    if (is_speech) interrupt();
    if (!is_speech && speech_.empty()) return;
    speech_.insert(speech_.end(), samples.begin(), samples.end());
    silence_ = is_speech ? 0 : silence_ + samples.size();
    if (silence_ < end_of_speech && speech_.size() < limits::clip_seconds * phone_rate) return;
    speech_.resize(speech_.size() - silence_);
    const LiveExchange& exchange = live_.repertoire_.recognise(std::exchange(speech_, {}));
    // In fragments that ignore the words, as the real one's do.
    std::size_t half = exchange.hears.size() / 2;
    while ((exchange.hears[half] & 0xC0) == 0x80) --half;
    for (const std::string& fragment : {exchange.hears.substr(0, half), exchange.hears.substr(half)})
      socket->send(to_line({{"serverContent", {{"inputTranscription", {{"text", fragment}}}}}}));
    say(exchange.replies);
  }

  // Far faster than it is played. The turn is over when it would have been heard.
  void say(const std::string& text) {
    interrupt();
    const Repertoire::Utterance& utterance = live_.repertoire_.utterance(text);
    for (const std::string& message : utterance.messages) socket->send(message);
    speaks_until_ = SteadyClock::now() + utterance.length;
    live_.loop_.at(*speaks_until_, weak_from_this(), &Session::finish_speaking);
  }

  void finish_speaking() {
    if (speaks_until_ && SteadyClock::now() >= *speaks_until_) end_turn();
  }

  void interrupt() {
    if (!speaks_until_) return;
    socket->send(R"({"serverContent":{"interrupted":true}})");
    end_turn();
  }

  void end_turn() {
    speaks_until_.reset();
    socket->send(R"({"serverContent":{"turnComplete":true}})");
  }

  FakeLive& live_;
  bool has_key_;
  bool is_set_up_ = false;
  Samples speech_;
  std::size_t silence_ = 0;
  std::optional<SteadyTime> speaks_until_;
};

FakeLive::FakeLive(const std::vector<LiveExchange>& exchanges,
                   const std::map<std::string, std::string>& greetings)
    : repertoire_(exchanges),
      server_("127.0.0.1", 0,
              [](const HttpRequest& /*request*/, const HttpServer::Respond& respond) {
                respond(HttpResponse{404});
              },
              {live_path, [this](HttpRequest request, int descriptor) {
                 loop_.post([this, upgraded = std::move(request), descriptor] {
                   const auto session =
                       std::make_shared<Session>(*this, query_value(upgraded.url, "key") == key);
                   session->socket = accept_web_socket(loop_, upgraded, descriptor, session);
                   session->socket->send_binary_frames();
                   sessions_.insert(session);
                 });
               }}) {
  repertoire_.utterance(Session::key_reply);
  for (const auto& [text, locale] : greetings) repertoire_.utterance(text, locale);
  thread_ = std::jthread([this] { loop_.run(); });
}

FakeLive::~FakeLive() { loop_.stop(); }

}  // namespace readback
