#include "app/listen_address.hpp"

#include "api/messages.hpp"
#include "base/error.hpp"
#include "net/http_server.hpp"
#include "net/url.hpp"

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

std::optional<ListenAddress> webhook_address(const std::optional<std::string>& asked,
                                             const std::vector<std::string>& carriers,
                                             const CarrierSettings& settings) {
  if (std::ranges::count(carriers, CalleClient::name) == std::ssize(carriers)) return std::nullopt;
  if (asked) return read_listen_address(*asked);
  const std::string origin = origin_of(settings.twilio->public_url);
  constexpr std::string_view direct = "http://";
  return read_listen_address(origin.starts_with(direct) ? origin.substr(direct.size())
                                                        : usual_listen_address);
}

}  // namespace readback
