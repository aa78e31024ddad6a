#include "app/listen_address.hpp"

#include "api/messages.hpp"
#include "base/error.hpp"
#include "net/http_server.hpp"

namespace readback {

ListenAddress read_listen_address(const std::string& text) {
  const std::size_t colon = text.rfind(':');
  std::string host = text.substr(0, colon);
  std::erase_if(host, [](char byte) { return byte == '[' || byte == ']'; });
  if (host == "localhost") host = "127.0.0.1";
  if (colon == std::string::npos || !is_ip_address(host))
    throw BadInput("--listen: must be HOST:PORT with an IP address, such as 127.0.0.1:8080");
  return {host,
          static_cast<std::uint16_t>(whole_number("--listen: the port", text.substr(colon + 1), 0, 65'535))};
}

}  // namespace readback
