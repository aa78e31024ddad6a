#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/mode.hpp"
#include "base/settings.hpp"
#include "oncall/pagerduty/notes.hpp"

namespace readback {

// What the configuration says about write-back. The secrets are in the environment.
struct WriteBackSettings {
  std::string webhook_url;
  std::optional<Duration> checkpoint_interval;
  std::string pagerduty_from;
};

// From the [webhook] and [pagerduty] tables, which may be absent.
WriteBackSettings read_write_back_settings(const Setting& webhook, const Setting& pagerduty);

// Where results are sent.
struct Destinations {
  struct Webhook {
    std::string url;
    std::string secret;
  };

  std::optional<std::string> slack_url;
  std::optional<Webhook> webhook;
  std::optional<PagerDutyAccount> pagerduty;
};

// Throws BadInput when one is half set up. The sandbox keeps only those on loopback.
Destinations find_destinations(const WriteBackSettings& settings, Mode mode);

}  // namespace readback
