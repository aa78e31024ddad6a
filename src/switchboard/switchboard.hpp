#pragma once

#include "api/route.hpp"
#include "engine/engine.hpp"
#include "switchboard/recording_chores.hpp"
#include "switchboard/webhook.hpp"

namespace readback {

// Everything that Twilio sends us: each turn of a conversation, calls to our numbers, texts and recordings.
class Switchboard {
 public:
  // The engine's carriers must include Twilio.
  Switchboard(Engine& engine, const House& house, Recordings& recordings);
  Switchboard(const Switchboard&) = delete;
  Switchboard& operator=(const Switchboard&) = delete;

  // The signature is checked on the network's thread, against the address and token of this moment.
  Route::Handler webhook_handler();

  bool awaits_recording() const { return recording_chores_.awaits_any(); }

 private:
  HttpResponse answer(const Webhook& webhook);
  HttpResponse answer_new_call(const Webhook& webhook);

  Board board_;
  RecordingChores recording_chores_;
};

// With no `switchboard`, the route only says why nothing is taken.
void add_webhook_route(Routes& routes, Switchboard* switchboard);

// For the console to play.
void add_recording_route(Routes& routes, const std::filesystem::path& data_directory);

}  // namespace readback
