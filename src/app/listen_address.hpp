#pragma once

#include <cstdint>
#include <string>

#include "carriers/carrier_settings.hpp"

namespace readback {

inline constexpr const char* usual_listen_address = "127.0.0.1:8080";

struct ListenAddress {
  std::string host;
  std::uint16_t port = 0;
};

// Throws BadInput unless `text` is HOST:PORT, with an IP address or localhost.
ListenAddress read_listen_address(const std::string& text);

// Where a command must take Twilio's webhooks: at `asked`, if given. Nothing when `carriers` need none.
std::optional<ListenAddress> webhook_address(const std::optional<std::string>& asked,
                                             const std::vector<std::string>& carriers,
                                             const CarrierSettings& settings);

}  // namespace readback
