#include "net/form.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "net/url.hpp"

namespace readback {

Form read_form(std::string_view text) {
  const auto decoded = [](std::string_view part) {
    std::string spaced(part);
    std::ranges::replace(spaced, '+', ' ');
    return percent_decode(spaced);
  };
  Form form;
  while (!text.empty()) {
    std::string_view field = take_until(text, '&');
    const std::string_view name = take_until(field, '=');
    form.emplace_back(decoded(name), decoded(field));
  }
  return form;
}

std::string write_form(const Form& form) {
  std::string text;
  for (const auto& [name, value] : form)
    text.append(text.empty() ? "" : "&")
        .append(percent_encode(name))
        .append("=")
        .append(percent_encode(value));
  return text;
}

std::string form_value(const Form& form, std::string_view name) {
  const auto found = std::ranges::find(form, name, &Form::value_type::first);
  return found == form.end() ? "" : found->second;
}

}  // namespace readback
