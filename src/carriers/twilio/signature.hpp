#pragma once

#include <string>
#include <string_view>

#include "net/form.hpp"
#include "net/http.hpp"

namespace readback {

inline constexpr const char* twilio_signature_header = "x-twilio-signature";

std::string twilio_signature(std::string_view token, std::string_view url, Form fields);

// Whether the holder of `token` sent `request` to `url`, which is the whole public address with its query.
// No time is signed, so the caller must make a replay harmless.
bool signed_by_twilio(const HttpRequest& request, const std::string& url, std::string_view token);

}  // namespace readback
