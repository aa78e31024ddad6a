// Stands on both sides of a line, so that one clock times each frame through it. It prints the address of its
// model, reads "URL TOKEN" for each call, and prints the delays.
#include <fmt/format.h>

#include <cstring>
#include <deque>
#include <iostream>

#include "base/crypto.hpp"
#include "base/json.hpp"
#include "media/live_messages.hpp"
#include "media/stream_messages.hpp"
#include "net/http_server.hpp"
#include "net/web_socket.hpp"

namespace readback {
namespace {

constexpr int frames_a_call = 500;

// The frames that are on their way in one direction.
struct Way {
  void arrive(std::vector<double>& delays) {
    delays.push_back(std::chrono::duration<double, std::milli>(SteadyClock::now() - sent.at(0)).count());
    sent.pop_front();
  }

  std::deque<SteadyTime> sent;
};

struct Delays {
  std::vector<double> inward;
  std::vector<double> outward;
};

struct CallerEnd final : WebSocket::Listener {
  CallerEnd(Delays& all, std::size_t index)
      : delays(all),
        messages("AC1", fmt::format("CA{}", index), "MZ1"),
        frame(frame_samples, static_cast<char>(index)) {}

  void heard(WebSocket& /*socket*/, std::string_view /*message*/) override { outward.arrive(delays.outward); }
  void closed(WebSocket& /*socket*/, const WebSocket::Closing& /*closing*/) override {}

  void send_frames(EventLoop& loop, SteadyTime due, int left) {
    if (left == 0) return;
    loop.at(due, [this, &loop, due, left] {
      std::string message = messages.frame(frame);
      inward.sent.push_back(SteadyClock::now());
      socket->send(std::move(message));
      send_frames(loop, due + frame_length, left - 1);
    });
  }

  Delays& delays;
  CallerMessages messages;
  std::string frame;  // It tells the model whose it is.
  std::shared_ptr<WebSocket> socket;
  Way inward;
  Way outward;
};

// Answers each frame with 20 ms of its own.
struct ModelEnd final : WebSocket::Listener {
  explicit ModelEnd(std::vector<std::shared_ptr<CallerEnd>>& all) : callers(all) {}

  void heard(WebSocket& from, std::string_view message) override {
    static const Json data{{"mimeType", "audio/pcm;rate=24000"},
                           {"data", to_base64(pcm_bytes(Samples(live_output_rate / 50, 999)))}};
    static const std::string reply =
        to_line({{"serverContent", {{"modelTurn", {{"parts", Json::array({{{"inlineData", data}}})}}}}}});
    if (message.starts_with(R"({"setup")")) return from.send(R"({"setupComplete":{}})");
    if (!message.starts_with(R"({"realtimeInput":{"audio")")) return;
    if (caller == nullptr) {
      std::int16_t sample = 0;
      std::memcpy(&sample,
                  from_base64(text_member(Json::parse(message)["realtimeInput"]["audio"], "data")).data(),
                  sizeof sample);
      caller = callers.at(static_cast<unsigned char>(to_mulaw({&sample, 1})[0])).get();
    }
    caller->inward.arrive(caller->delays.inward);
    caller->outward.sent.push_back(SteadyClock::now());
    from.send(reply);
  }

  void closed(WebSocket& /*socket*/, const WebSocket::Closing& /*closing*/) override {}

  std::vector<std::shared_ptr<CallerEnd>>& callers;
  CallerEnd* caller = nullptr;
  std::shared_ptr<WebSocket> socket;
};

void measure() {
  EventLoop loop;
  Delays delays;
  std::vector<std::shared_ptr<CallerEnd>> callers;
  std::vector<std::shared_ptr<ModelEnd>> models;
  const HttpServer model("127.0.0.1", 0, nullptr,
                         {live_path, [&](const HttpRequest& request, int descriptor) {
                            loop.post([&, request, descriptor] {
                              const auto end = models.emplace_back(std::make_shared<ModelEnd>(callers));
                              end->socket = accept_web_socket(loop, request, descriptor, end);
                            });
                          }});
  std::cout << model.url() << '\n' << std::flush;
  for (std::string url, token; std::cin >> url >> token;) {
    const auto caller = callers.emplace_back(std::make_shared<CallerEnd>(delays, callers.size()));
    caller->socket = open_web_socket(loop, url, caller);
    caller->socket->send(caller->messages.start({{"token", token}}));
  }
  const SteadyTime start = SteadyClock::now() + 2s;
  for (std::int64_t index = 0; index < std::ssize(callers); ++index)
    callers[index]->send_frames(loop, start + 20'000us * index / std::ssize(callers), frames_a_call);
  loop.at(start + frame_length * frames_a_call + 1s, [&] { loop.stop(); });
  loop.run();
  std::cout << Json{{"sent", callers.size() * frames_a_call},
                    {"inward", delays.inward},
                    {"outward", delays.outward}}
            << '\n';
}

}  // namespace
}  // namespace readback

int main() { readback::measure(); }
