#pragma once

#include <map>
#include <memory>
#include <string>

#include "carriers/carrier_settings.hpp"
#include "carriers/twilio/rest.hpp"
#include "store/database.hpp"

namespace readback {

// The carriers that a run has accounts for.
class CarrierSet {
 public:
  // `configured` must outlive it, and keep its [twilio] table if it has one.
  CarrierSet(const CarrierSettings& configured, const CarrierAccounts& accounts, Transport& transport,
             Database& database, const Clock& clock);

  // One that this run lacks refuses every call, and knows nothing of earlier ones.
  Carrier& at(const std::string& name) const;
  const std::map<std::string, std::unique_ptr<Carrier>>& all() const { return carriers_; }

  // Null without [twilio].
  TwilioRest* twilio() const { return twilio_.get(); }

  const CarrierSettings& settings;

 private:
  std::unique_ptr<TwilioRest> twilio_;
  std::map<std::string, std::unique_ptr<Carrier>> carriers_;
};

}  // namespace readback
