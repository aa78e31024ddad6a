#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/crypto.hpp"
#include "carriers/twilio/settings.hpp"
#include "sandbox/fake_calle.hpp"
#include "sandbox/twilio/leg.hpp"

namespace readback {

// Twilio's Calls API, with scripted people on the other end. It signs its webhooks and walks the TwiML that
// it gets back. Like the real one it outlives our crashes, in a database that holds no phone number. Any
// thread may use it.
class FakeTwilio {
 public:
  static constexpr const char* account_sid = "AC00000000000000000000000000005a4d";
  static constexpr const char* token = "sandbox-token";

  // `settings` stand for the account's: its numbers, and the addresses that they are given.
  FakeTwilio(const std::string& database_path, const Cast& cast, FakeCalle& calle, const Clock& clock,
             TwilioSettings settings);

  // The REST API. Nothing when the reply is lost.
  std::optional<HttpResponse> handle(const HttpRequest& request);

  // Sends the webhooks that are due, and returns when the next is. Whatever their public address, they go to
  // `door`, as through a proxy.
  Instant step(Transport& transport, const std::string& door);

  void set_second(Duration second) { second_ = second; }
  // For ids that a seed replays. It must outlive us.
  void set_random(Random& random) { random_ = &random; }

  void ring_in(const std::string& person, ScriptedCall script);
  void text_in(const std::string& person, const std::string& words);

  // A person's calls, oldest first, and the texts that they were sent.
  std::vector<Leg> legs_of(const std::string& person);
  std::vector<std::string> texts_to(const std::string& person);
  // Each request or document that broke the contract.
  std::vector<std::string> violations();

 private:
  // In fake_api.cpp.
  std::optional<HttpResponse> create(const Form& form);
  HttpResponse list(const std::string& target);
  HttpResponse use_call(const HttpRequest& request, Leg leg, const std::string& below);
  HttpResponse use_recording(const HttpRequest& request, const std::string& sid);
  HttpResponse send_text(const Form& form);
  Json call_json(const Leg& leg) const;
  HttpResponse invalid(const std::string& why);

  Leg new_leg(LegKind kind, const std::string& person, ScriptedCall script, Instant time) const;
  void arrive(LegKind kind, const std::string& person, ScriptedCall script, Instant time,
              const std::string& calle_call = "");
  HttpRequest signed_request(const Leg& leg, const std::string& door) const;
  void take_reply(const std::string& sid, int version, const HttpResult& result);
  std::optional<FakeCall> connect(Leg& leg, const std::string& number);
  std::optional<Leg> find(const std::string& sid);
  std::vector<Leg> legs_with(const std::string& person);
  void save(Leg& leg);

  std::mutex mutex_;
  Database database_;
  CallCounts counts_;
  const Cast& cast_;
  FakeCalle& calle_;
  const Clock& clock_;
  const TwilioSettings settings_;
  std::atomic<Duration> second_ = Duration(1s);
  SystemRandom system_random_;
  Random* random_ = &system_random_;
  std::set<std::string> in_flight_;
  std::vector<std::string> violations_;
};

}  // namespace readback
