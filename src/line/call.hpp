#pragma once

#include "line/keeper.hpp"
#include "line/tokens.hpp"
#include "media/live_messages.hpp"
#include "media/stream_messages.hpp"
#include "net/gemini_account.hpp"
#include "net/web_socket.hpp"

namespace readback::line {

class Call;

// What the calls of one line share. All but the tokens and the keeper belong to the loop's thread.
struct Exchange {
  EventLoop& loop;
  const LineSettings& settings;
  const GeminiAccount& model;
  Tokens& tokens;
  Keeper& keeper;
  std::map<const Call*, std::shared_ptr<Call>> calls;
  std::map<const Agent*, std::size_t> admitted;
};

// One stream, from its handshake to its record, and the model's session that goes with it.
class Call final : public WebSocket::Listener, public std::enable_shared_from_this<Call> {
 public:
  explicit Call(Exchange& exchange) : exchange_(exchange) {}

  void answer(const HttpRequest& request, int descriptor);
  void end(EndReason reason);

  void heard(WebSocket& socket, std::string_view message) override;
  void closed(WebSocket& socket, const WebSocket::Closing& closing) override;

 private:
  void from_caller(const StreamMessage& message);
  void admit(const StreamMessage& start);
  void refuse(const char* cause);
  void connect_model();
  void to_model(std::string message);
  void cue_greeting();
  void from_model(const LiveEvent& event);
  void follow_turn(const LiveEvent& event);
  void play(const LiveEvent& event);
  void screen(Side side, const std::string& words);
  void announce(const std::string& audio, const std::string& text);
  void give_up(EndReason reason, const std::string& cause);
  void watch();
  // Only the first time counts.
  void note(const char* event);
  Duration elapsed() const { return std::chrono::round<Duration>(SteadyClock::now() - start_); }

  Exchange& exchange_;
  std::shared_ptr<WebSocket> caller_;
  std::shared_ptr<WebSocket> model_;
  const Agent* agent_ = nullptr;  // Null until it is admitted.
  Session session_;
  ServiceMessages messages_;
  std::optional<Screening> screening_;
  std::optional<Downsampler> downsampler_;
  std::vector<std::pair<std::string_view, Duration>> timeline_;

  SteadyTime start_ = SteadyClock::now();
  SteadyTime last_heard_ = start_;
  std::optional<SteadyTime> model_due_;  // While it owes us its readiness, its greeting or an answer.
  std::optional<std::pair<EndReason, SteadyTime>> ending_;  // While the apology plays.
  bool model_is_ready_ = false;
  std::vector<std::string> early_input_;  // The caller's, until then.
  bool has_greeted_ = false;
  SteadyTime model_last_spoke_;
  int resumptions_left_ = 3;
  std::string handle_;
  int announcements_playing_ = 0;
  bool model_is_cut_off_ = false;  // Until its turn is over.
  bool model_has_turn_ = false;
  bool was_interrupted_ = false;
  bool must_move_ = false;  // The model is about to close its connection.
};

}  // namespace readback::line
