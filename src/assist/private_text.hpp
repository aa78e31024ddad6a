#pragma once

#include <string>
#include <string_view>

// What must not reach a model. These rules would rather hide too much.
namespace readback {

// Whether a field of this name, such as "X-Api-Key" or "phoneNumber", holds something private.
bool names_a_secret(std::string_view name);

// One short line, with marks in place of URLs, email addresses, opaque strings and long numbers.
std::string without_private_words(std::string_view text);

// The same, and it ends at the first word that announces a credential, such as "password" or "Bearer".
std::string without_private_prose(std::string_view text);

}  // namespace readback
