#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "net/http.hpp"
#include "sandbox/cast.hpp"
#include "sandbox/fake_call.hpp"
#include "store/database.hpp"

namespace readback {

// CALL-E's /v2/calls and /mcp, with scripted people on the other end. It holds every request and reply to the
// wire schema. Like the real one it outlives our crashes: its calls are in a database of their own, which
// holds no phone number. Any thread may use it.
class FakeCalle {
 public:
  static constexpr const char* key = "sandbox-key";

  struct Options {
    int lines = 1;
    Duration second = 1s;  // Shorter, to run on a real clock without the wait.
  };

  FakeCalle(const std::string& database_path, const Cast& cast, const Clock& clock, Options options);

  // Nothing when the reply is lost.
  std::optional<HttpResponse> handle(const HttpRequest& request);
  // With one commit for all. The replies are not held to the schema, which costs more than making them.
  std::vector<std::optional<HttpResponse>> handle_all(std::span<const HttpRequest> requests);

  // Both hold for new calls.
  void set_second(Duration second);
  void set_lines(int lines) { lines_ = lines; }

  // A call to the bridge's number waits until the fake Twilio takes it, and connects it to somebody or to
  // nobody.
  void set_bridge(const PhoneNumber& number);
  std::vector<std::string> take_calls_to_bridge();
  std::optional<FakeCall> connect(const std::string& id, const Cast::Member& person);

  int times_rung(const PhoneNumber& number);

  // Each request or reply that broke the contract.
  std::vector<std::string> violations();

 private:
  struct Reply {
    int status = 200;
    const char* definition = "Call";
    Json body;
    bool lost = false;
    bool odd_timestamps = false;
  };

  std::optional<HttpResponse> answer(const HttpRequest& request, bool checks_reply);
  Reply route(const HttpRequest& request);
  Reply create(const HttpRequest& request);
  Reply replay(const FakeCall& call, bool same_request);
  Reply start(const std::string& id, const std::string& digest, Json body);
  Reply cancel(const FakeCall& call);
  Reply list_events(const FakeCall& call, const std::string& target);
  Reply show(const FakeCall& call, int status);
  Reply invalid(const std::string& why);
  static Reply error(int status, const char* code, Json details = Json::object());

  // Null when there is none. It holds until the next `find`.
  const FakeCall* find(const std::string& id);
  Cast::Member stand_in(std::string_view state) const;

  std::mutex mutex_;
  Database database_;
  CallCounts counts_;
  const Cast& cast_;
  std::optional<PhoneNumber> bridge_;
  const Clock& clock_;
  std::atomic<int> lines_;
  std::atomic<Duration> second_;
  Judge judge_;
  // Playing a call through is most of the work, and it is asked about several times. The key is all of its
  // row that can change.
  std::map<std::tuple<std::string, std::string, Instant, std::optional<Instant>>, FakeCall> played_;
  std::vector<std::string> violations_;
};

}  // namespace readback
