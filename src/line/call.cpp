#include "line/call.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/log.hpp"
#include "base/text.hpp"

namespace readback::line {
namespace {

constexpr Duration time_to_start = 5s;
constexpr Duration time_for_model = 8s;
// Twilio sends silence too, so nothing at all means that the stream is dead.
constexpr Duration longest_without_frames = 15s;
constexpr Duration time_for_answer = 15s;
constexpr std::size_t most_early_input = 500;
constexpr const char* announcement_mark = "announcement";

}  // namespace

void Call::answer(const HttpRequest& request, int descriptor) {
  caller_ = accept_web_socket(exchange_.loop, request, descriptor, weak_from_this());
  watch();
}

void Call::heard(WebSocket& socket, std::string_view message) {
  if (&socket == caller_.get()) return from_caller(read_stream_message(message));
  try {
    if (&socket == model_.get()) from_model(read_live_event(message));
  } catch (const BadInput& error) {
    give_up(EndReason::model_failed, error.what());
  }
}

void Call::closed(WebSocket& socket, const WebSocket::Closing& closing) {
  if (&socket == caller_.get()) end(EndReason::stream_lost);
  if (&socket != model_.get() || session_.end_reason) return;
  const bool may_resume = !handle_.empty() && (must_move_ || resumptions_left_-- > 0);
  may_resume ? connect_model() : give_up(EndReason::model_failed, closing.cause);
}

void Call::from_caller(const StreamMessage& message) {
  last_heard_ = SteadyClock::now();
  if (agent_ == nullptr) return message.event == StreamEvent::start ? admit(message) : void();
  if (message.event == StreamEvent::stop) return end(EndReason::caller_hung_up);
  if (message.event == StreamEvent::mark && message.content == announcement_mark &&
      announcements_playing_ > 0) {
    if (--announcements_playing_ > 0) return;
    if (ending_) return end(ending_->first);
    if (!has_greeted_ && model_is_ready_) cue_greeting();
  } else if (message.event == StreamEvent::media) {
    to_model(live_audio(message.content));
  } else if (message.event == StreamEvent::dtmf && message.content.size() == 1 &&
             message.content.find_first_not_of("0123456789*#") == std::string::npos) {
    to_model(live_text("The caller pressed the key " + message.content));
  }
}

void Call::to_model(std::string message) {
  if (model_is_ready_) return model_->send(std::move(message));
  if (early_input_.size() < most_early_input && message.size() < limits::http_header_bytes)
    early_input_.push_back(std::move(message));
}

void Call::cue_greeting() {
  model_->send(live_text(agent_->cue));
  model_due_ = SteadyClock::now() + time_for_model;
}

void Call::admit(const StreamMessage& start) {
  const std::string& call_sid = start.content;
  const auto is_plain = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '-' || byte == '_';
  };
  if (call_sid.empty() || call_sid.size() > 64 || !std::ranges::all_of(call_sid, is_plain))
    return refuse("the start names no call");
  const auto token = start.parameters.find("token");
  const Instant now = SystemClock().now();
  const auto admission =
      token == start.parameters.end() ? std::nullopt : exchange_.tokens.redeem(token->second, call_sid, now);
  if (!admission) return refuse("the token is missing, used or too old");
  const Tenant& tenant = admission->agent->tenant;
  if (exchange_.admitted[admission->agent] == tenant.most_calls)
    return refuse("the tenant has as many calls as it may");

  ++exchange_.admitted[agent_ = admission->agent];
  start_ = SteadyClock::now();
  session_ = {SystemRandom().id(), tenant.id, call_sid, admission->caller, tenant.is_synthetic, now};
  messages_ = ServiceMessages(start.stream_sid);
  screening_.emplace(tenant.rules);
  connect_model();
  exchange_.keeper.began(session_);
  note("session_created");
}

void Call::refuse(const char* cause) {
  log_event(LogLevel::warning, "line.refused", {{"cause", cause}});
  caller_->close(WebSocket::against_policy, cause);
  exchange_.calls.erase(this);
}

void Call::connect_model() {
  const GeminiAccount& account = exchange_.model;
  const std::string url =
      fmt::format("{}{}?key={}", as_web_socket_url(account.base_url), live_path, percent_encode(account.key));
  if (model_) model_->close();
  model_ = open_web_socket(exchange_.loop, url, weak_from_this());
  model_->send(live_setup(exchange_.settings.model, agent_->instructions, handle_));
  model_is_ready_ = must_move_ = model_has_turn_ = model_is_cut_off_ = false;
  model_due_ = SteadyClock::now() + time_for_model;
}

void Call::from_model(const LiveEvent& event) {
  if (event.is_ready && !std::exchange(model_is_ready_, true)) {
    note("agent_built");
    has_greeted_ ? model_due_.reset() : cue_greeting();
    for (std::string& message : std::exchange(early_input_, {})) model_->send(std::move(message));
  }
  if (event.has_content) note("first_model_message");
  screen(Side::caller, event.callers_words);
  // Words before their sound, so that what a rule forbids is not played.
  if (!model_is_cut_off_ && announcements_playing_ == 0) screen(Side::agent, event.models_words);
  if (!event.pcm.empty()) play(event);
  follow_turn(event);
  if (!event.handle.empty()) handle_ = event.handle;
  must_move_ = must_move_ || event.goes_away;
  // Between turns, so that no answer is cut in two.
  if (must_move_ && !handle_.empty() && !model_has_turn_) connect_model();
}

