#pragma once

#include <cstdint>
#include <string>

namespace readback {

inline constexpr const char* usual_listen_address = "127.0.0.1:8080";

struct ListenAddress {
  std::string host;
  std::uint16_t port = 0;
};

// Throws BadInput unless `text` is HOST:PORT, with an IP address or localhost.
ListenAddress read_listen_address(const std::string& text);

}  // namespace readback
