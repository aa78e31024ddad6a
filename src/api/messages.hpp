#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "api/route.hpp"
#include "base/error.hpp"
#include "base/mode.hpp"
#include "base/phone_number.hpp"

// The shapes that all of the API's requests and replies share.
namespace readback {

class ApiError : public std::runtime_error {
 public:
  ApiError(int http_status, const std::string& message) : std::runtime_error(message), status(http_status) {}
  int status;
};

inline ApiError unknown_id() { return {404, "There is nothing with this id."}; }

HttpResponse json_reply(const Json& body, int status = 200);
HttpResponse error_reply(int status, std::string_view message);
inline HttpResponse healthy_reply(Mode mode) { return json_reply({{"status", "ok"}, {"mode", mode}}); }
inline HttpResponse no_content() { return {.status = 204}; }

// A request's JSON object. Its readers throw BadInput, naming the field.
class Body {
 public:
  explicit Body(const ApiCall& call);

  // As given, and never blank.
  std::string text(const char* field, std::size_t most_bytes = 200) const;
  Instant time(const char* field) const;
  // Whether it is given at all, and whether it is given and not null.
  bool has(const char* field) const { return fields_.contains(field); }
  bool holds(const char* field) const { return !member(fields_, field).is_null(); }
  std::string text_or_empty(const char* field, std::size_t most_bytes) const;
  int number(const char* field, int least, int most) const;
  int number_or(const char* field, int fallback, int least, int most) const {
    return holds(field) ? number(field, least, most) : fallback;
  }
  bool flag_or(const char* field, bool fallback) const;
  // Nothing when it is null or blank.
  std::optional<PhoneNumber> phone(const char* field, const std::string& country) const;
  Body part(const char* field) const;
  std::vector<Body> parts(const char* field, std::size_t most) const;

  // Leaves `value` as it is when the field is absent.
  template <typename Value>
  void read(const char* field, Value& value) const {
    checking(field, [&] { read_member(fields_, field, value); });
  }

  // Runs `check`, and puts the field's name before the cause that it throws.
  template <typename Check>
  static auto checking(const char* field, Check check) {
    try {
      return check();
    } catch (const BadInput& error) {
      refuse(field, error.what());
    } catch (const Json::exception&) {
      refuse(field, "does not have the right form");
    } catch (const std::bad_optional_access&) {
      refuse(field, "does not have the right form");
    }
  }

  template <NamedEnum Enum>
  Enum choice(const char* field) const {
    if (const auto found = from_name<Enum>(text(field))) return *found;
    refuse(field, "is not one of its values");
  }

  [[noreturn]] static void refuse(std::string_view field, std::string_view cause);

 private:
  Body(const char* field, Json object);

  Json fields_;
};

// Throws BadInput, naming it, unless `text` is a whole number in the range.
std::int64_t whole_number(std::string_view name, std::string_view text, std::int64_t least,
                          std::int64_t most);
inline std::int64_t id_in(const ApiCall& call, std::size_t index = 0) {
  return whole_number("id", call.parameters[index], 1, INT64_MAX);
}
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

  // For any other: skip this many, and fetch as above.
  std::int64_t skip() const { return cursor_.value_or(0); }
  template <typename List, typename Describe>
  HttpResponse reply_from(const List& fetched, std::int64_t total, Describe describe) {
    std::int64_t position = skip();
    for (const auto& item : fetched) add(++position, [&] { return describe(item); });
    return reply(total);
  }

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
