#pragma once

#include <string>

#include "carriers/carrier.hpp"
#include "carriers/twilio/call_log.hpp"
#include "carriers/twilio/rest.hpp"

namespace readback {

// Twilio's Calls API. The conversation itself arrives by webhook, and is read from the `TwilioLog`.
class TwilioClient final : public Carrier {
 public:
  static constexpr const char* name = "twilio";

  TwilioClient(TwilioRest& rest, const TwilioSettings& settings, Database& database, const Clock& clock)
      : rest_(rest), settings_(settings), log_(database), clock_(clock) {}

  CarrierLimits limits() const override { return settings_.limits; }
  std::string prepare(const std::string& case_id, const std::string& key, const Script& script,
                      const Terms& terms) const override;
  void create(const CallTicket& ticket, Done done) override;
  void poll(const CallTicket& ticket, Done done) override;
  void cancel(const CallTicket& ticket, Done done) override;
  void complete(const std::string& key, report::Ended& call) override;
  void other_records(const CallTicket& ticket, std::function<void(std::vector<OtherRecord>)> done) override;

 private:
  void search(const CallTicket& ticket, Done done);
  Report report_on(const Json& call, const std::string& key) const;

  TwilioRest& rest_;
  const TwilioSettings& settings_;
  TwilioLog log_;
  const Clock& clock_;
};

// The script in a request that `TwilioClient::prepare` made.
Script script_of_twilio_request(const std::string& request);

// What a conversation of ours adds to its call's ending.
void add_dialogue(const Dialogue& dialogue, report::Ended& call);

}  // namespace readback
