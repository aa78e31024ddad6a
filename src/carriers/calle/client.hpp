#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/settings.hpp"
#include "carriers/calle/other_records.hpp"
#include "carriers/calle/replies.hpp"
#include "carriers/carrier.hpp"
#include "net/http.hpp"

namespace readback {

struct CalleSettings {
  CarrierLimits limits;
  Duration request_timeout{};
  std::optional<std::string> webhook_url;
};

// From the [calle] table, which may be absent.
CalleSettings read_calle_settings(const Setting& table);

struct CalleAccount {
  std::string base_url;
  std::string key;
  std::optional<McpAccount> mcp;
};

// From CALLE_API_KEY, CALLE_BASE_URL, CALLE_MCP_TOKEN and CALLE_MCP_URL. Throws BadInput when the key is
// missing or the address unsafe.
CalleAccount calle_account_from_environment();

// CALL-E's /v2/calls.
class CalleClient final : public Carrier {
 public:
  static constexpr const char* name = "calle";

  CalleClient(Transport& transport, CalleAccount account, const CalleSettings& settings)
      : transport_(transport), account_(std::move(account)), settings_(settings) {}

  CarrierLimits limits() const override { return settings_.limits; }
  std::string prepare(const std::string& case_id, const std::string& key, const Script& script,
                      const Terms& terms) const override;
  void create(const CallTicket& ticket, Done done) override;
  void poll(const CallTicket& ticket, Done done) override;
  void cancel(const CallTicket& ticket, Done done) override;
  void other_records(const CallTicket& ticket, std::function<void(std::vector<OtherRecord>)> done) override;

  // All of a call's events so far, in order and without repeats. Nothing when they cannot be read, and then
  // whether it is worth asking again.
  using EventsDone = std::function<void(std::optional<std::vector<CalleEvent>>, bool ask_again)>;
  void events(const std::string& call_id, EventsDone done);

  // The reply as it comes, for a call that need not be ours.
  void look_up(const std::string& call_id, std::function<void(HttpResult)> done);

  // Asks for something harmless, which dials nobody.
  void check_key(std::function<void(HttpResult)> done);

 private:
  HttpRequest request(const char* method, const std::string& path) const;
  void ask(CalleRequest kind, HttpRequest request, const CallTicket& ticket, Done done);
  void read_events(const std::string& call_id, const std::string& cursor, std::vector<CalleEvent> so_far,
                   EventsDone done);

  Transport& transport_;
  CalleAccount account_;
  const CalleSettings& settings_;
};

}  // namespace readback
