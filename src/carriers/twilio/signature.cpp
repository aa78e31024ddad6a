#include "carriers/twilio/signature.hpp"

#include <algorithm>
#include <array>

#include "base/crypto.hpp"
#include "net/url.hpp"

namespace readback {

std::string twilio_signature(std::string_view token, std::string_view url, Form fields) {
  std::ranges::sort(fields);
  fields.erase(std::unique(fields.begin(), fields.end()), fields.end());
  std::string text(url);
  for (const auto& [name, value] : fields) text.append(name).append(value);
  return to_base64(hmac_sha1(token, text));
}

bool signed_by_twilio(const HttpRequest& request, const std::string& url, std::string_view token) {
  const std::string body_hash = query_value(url, "bodySHA256");
  if (!body_hash.empty() && !same_secret(body_hash, sha256_hex(request.body))) return false;
  const Form fields = body_hash.empty() ? read_form(request.body) : Form();

  // Twilio signs some addresses with their port, and some without.
  const std::string origin = origin_of(url);
  const std::string rest = url.substr(std::min(url.find_first_of("/?", url.find("//") + 2), url.size()));
  const std::array spellings{url, origin + rest, origin.substr(0, origin.rfind(':')) + rest};
  const std::string given = header(request.headers, twilio_signature_header);
  return std::ranges::any_of(spellings, [&](const std::string& spelling) {
    return same_secret(given, twilio_signature(token, spelling, fields));
  });
}

}  // namespace readback