// Only its audio shows that the model has the turn: words may come before that, or after its end.
void Call::follow_turn(const LiveEvent& event) {
  const SteadyTime now = SteadyClock::now();
  if (!event.pcm.empty() || event.turn_complete) model_last_spoke_ = now;
  if (!event.callers_words.empty() && has_greeted_ && !model_has_turn_ && now > model_last_spoke_ + 2s)
    model_due_ = now + time_for_answer;
  // The caller cannot talk an announcement down.
  if (event.interrupted && announcements_playing_ == 0) caller_->send(messages_.clear());
  was_interrupted_ = was_interrupted_ || event.interrupted;
  if (!event.turn_complete) return;
  if (has_greeted_) model_due_.reset();
  model_has_turn_ = model_is_cut_off_ = false;
  screening_->end_turn(Side::agent);
  // After an interruption they are still speaking.
  if (!std::exchange(was_interrupted_, false)) screening_->end_turn(Side::caller);
}

void Call::play(const LiveEvent& event) {
  model_due_.reset();
  model_has_turn_ = true;
  model_is_cut_off_ = model_is_cut_off_ || announcements_playing_ > 0;
  const Fault fault = agent_->tenant.fault;
  if (model_is_cut_off_ || fault == Fault::no_audio) return;
  has_greeted_ = true;
  if (!downsampler_ || downsampler_->rate() != event.rate) downsampler_.emplace(event.rate);
  std::string audio = downsampler_->take(event.pcm);
  if (fault == Fault::silent_audio) std::ranges::fill(audio, silent_sample);
  caller_->send(messages_.media(audio));
  note("first_audio_out");
}

void Call::screen(Side side, const std::string& words) {
  for (const std::size_t index : screening_->hear(side, words, elapsed())) {
    const Rule& rule = agent_->tenant.rules[index];
    if (rule.id == emergency_rule) exchange_.keeper.heard_emergency(session_);
    model_is_cut_off_ = model_has_turn_;
    announce(agent_->rule_audio[index], rule.says.text);
  }
}

void Call::announce(const std::string& audio, const std::string& text) {
  if (announcements_playing_++ == 0) caller_->send(messages_.clear());
  caller_->send(messages_.media(audio));
  caller_->send(messages_.mark(announcement_mark));
  screening_->note_announcement(text, elapsed());
}

// The caller is told, since a line that only goes quiet is the worst way to fail.
void Call::give_up(EndReason reason, const std::string& cause) {
  if (ending_ || session_.end_reason) return;
  // The model's own reason may quote our address, or the caller.
  const std::string& key = exchange_.model.key;
  const std::string told = redacted_for_record(
      one_line(replaced(replaced(cause, key, "[key]"), percent_encode(key), "[key]"), 200));
  log_event(LogLevel::error, "line.gave_up", {{"trace", session_.trace}, {"cause", told}});
  std::exchange(model_, nullptr)->close();
  model_is_ready_ = false;
  announce(agent_->apology_audio, agent_->tenant.apology.text);
  ending_ = {reason, SteadyClock::now() + length_of(agent_->apology_audio.size()) + 10s};
}

void Call::watch() {
  const SteadyTime now = SteadyClock::now();
  if (agent_ == nullptr && now > start_ + time_to_start) return refuse("no start came in time");
  if (now > last_heard_ + longest_without_frames || (ending_ && now > ending_->second))
    return end(EndReason::stream_lost);
  if (model_due_ && now > *model_due_) give_up(EndReason::model_failed, "the model did not answer in time");
  if (agent_ != nullptr && elapsed() > exchange_.settings.longest_call)
    give_up(EndReason::time_limit, "the call is too long");
  if (agent_ != nullptr && agent_->tenant.fault == Fault::stream_dropped) caller_->drop();
  exchange_.loop.at(now + 500ms, weak_from_this(), &Call::watch);
}

void Call::note(const char* event) {
  if (std::ranges::count(timeline_, event, &decltype(timeline_)::value_type::first) == 0)
    timeline_.emplace_back(event, elapsed());
}

void Call::end(EndReason reason) {
  const auto still_here = shared_from_this();
  if (exchange_.calls.erase(this) == 0) return;
  session_.end_reason = ending_ ? ending_->first : reason;
  caller_->close(session_.end_reason == EndReason::model_failed ? WebSocket::our_failure : WebSocket::normal);
  if (model_) model_->close();
  if (agent_ == nullptr) return;
  --exchange_.admitted[agent_];
  Json timeline = Json::array();
  for (const auto& [event, at] : timeline_) timeline.push_back({{"event", event}, {"at_ms", at}});
  log_event(LogLevel::info, "line.call",
            {{"trace", session_.trace},
             {"tenant", session_.tenant},
             {"end_reason", session_.end_reason},
             {"duration_ms", elapsed()}});
  exchange_.keeper.ended({session_, elapsed(), std::move(timeline), *std::move(screening_)});
}

}  // namespace readback::line
