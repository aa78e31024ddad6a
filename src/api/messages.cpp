#include "api/messages.hpp"

#include <fmt/core.h>

#include <charconv>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "net/url.hpp"

namespace readback {

HttpResponse json_reply(const Json& body, int status) {
  return {status, {{"content-type", "application/json"}}, to_line(body)};
}

HttpResponse error_reply(int status, std::string_view message) {
  static const std::map<int, const char*> codes{
      {400, "bad_input"}, {401, "unauthorized"},       {403, "forbidden"},
      {404, "not_found"}, {405, "method_not_allowed"}, {409, "conflict"},
      {413, "too_large"}, {429, "throttled"},          {503, "unavailable"}};
  return json_reply({{"error", {{"code", codes.at(status)}, {"message", message}}}}, status);
}

Body::Body(const ApiCall& call)
    : fields_(call.http.body.empty() && call.who ? Json::object() : parse_json(call.http.body, "the body")) {
  // A form on another site cannot send this type.
  if (!call.who && !header(call.http.headers, "content-type").starts_with("application/json"))
    refuse("Content-Type", "must be application/json");
  if (!fields_.is_object()) refuse("the body", "must be a JSON object");
}

std::string Body::text(const char* field, std::size_t most_bytes) const {
  std::string value = text_member(fields_, field);
  if (trimmed(value).empty()) refuse(field, "is missing, empty or not text");
  if (value.size() > most_bytes) refuse(field, fmt::format("is longer than {} bytes", most_bytes));
  return value;
}

Instant Body::time(const char* field) const {
  if (const auto parsed = parse_zoned_time(text(field))) return *parsed;
  refuse(field, "must be a time with its zone, such as 2027-01-04T09:00:00Z");
}

Body::Body(const char* field, Json object) : fields_(std::move(object)) {
  if (!fields_.is_object()) refuse(field, "must be a JSON object");
}

std::string Body::text_or_empty(const char* field, std::size_t most_bytes) const {
  const bool is_blank =
      !holds(field) || (member(fields_, field).is_string() && trimmed(text_member(fields_, field)).empty());
  return is_blank ? "" : text(field, most_bytes);
}

int Body::number(const char* field, int least, int most) const {
  const Json& value = member(fields_, field);
  return static_cast<int>(whole_number(field, value.is_number_integer() ? value.dump() : "", least, most));
}

bool Body::flag_or(const char* field, bool fallback) const {
  read(field, fallback);
  return fallback;
}

std::optional<PhoneNumber> Body::phone(const char* field, const std::string& country) const {
  const std::string digits = text_or_empty(field, 100);
  return digits.empty() ? std::nullopt
                        : std::optional(checking(field, [&] { return PhoneNumber::read(digits, country); }));
}

Body Body::part(const char* field) const { return {field, member(fields_, field)}; }

std::vector<Body> Body::parts(const char* field, std::size_t most) const {
  const Json& list = member(fields_, field);
  if (!list.is_array() || list.size() > most)
    refuse(field, fmt::format("must be a list of at most {}", most));
  std::vector<Body> all;
  for (const Json& item : list) all.push_back({field, item});
  return all;
}

void Body::refuse(std::string_view field, std::string_view cause) {
  throw BadInput(fmt::format("{}: {}", field, cause));
}

std::int64_t whole_number(std::string_view name, std::string_view text, std::int64_t least,
                          std::int64_t most) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || end != text.end() || number < least || number > most) {
    Body::refuse(name, fmt::format("must be a whole number from {} to {}", least, most));
  }
  return number;
}

std::int64_t query_number(const ApiCall& call, const char* name, std::int64_t fallback, std::int64_t least,
                          std::int64_t most) {
  const std::string text = query_value(call.http.url, name);
  return text.empty() ? fallback : whole_number(name, text, least, most);
}

ListPage::ListPage(const ApiCall& call, Mode mode)
    : mode_(mode), limit_(static_cast<int>(query_number(call, "limit", 50, 1, 1000))) {
  if (const std::int64_t given = query_number(call, "cursor", 0, 1, INT64_MAX); given > 0) cursor_ = given;
}

void ListPage::add(std::int64_t position, const std::function<Json()>& item) {
  more_ = std::ssize(items_) == limit_;
  if (more_) return;
  items_.push_back(item());
  last_position_ = position;
}

HttpResponse ListPage::reply(std::int64_t total) const {
  return json_reply({{"items", items_},
                     {"total", total},
                     {"next", more_ ? Json(std::to_string(last_position_)) : Json()},
                     {"mode", mode_}});
}

}  // namespace readback
