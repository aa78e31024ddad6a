#pragma once

#include <string>
#include <string_view>

namespace readback {

bool is_loopback_url(const std::string& url);

// `url` without a final slash. Throws BadInput, naming `source`, unless it is HTTPS, or HTTP on loopback.
std::string checked_base_url(std::string_view url, std::string_view source);

std::string percent_encode(std::string_view text);

// The decoded value of `name` in the query of `target`, or empty.
std::string query_value(std::string_view target, std::string_view name);

}  // namespace readback
