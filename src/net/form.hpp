#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace readback {

// The fields of a form's body or of a query, decoded and in order. A name may repeat.
using Form = std::vector<std::pair<std::string, std::string>>;

inline constexpr const char* form_content_type = "application/x-www-form-urlencoded";

Form read_form(std::string_view text);
std::string write_form(const Form& form);

// The first value of `name`, or empty.
std::string form_value(const Form& form, std::string_view name);

}  // namespace readback
