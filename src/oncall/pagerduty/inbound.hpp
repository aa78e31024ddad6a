#pragma once

#include <functional>
#include <string>
#include <vector>

#include "net/http.hpp"
#include "oncall/alert.hpp"

// The two PagerDuty protocols that we are the server of.
namespace readback {

inline constexpr const char* pagerduty_mapping = "pagerduty";

bool signed_by_pagerduty(const HttpRequest& request, const std::string& secret);

struct EnqueuedEvent {
  std::vector<Alert> alerts;  // None when the event is refused.
  HttpResponse reply;         // To be sent once they are stored.
};

// One request of the Events API v2.
EnqueuedEvent read_enqueued_event(const std::string& body,
                                  const std::function<bool(const std::string& routing_key)>& may_send,
                                  const NumberMask& mask);

}  // namespace readback
