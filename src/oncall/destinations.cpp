#include "oncall/destinations.hpp"

#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "net/url.hpp"

namespace readback {

WriteBackSettings read_write_back_settings(const Setting& webhook, const Setting& pagerduty) {
  WriteBackSettings settings;
  if (webhook.given()) settings.webhook_url = read_url(webhook["url"]);
  if (webhook["checkpoint_minutes"].given())
    settings.checkpoint_interval = 1min * webhook["checkpoint_minutes"].integer(1, 10'080);
  if (pagerduty.given()) settings.pagerduty_from = one_line(pagerduty["from"].text(), 254);
  return settings;
}

Destinations find_destinations(const WriteBackSettings& settings, Mode mode) {
  const auto required = [](const char* variable, const char* table) {
    if (auto secret = secret_from_environment(variable)) return *secret;
    throw BadInput(std::string(variable) + ": is not set, and " + table + " needs it");
  };
  Destinations found;
  if (const auto url = environment("SLACK_WEBHOOK_URL"); url && may_reach(*url, mode))
    found.slack_url = checked_base_url(*url, "SLACK_WEBHOOK_URL");
  if (!settings.webhook_url.empty() && may_reach(settings.webhook_url, mode)) {
    found.webhook = {settings.webhook_url, required("READBACK_WEBHOOK_SECRET", "[webhook]")};
  }
  const std::string pagerduty = environment("PAGERDUTY_BASE_URL").value_or("https://api.pagerduty.com");
  if (!settings.pagerduty_from.empty() && may_reach(pagerduty, mode)) {
    found.pagerduty = {checked_base_url(pagerduty, "PAGERDUTY_BASE_URL"),
                       required("PAGERDUTY_TOKEN", "[pagerduty]"), settings.pagerduty_from};
  }
  return found;
}

}  // namespace readback
