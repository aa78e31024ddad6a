#include "carriers/twilio/rest.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include "base/crypto.hpp"
#include "net/url.hpp"

namespace readback {

int TwilioReply::code() const {
  const Json& code = member(body, "code");
  return code.is_number_integer() ? code.get<int>() : 0;
}

std::string TwilioReply::told(std::string_view cause) const {
  return fmt::format("Twilio {} ({}{}).", cause, http.trouble(),
                     code() == 0 ? "" : fmt::format(", error {}", code()));
}

HttpRequest TwilioRest::request(const char* method, const std::string& path) const {
  return {.method = method,
          .url = fmt::format("{}{}/Accounts/{}{}", account_.base_url, twilio_api_version,
                             percent_encode(account_.sid), path),
          .headers = {{"authorization", "Basic " + to_base64(account_.sid + ":" + account_.token)}}};
}

void TwilioRest::ask(const char* method, const std::string& path, const Form& form, Done done,
                     std::function<bool()> may_send) {
  HttpRequest asking = request(method, path);
  asking.may_send = std::move(may_send);
  if (asking.method == "POST") {
    asking.headers["content-type"] = form_content_type;
    asking.body = write_form(form);
  } else if (!form.empty()) {
    asking.url += "?" + write_form(form);
  }
  transport_.send(std::move(asking), settings_.request_timeout, [done = std::move(done)](HttpResult result) {
    Json body = result.response ? parse_json_or_null(result.response->body) : Json();
    done({std::move(result), std::move(body)});
  });
}

void TwilioRest::send_text(const PhoneNumber& number, const std::string& words, Done done) {
  ask("POST", "/Messages.json", {{"To", number.reveal()}, {"From", settings_.from.reveal()}, {"Body", words}},
      std::move(done));
}

void TwilioRest::download(const std::string& path, std::function<void(HttpResult)> done) {
  follow(request("GET", path), 3, std::move(done));
}

void TwilioRest::follow(HttpRequest get, int hops_left, std::function<void(HttpResult)> done) {
  const std::string url = get.url;
  transport_.send(std::move(get), 60s, [this, url, hops_left, done = std::move(done)](HttpResult result) {
    const bool moved = result.response && result.response->status / 100 == 3 && hops_left > 0;
    const std::string next = moved ? resolved_url(url, header(result.response->headers, "location")) : "";
    // A Twilio on loopback leads nowhere else, and the real one never leads to loopback.
    const bool may_go = is_loopback_url(account_.base_url)
                            ? is_loopback_url(next)
                            : next.starts_with("https://") && !is_loopback_url(next);
    if (!may_go) return done(std::move(result));
    const bool is_twilio = origin_of(next) == origin_of(account_.base_url);
    follow({.url = next, .headers = is_twilio ? request("GET", "").headers : HttpHeaders()}, hops_left - 1,
           done);
  });
}

bool is_sid(std::string_view text) {
  static const RE2 sid("[A-Za-z0-9_-]{3,64}");
  return RE2::FullMatch({text.data(), text.size()}, sid);
}

std::optional<Duration> seconds_in(const std::string& text) {
  static const RE2 digits(R"((\d{1,7}))");
  int seconds = 0;
  return RE2::FullMatch(text, digits, &seconds) ? std::optional<Duration>(1s * seconds) : std::nullopt;
}

}  // namespace readback
