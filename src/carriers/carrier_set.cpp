#include "carriers/carrier_set.hpp"

#include "carriers/bridge.hpp"
#include "carriers/twilio/client.hpp"

namespace readback {
namespace {

class AbsentCarrier final : public Carrier {
 public:
  CarrierLimits limits() const override { return {.account = "absent"}; }
  std::string prepare(const std::string& /*case_id*/, const std::string& /*key*/, const Script& /*script*/,
                      const Terms& /*terms*/) const override {
    return "";
  }
  void create(const CallTicket& /*ticket*/, Done done) override { done({report::Refused{reason, true}}); }
  void poll(const CallTicket& /*ticket*/, Done done) override { done({report::Lost{reason, true}}); }
  void cancel(const CallTicket& ticket, Done done) override { poll(ticket, std::move(done)); }
  void other_records(const CallTicket& /*ticket*/,
                     std::function<void(std::vector<OtherRecord>)> done) override {
    done({});
  }

 private:
  static constexpr const char* reason = "Its carrier is no longer set up.";
};

}  // namespace

CarrierSet::CarrierSet(const CarrierSettings& configured, const CarrierAccounts& accounts,
                       Transport& transport, Database& database, const Clock& clock)
    : settings(configured) {
  if (settings.twilio && accounts.twilio) {
    twilio_ = std::make_unique<TwilioRest>(transport, *accounts.twilio, *settings.twilio);
    carriers_[TwilioClient::name] =
        std::make_unique<TwilioClient>(*twilio_, *settings.twilio, database, clock);
  }
  if (!accounts.calle) return;
  auto calle = std::make_unique<CalleClient>(transport, *accounts.calle, settings.calle);
  if (twilio_ && settings.twilio->bridge)
    carriers_[Bridge::name] = std::make_unique<Bridge>(*calle, *settings.twilio, database);
  carriers_[CalleClient::name] = std::move(calle);
}

Carrier& CarrierSet::at(const std::string& name) const {
  static AbsentCarrier absent;
  const auto found = carriers_.find(name);
  return found == carriers_.end() ? absent : *found->second;
}

}  // namespace readback
