#pragma once

#include <functional>
#include <string>

#include "base/json.hpp"
#include "carriers/twilio/settings.hpp"
#include "net/form.hpp"
#include "net/http.hpp"

namespace readback {

struct TwilioReply {
  int status() const { return http.response ? http.response->status : 0; }
  // Twilio's own error code, or 0.
  int code() const;
  // Twilio's message is left out, since it quotes the number.
  std::string told(std::string_view cause) const;

  HttpResult http;
  Json body;
};

// Twilio's REST API. The engine's thread uses it, outside any transaction.
class TwilioRest {
 public:
  using Done = std::function<void(const TwilioReply&)>;

  TwilioRest(Transport& transport, TwilioAccount account, const TwilioSettings& settings)
      : transport_(transport), account_(std::move(account)), settings_(settings) {}

  // `path` starts below the account.
  void ask(const char* method, const std::string& path, const Form& form, Done done,
           std::function<bool()> may_send = {});
  void send_text(const PhoneNumber& number, const std::string& words, Done done);
  // Follows redirects, and gives the credentials to Twilio's own address alone.
  void download(const std::string& path, std::function<void(HttpResult)> done);

  const TwilioAccount& account() const { return account_; }

 private:
  HttpRequest request(const char* method, const std::string& path) const;
  void follow(HttpRequest get, int hops_left, std::function<void(HttpResult)> done);

  Transport& transport_;
  TwilioAccount account_;
  const TwilioSettings& settings_;
};

// Whether `text` can be one of Twilio's ids, and so is safe in a path or a file's name.
bool is_sid(std::string_view text);

// "Tue, 31 Aug 2010 20:36:28 +0000"
inline constexpr const char* twilio_time_format = "%a, %d %b %Y %H:%M:%S %z";

// Twilio writes numbers as strings.
std::optional<Duration> seconds_in(const std::string& text);

}  // namespace readback
