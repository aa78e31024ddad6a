#include "net/http.hpp"

#include <charconv>

namespace readback {

bool HttpResult::worth_trying_again() const {
  return !response || response->status == 408 || response->status == 429 || response->status >= 500;
}

std::string HttpResult::trouble() const {
  return response ? "HTTP " + std::to_string(response->status) : failure;
}

std::optional<Duration> HttpResult::wait_asked_in(std::string_view header_name) const {
  const std::string text = response ? header(response->headers, header_name) : "";
  std::uint32_t seconds = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), seconds).ec != std::errc()) return std::nullopt;
  return std::chrono::seconds(seconds);
}

}  // namespace readback
