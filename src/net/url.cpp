#include "net/url.hpp"

#include <arpa/inet.h>
#include <curl/curl.h>
#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "base/error.hpp"
#include "base/text.hpp"
#include "net/form.hpp"

namespace readback {
namespace {

// Takes over `text`, which libcurl allocated.
std::string from_curl(char* text) {
  const std::unique_ptr<char, void (*)(void*)> owned(text, curl_free);
  return text != nullptr ? text : "";
}

// Empty when `url` has no such part, or does not parse.
std::string url_part(const std::string& url, CURLUPart part) {
  const std::unique_ptr<CURLU, void (*)(CURLU*)> parsed(curl_url(), curl_url_cleanup);
  char* text = nullptr;
  if (curl_url_set(parsed.get(), CURLUPART_URL, url.c_str(), 0) == CURLUE_OK) {
    curl_url_get(parsed.get(), part, &text, CURLU_DEFAULT_PORT);
  }
  return from_curl(text);
}

constexpr const char* unsafe_url = "must be an https:// address; plain HTTP is for loopback only";

bool is_safe_url(const std::string& url) {
  const std::string scheme = url_part(url, CURLUPART_SCHEME);
  return scheme == "https" || (scheme == "http" && is_loopback_url(url));
}

}  // namespace

bool is_loopback_url(const std::string& url) {
  const std::string host = lowercase(url_part(url, CURLUPART_HOST));
  in_addr address{};
  if (inet_pton(AF_INET, host.c_str(), &address) == 1) return ntohl(address.s_addr) >> 24U == IN_LOOPBACKNET;
  return host == "localhost" || host == "[::1]";
}

std::string checked_base_url(std::string_view url, std::string_view source) {
  std::string base(trimmed(url));
  while (base.ends_with('/')) base.pop_back();
  if (!is_safe_url(base)) throw BadInput(fmt::format("{}: {}", source, unsafe_url));
  return base;
}

std::string read_url(const Setting& setting) {
  if (!is_safe_url(setting.text())) setting.refuse(unsafe_url);
  return setting.text();
}

std::string percent_encode(std::string_view text) {
  return text.empty() ? "" : from_curl(curl_easy_escape(nullptr, text.data(), static_cast<int>(text.size())));
}

std::string percent_decode(std::string_view text) {
  return from_curl(curl_easy_unescape(nullptr, std::string(text).c_str(), 0, nullptr));
}

std::string query_value(std::string_view target, std::string_view name) {
  return form_value(read_form(target.substr(std::min(path_of(target).size() + 1, target.size()))), name);
}

std::string origin_of(const std::string& url) {
  return fmt::format("{}://{}:{}", url_part(url, CURLUPART_SCHEME), url_part(url, CURLUPART_HOST),
                     url_part(url, CURLUPART_PORT));
}

std::string resolved_url(const std::string& base, const std::string& reference) {
  const std::unique_ptr<CURLU, void (*)(CURLU*)> parsed(curl_url(), curl_url_cleanup);
  char* text = nullptr;
  if (curl_url_set(parsed.get(), CURLUPART_URL, base.c_str(), 0) == CURLUE_OK &&
      curl_url_set(parsed.get(), CURLUPART_URL, reference.c_str(), 0) == CURLUE_OK)
    curl_url_get(parsed.get(), CURLUPART_URL, &text, 0);
  return from_curl(text);
}

std::string as_http_url(const std::string& url) {
  const std::size_t colon = std::min(url.find(':'), url.size());
  const std::string scheme = lowercase(url.substr(0, colon));
  return scheme == "ws" || scheme == "wss" ? "http" + scheme.substr(2) + url.substr(colon) : url;
}

std::string as_web_socket_url(const std::string& url) {
  return "ws" + url.substr(std::string_view("http").size());
}

bool is_safe_web_socket_url(const std::string& url) {
  return as_http_url(url) != url && is_safe_url(as_http_url(url));
}

Address address_in(const std::string& url) {
  const std::string host = url_part(url, CURLUPART_HOST);
  const std::string port = url_part(url, CURLUPART_PORT);
  const std::string query = url_part(url, CURLUPART_QUERY);
  return {host.starts_with('[') ? host.substr(1, host.size() - 2) : host, port,
          port == "443" || port == "80" ? host : host + ":" + port,
          url_part(url, CURLUPART_PATH) + (query.empty() ? "" : "?" + query)};
}

}  // namespace readback
