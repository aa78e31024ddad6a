#pragma once

#include "carriers/calle/client.hpp"
#include "carriers/twilio/call_log.hpp"
#include "carriers/twilio/settings.hpp"

namespace readback {

// CALL-E's agent, for a country that CALL-E does not dial: it rings our Twilio number, and Twilio connects it
// to the person's phone and transcribes what is said.
class Bridge final : public Carrier {
 public:
  static constexpr const char* name = "bridge";

  Bridge(CalleClient& calle, const TwilioSettings& twilio, Database& database)
      : calle_(calle), twilio_(twilio), log_(database) {}

  CarrierLimits limits() const override;
  std::string prepare(const std::string& case_id, const std::string& key, const Script& script,
                      const Terms& terms) const override {
    return calle_.prepare(case_id, key, script, terms);
  }
  void create(const CallTicket& ticket, Done done) override;
  void poll(const CallTicket& ticket, Done done) override { calle_.poll(ticket, std::move(done)); }
  void cancel(const CallTicket& ticket, Done done) override { calle_.cancel(ticket, std::move(done)); }
  void complete(const std::string& key, report::Ended& call) override;
  void other_records(const CallTicket& ticket, std::function<void(std::vector<OtherRecord>)> done) override;

 private:
  OtherRecord live_transcript(const std::string& key) const;

  CalleClient& calle_;
  const TwilioSettings& twilio_;
  TwilioLog log_;
};

}  // namespace readback
