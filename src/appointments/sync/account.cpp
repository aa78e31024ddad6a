#include "appointments/sync/account.hpp"

#include <fmt/format.h>

#include "base/crypto.hpp"
#include "base/environment.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "net/url.hpp"

namespace readback {
namespace {

constexpr const char* needs_consent = "The calendar is not connected. Connect it in the settings.";

// iCloud keeps an account on another host of the same domain than the one that it is found by.
bool is_same_service(const std::string& one, const std::string& other) {
  const auto domain = [](const std::string& url) {
    return origin_of(url).substr(origin_of(url).find('.') + 1);
  };
  return origin_of(one) == origin_of(other) ||
         (one.starts_with("https://") && domain(one) == "icloud.com:443" && domain(other) == domain(one));
}

}  // namespace

HttpResponse accepted(HttpResponse response) {
  if (response.status == 401 || response.status == 403)
    throw CalendarTrouble(fmt::format("The calendar refused our credentials (HTTP {}).", response.status));
  if (response.status / 100 != 2)
    throw CalendarTrouble(fmt::format("The calendar answered with HTTP {}.", response.status));
  return response;
}

bool met_its_condition(const HttpResponse& response) {
  if (response.status == 412) return false;
  accepted(response);
  return true;
}

Consent ask_consent(const CalendarSettings& settings, const std::string& return_url) {
  SystemRandom random;
  Consent consent{.state = random.id(), .verifier = random.id() + random.id(), .return_url = return_url};
  const std::string challenge = replaced(
      replaced(replaced(to_base64(*from_hex(sha256_hex(consent.verifier))), "+", "-"), "/", "_"), "=", "");
  const bool is_google = settings.kind == CalendarKind::google;
  Form query{{"response_type", "code"},
             {"client_id", settings.client_id},
             {"redirect_uri", return_url},
             {"state", consent.state},
             {"code_challenge", challenge},
             {"code_challenge_method", "S256"},
             {"scope", is_google ? "https://www.googleapis.com/auth/calendar.events"
                                 : "Calendars.ReadWrite offline_access"}};
  if (is_google) query.insert(query.end(), {{"access_type", "offline"}, {"prompt", "consent"}});
  consent.url = settings.consent_url + "?" + write_form(query);
  return consent;
}

HttpResponse CalendarAccount::wait_for(HttpRequest request) {
  if (!may_reach(request.url, mode_))
    throw CalendarTrouble("The sandbox reaches no calendar beyond this machine.");
  const auto result = std::make_shared<HttpResult>();
  http_.send(std::move(request), 30s, [result](HttpResult ended) { *result = std::move(ended); });
  while (http_.busy() && (give_up_ == nullptr || !*give_up_)) http_.wait(100ms);
  if (!result->response)
    throw CalendarTrouble(fmt::format("The calendar could not be reached: {}.", result->failure));
  return *std::move(result->response);
}

HttpResponse CalendarAccount::send(HttpRequest request) {
  constexpr int most_redirects = 3;
  request.headers["authorization"] = authorization_;
  for (int redirects = 0;; ++redirects) {
    if (!is_same_service(request.url, settings_.url))
      throw CalendarTrouble("The calendar points to another server, which is not followed.");
    HttpResponse response = wait_for(request);
    if (response.status / 100 != 3 || redirects == most_redirects) return response;
    request.url = resolved_url(request.url, header(response.headers, "location"));
  }
}

void CalendarAccount::get_token(Form grant) {
  grant.emplace_back("client_id", settings_.client_id);
  if (const auto secret = environment(calendar_secret_variable)) grant.emplace_back("client_secret", *secret);
  const HttpResponse reply =
      wait_for({"POST", settings_.token_url, {{"content-type", form_content_type}}, write_form(grant)});
  const Json body = parse_json_or_null(reply.body);
  if (text_member(body, "error") == "invalid_grant") {
    std::filesystem::remove(token_path_);
    throw CalendarTrouble(needs_consent);
  }
  accepted(reply);
  authorization_ = "Bearer " + one_line(text_member(body, "access_token"), 16'000);
  if (const std::string renewed = text_member(body, "refresh_token"); !renewed.empty())
    write_private_file(token_path_, renewed);
}

void CalendarAccount::finish_consent(const Consent& consent, const std::string& code) {
  get_token({{"grant_type", "authorization_code"},
             {"code", code},
             {"redirect_uri", consent.return_url},
             {"code_verifier", consent.verifier}});
}

std::unique_ptr<RemoteCalendar> CalendarAccount::open(const cctz::time_zone& home) {
  Authorised authorised = std::bind_front(&CalendarAccount::send, this);
  if (settings_.kind == CalendarKind::caldav) {
    const auto password = environment(calendar_secret_variable);
    if (!password) throw CalendarTrouble(fmt::format("{} is not set.", calendar_secret_variable));
    authorization_ = "Basic " + to_base64(settings_.user + ":" + *password);
    return caldav_calendar(settings_, home, std::move(authorised));
  }
  if (!std::filesystem::exists(token_path_)) throw CalendarTrouble(needs_consent);
  get_token({{"grant_type", "refresh_token"}, {"refresh_token", read_file(token_path_, limits::mebibyte)}});
  return (settings_.kind == CalendarKind::google ? google_calendar : graph_calendar)(settings_, home,
                                                                                     std::move(authorised));
}

}  // namespace readback
