#pragma once

#include <string>
#include <string_view>

#include "base/mode.hpp"
#include "base/settings.hpp"

namespace readback {

bool is_loopback_url(const std::string& url);

// The sandbox sends nothing off the machine.
inline bool may_reach(const std::string& url, Mode mode) {
  return mode == Mode::live || is_loopback_url(url);
}

// `url` without a final slash. Throws BadInput, naming `source`, unless it is HTTPS, or HTTP on loopback.
std::string checked_base_url(std::string_view url, std::string_view source);
// A setting that must be such an address, as it is written.
std::string read_url(const Setting& setting);

std::string percent_encode(std::string_view text);
std::string percent_decode(std::string_view text);

inline std::string_view path_of(std::string_view target) { return target.substr(0, target.find('?')); }

// The decoded value of `name` in the query of `target`, or empty.
std::string query_value(std::string_view target, std::string_view name);

// "https://example.com:443": the port is always there.
std::string origin_of(const std::string& url);

// `reference`, which may be relative, as seen from `base`. Empty when it does not parse.
std::string resolved_url(const std::string& base, const std::string& reference);

// A WebSocket's address with http:// for ws:// and https:// for wss://, and the other way.
std::string as_http_url(const std::string& url);
std::string as_web_socket_url(const std::string& url);

// Whether it is wss://, or ws:// on loopback.
bool is_safe_web_socket_url(const std::string& url);

struct Address {
  std::string host;
  std::string port;
  std::string host_header;
  std::string target;  // The path and the query.
};

Address address_in(const std::string& url);

}  // namespace readback
