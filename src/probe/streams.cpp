#include "probe/streams.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "carriers/twilio/signature.hpp"
#include "net/web_socket.hpp"

namespace readback::probe {
namespace {

constexpr std::chrono::microseconds sample_length(1'000'000 / phone_rate);

class Stream final : public WebSocket::Listener, public std::enable_shared_from_this<Stream> {
 public:
  Stream(EventLoop& loop, const Scenario& scenario, ProbeCall& call, std::function<bool()> should_stop,
         std::function<void()> done)
      : loop_(loop),
        scenario_(scenario),
        call_(call),
        should_stop_(std::move(should_stop)),
        done_(std::move(done)),
        messages_(scenario.account_sid, call.call_sid, "MZ" + SystemRandom().id()) {}

  void dial() {
    HttpHeaders headers;
    if (scenario_.webhook)
      headers[twilio_signature_header] = twilio_signature(scenario_.webhook->auth_token, call_.url, {});
    start_ = SteadyClock::now();
    socket_ = open_web_socket(loop_, call_.url, weak_from_this(), headers);
  }

  void opened(WebSocket& socket) override {
    call_.connect_time = elapsed();
    start_ = SteadyClock::now();
    socket.send(CallerMessages::connected());
    socket.send(messages_.start(call_.parameters));
    loop_.at(start_ + frame_length, weak_from_this(), &Stream::send_frame);
  }

  void heard(WebSocket& /*socket*/, std::string_view text) override {
    const Moment arrived = now();
    StreamMessage message = read_stream_message(text);
    if (message.stream_sid != messages_.stream_sid()) {
      is_misaddressed_ = is_misaddressed_ || message.event == StreamEvent::media;
      return;
    }
    if (message.event == StreamEvent::media) playback_.queue(message.content, arrived);
    if (message.event == StreamEvent::mark) playback_.mark(std::move(message.content));
    if (message.event == StreamEvent::clear) playback_.clear(arrived);
    call_.got_audio = playback_.got_audio();
    echo_marks();
  }

  void closed(WebSocket& /*socket*/, const WebSocket::Closing& closing) override {
    is_over_ = true;
    if (!call_.hung_up && call_.connect_time) call_.duration = elapsed();
    call_.figures = caller_.figures();
    call_.said = caller_.said();
    call_.heard = playback_.heard().substr(0, caller_.now());
    call_.hung_up ? check_audio() : explain(closing);
    done_();
  }

 private:
  Moment now() const { return (SteadyClock::now() - start_) / sample_length; }
  Duration elapsed() const { return std::chrono::round<Duration>(SteadyClock::now() - start_); }
  SteadyTime time_of(Moment moment) const {
    return start_ + sample_length * static_cast<std::int64_t>(moment);
  }

  // A frame leaves when its 20 ms have been spoken, as it does at Twilio.
  void send_frame() {
    if (is_over_) return;
    const Caller::Step step = caller_.step();
    call_.lateness_us.push_back(
        static_cast<std::int32_t>((SteadyClock::now() - time_of(caller_.now())) / 1us));
    socket_->send(messages_.frame(step.frame));
    if (step.key != 0) socket_->send(messages_.key(step.key));
    if (!step.hangs_up && !should_stop_())
      return loop_.at(time_of(caller_.now() + frame_samples), weak_from_this(), &Stream::send_frame);
    call_.hung_up = true;
    call_.duration = elapsed();
    socket_->send(messages_.stop());
    socket_->close();
  }

  void echo_marks() {
    while (const auto name = playback_.take_due_mark(now())) socket_->send(messages_.mark(*name));
    const auto due = playback_.next_mark_due();
    if (due && due != std::exchange(mark_awaited_, due))
      loop_.at(time_of(*due), weak_from_this(), &Stream::echo_marks);
  }

  void check_audio() {
    if (call_.figures.heard_anything) return;
    call_.fail(Check::audio,
               call_.got_audio ? "The caller heard nothing: the service sent only silence."
               : is_misaddressed_
                   ? "The caller heard nothing: the service's audio lacks this stream's streamSid."
                   : "The caller heard nothing: the service sent no audio.");
  }

  void explain(const WebSocket::Closing& closing) {
    const std::string cause =
        one_line(call_.token.empty() ? closing.cause : replaced(closing.cause, call_.token, "[token]"), 120);
    const bool is_refusal =
        closing.was_open
            ? !call_.got_audio && (closing.code == WebSocket::against_policy || closing.code >= 4'000 ||
                                   (closing.code != 0 && call_.duration < 500ms))
            : closing.code == 401 || closing.code == 403;
    if (is_refusal && closing.code != WebSocket::our_failure && !call_.token.empty()) {
      call_.fail(Check::admission, fmt::format("The service refused the token ({}).", cause));
    } else if (!closing.was_open) {
      call_.fail(Check::stream, fmt::format("The stream could not be opened ({}).", cause));
    } else {
      call_.fail(Check::stream, fmt::format("The service dropped the stream after {} ms ({}).",
                                            call_.duration.count(), cause));
    }
  }

  EventLoop& loop_;
  const Scenario& scenario_;
  ProbeCall& call_;
  std::function<bool()> should_stop_;
  std::function<void()> done_;
  CallerMessages messages_;
  Playback playback_;
  Caller caller_{scenario_, playback_};
  std::shared_ptr<WebSocket> socket_;
  SteadyTime start_;
  std::optional<Moment> mark_awaited_;
  bool is_misaddressed_ = false;
  bool is_over_ = false;
};

}  // namespace

void hold_calls(const Scenario& scenario, std::span<ProbeCall> calls, const ShouldStop& should_stop) {
  if (std::ranges::any_of(calls, [](const ProbeCall& call) { return call.url.starts_with("wss"); }))
    prepare_tls();
  EventLoop loop;
  std::vector<std::shared_ptr<Stream>> streams;
  std::size_t ended = 0;
  // Real calls neither start together nor send their frames together.
  const auto spacing = std::chrono::microseconds(frame_length) * 7 / 29;
  const SteadyTime start = SteadyClock::now();
  for (ProbeCall& call : calls) {
    if (call.has_failed()) continue;
    streams.push_back(std::make_shared<Stream>(loop, scenario, call, should_stop, [&] {
      if (++ended == streams.size()) loop.stop();
    }));
    loop.at(start + spacing * (std::ssize(streams) - 1), std::weak_ptr(streams.back()), &Stream::dial);
  }
  if (!streams.empty()) loop.run();
}

void replay_token(const Scenario& scenario, ProbeCall& call) {
  ProbeCall replay{
      .call_sid = call.call_sid, .url = call.url, .parameters = call.parameters, .token = call.token};
  // As long as the first call had to wait for a sound, and then long enough for a spoken refusal to end.
  const SteadyTime deadline =
      SteadyClock::now() + (call.figures.greeting ? *call.figures.greeting + 2s : call.duration);
  Scenario listening = scenario;
  listening.moves = {{.keys = "0", .interrupts_after = 10min}};
  listening.patience.for_greeting = 10min;
  hold_calls(listening, {&replay, 1},
             [&] { return SteadyClock::now() > deadline + (replay.got_audio ? 4s : 0s); });
  call.token_was_replayed = true;
  if (replay.hung_up && replay.figures.heard_anything)
    call.fail(Check::token, "The token is reusable: it admitted a second stream.");
}

}  // namespace readback::probe
