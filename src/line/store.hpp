#pragma once

#include "base/json.hpp"
#include "line/agent.hpp"
#include "store/database.hpp"

namespace readback::line {

enum class EndReason { caller_hung_up, stream_lost, model_failed, time_limit, service_stopped, crashed };
constexpr auto names_of(EndReason /*tag*/) {
  return std::array{"caller_hung_up", "stream_lost",     "model_failed",
                    "time_limit",     "service_stopped", "crashed"};
}

struct Session {
  std::string trace;
  std::string tenant;
  std::string call_sid;
  std::string caller;
  bool is_synthetic = false;
  Instant started_at;
  std::optional<EndReason> end_reason;
};

enum class Archived { pending, done, failed };
constexpr auto names_of(Archived /*tag*/) { return std::array{"pending", "done", "failed"}; }

// The kinds of notice.
inline constexpr const char* call_card = "call";
inline constexpr const char* archive_notice = "archive";

// The line's tables. Whatever takes a tenant gives nothing of another's. Changes belong inside a transaction.
class LineStore {
 public:
  explicit LineStore(Database& database) : database_(database) {}

  void open(const Session& session);
  // False when it has ended already, or has been deleted.
  bool end(const std::string& trace, EndReason reason);
  // And counts it.
  void add_record(const Session& session, Duration duration, const Json& details);
  void set_archived(std::int64_t record, Archived state);
  // With its records, their count and its cards.
  void remove(const Session& session);
  // The line then writes the archive again, without them. False when there were none.
  bool erase_words(const std::string& trace);
  // A hundred at most. Returns how many.
  std::int64_t erase_words_before(Instant time);

  std::vector<Session> sessions_of(const std::string& tenant, const std::string& call_sid) const;
  std::optional<Session> session(const std::string& trace) const;
  std::vector<Session> open_since_before(Instant time) const;

  // Newest first. An empty `call_sid` is for all.
  std::vector<std::int64_t> records(const std::string& tenant, const std::string& call_sid,
                                    std::int64_t before, int most) const;
  std::vector<std::int64_t> records_in(Archived state) const;
  std::int64_t count(const std::string& tenant) const;

  // As the API shows them.
  static Json report(const Session& session);
  // Null when there is none.
  Json report(std::int64_t record) const;

 private:
  template <typename... Arguments>
  std::vector<Session> sessions(const std::string& condition, const Arguments&... arguments) const;

  Database& database_;
};

inline std::filesystem::path archive_file(const Agent& agent, const std::string& trace) {
  return agent.archive / (trace + ".json");
}

// Adds the tenant and the call to an inbox item that is about one.
void describe_line_item(Database& database, const std::string& case_id, Json& item);

}  // namespace readback::line
