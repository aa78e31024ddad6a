#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "api/route.hpp"
#include "base/mode.hpp"

// The shapes that all of the API's requests and replies share.
namespace readback {

class ApiError : public std::runtime_error {
 public:
  ApiError(int http_status, const std::string& message) : std::runtime_error(message), status(http_status) {}
  int status;
};

HttpResponse json_reply(const Json& body, int status = 200);
HttpResponse error_reply(int status, std::string_view message);
inline HttpResponse no_content() { return {.status = 204}; }

// A request's JSON object. Its readers throw BadInput, naming the field.
class Body {
 public:
  explicit Body(const ApiCall& call);

  // As given, and never blank.
  std::string text(const char* field, std::size_t most_bytes = 200) const;
  Instant time(const char* field) const;

  template <NamedEnum Enum>
  Enum choice(const char* field) const {
    if (const auto found = from_name<Enum>(text(field))) return *found;
    refuse(field, "is not one of its values");
  }

  [[noreturn]] static void refuse(std::string_view field, std::string_view cause);

 private:
  Json fields_;
};

// Throws BadInput, naming it, unless `text` is a whole number in the range.
std::int64_t whole_number(std::string_view name, std::string_view text, std::int64_t least,
                          std::int64_t most);
std::int64_t query_number(const ApiCall& call, const char* name, std::int64_t fallback, std::int64_t least,
                          std::int64_t most);

// One page of a list.
class ListPage {
 public:
  ListPage(const ApiCall& call, Mode mode);

  // For a list that is newest first: fetch this many items from before `cursor`, and `add` each.
  int fetch() const { return limit_ + 1; }
  std::int64_t cursor() const { return cursor_.value_or(INT64_MAX); }
  void add(std::int64_t position, const std::function<Json()>& item);
  HttpResponse reply(std::int64_t total) const;

  // For a short list that is at hand whole.
  template <typename List, typename Describe>
  HttpResponse reply_from(const List& all, Describe describe) {
    std::int64_t position = 0;
    for (const auto& item : all) {
      if (++position > cursor_.value_or(0) && !more_) add(position, [&] { return describe(item); });
    }
    return reply(position);
  }

 private:
  Mode mode_;
  int limit_;
  std::optional<std::int64_t> cursor_;
  Json items_ = Json::array();
  std::int64_t last_position_ = 0;
  bool more_ = false;
};

}  // namespace readback
