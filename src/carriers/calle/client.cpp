#include "carriers/calle/client.hpp"

#include <algorithm>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "carriers/calle/task.hpp"
#include "net/url.hpp"

namespace readback {
namespace {

constexpr Duration read_timeout = 15s;
constexpr std::size_t most_events = 20'000;

std::string call_path(const std::string& call_id) { return "/v2/calls/" + percent_encode(call_id); }

}  // namespace

CalleSettings read_calle_settings(const Setting& table) {
  const auto seconds = [&](const char* key, std::int64_t usual, std::int64_t least, std::int64_t most) {
    return std::chrono::seconds(table[key].integer_or(usual, least, most));
  };
  return {.limits = {.account = CalleClient::name,
                     .concurrency = static_cast<int>(table["concurrency"].integer_or(1, 1, 1000)),
                     .pace = seconds("pace_seconds", 0, 0, 600),
                     // The provider does not say how long it remembers a key.
                     .resend_window = 1h,
                     .poll_interval = seconds("poll_seconds", 2, 1, 60),
                     .patience = seconds("patience_seconds", 30, 1, 3600),
                     .call_timeout = seconds("call_timeout_seconds", 300, 1, 3600)},
          .request_timeout = seconds("request_timeout_seconds", 60, 1, 600)};
}

CalleAccount calle_account_from_environment() {
  const auto key = secret_from_environment("CALLE_API_KEY");
  if (!key) throw BadInput("CALLE_API_KEY: is not set, and live calls need it");
  CalleAccount account{
      checked_base_url(environment("CALLE_BASE_URL").value_or("https://api.heycall-e.com"), "CALLE_BASE_URL"),
      *key};
  if (const auto token = secret_from_environment("CALLE_MCP_TOKEN")) {
    const std::string url =
        environment("CALLE_MCP_URL").value_or("https://seleven-mcp-sg.airudder.com/mcp/openagent_oauth");
    account.mcp = {checked_base_url(url, "CALLE_MCP_URL"), *token};
  }
  return account;
}

std::string CalleClient::prepare(const std::string& case_id, const std::string& key, const Script& script,
                                 const Terms& terms) const {
  Json body{{"task", calle_task(script, terms)},
            {"phone", "<number>"},
            // Left to infer it, the service hears Spanish as English.
            {"locale", script.locale},
            {"result_schema", calle_result_schema(terms.ask)},
            {"metadata", {{"readback_case", case_id}, {"readback_intent", key}}}};
  if (settings_.webhook_url) body["webhook_url"] = *settings_.webhook_url;
  return to_line(body);
}

HttpRequest CalleClient::request(const char* method, const std::string& path) const {
  return {.method = method,
          .url = account_.base_url + path,
          .headers = {{"authorization", "Bearer " + account_.key}, {"content-type", "application/json"}}};
}

void CalleClient::create(const CallTicket& ticket, Done done) {
  Json body = parse_stored_json(ticket.request);
  body["phone"] = ticket.number.reveal();
  HttpRequest post = request("POST", "/v2/calls");
  post.headers["idempotency-key"] = ticket.key;
  post.body = to_line(body);
  post.may_send = ticket.is_still_ours;
  ask(CalleRequest::create, std::move(post), ticket, std::move(done));
}

void CalleClient::poll(const CallTicket& ticket, Done done) {
  ask(CalleRequest::read, request("GET", call_path(ticket.call_id)), ticket, std::move(done));
}

void CalleClient::cancel(const CallTicket& ticket, Done done) {
  ask(CalleRequest::cancel, request("POST", call_path(ticket.call_id) + "/cancel"), ticket, std::move(done));
}

void CalleClient::ask(CalleRequest kind, HttpRequest request, const CallTicket& ticket, Done done) {
  const Duration timeout = kind == CalleRequest::create ? settings_.request_timeout
                                                        : std::min(settings_.request_timeout, read_timeout);
  transport_.send(
      std::move(request), timeout, [this, kind, ticket, done = std::move(done)](const HttpResult& result) {
        auto reply = read_calle_reply(kind, result);
        const auto* call = std::get_if<CalleCall>(&reply);
        if (call == nullptr) {
          done(std::get<Report>(std::move(reply)));
        } else if (!needs_events(*call)) {
          done(report_on_calle_call(*call, ticket, {}));
        } else {
          events(call->id, [ended = *call, ticket, done](const std::optional<std::vector<CalleEvent>>& found,
                                                         bool ask_again) {
            Report report = report_on_calle_call(ended, ticket, found.value_or(std::vector<CalleEvent>()));
            if (ask_again) report.news = report::Setback{"CALL-E would not show whether the phone rang."};
            done(std::move(report));
          });
        }
      });
}

void CalleClient::other_records(const CallTicket& ticket,
                                std::function<void(std::vector<OtherRecord>)> done) {
  events(ticket.call_id, [this, ticket, done = std::move(done)](
                             const std::optional<std::vector<CalleEvent>>& found, bool ask_again) {
    OtherRecord feed = record_from_events(found, ticket);
    feed.worth_asking_again |= ask_again;
    if (!account_.mcp) {
      done({feed});
      return;
    }
    read_over_mcp(transport_, *account_.mcp, ticket,
                  [feed, done](const OtherRecord& over_mcp) { done({feed, over_mcp}); });
  });
}

void CalleClient::look_up(const std::string& call_id, std::function<void(HttpResult)> done) {
  transport_.send(request("GET", call_path(call_id)), read_timeout, std::move(done));
}

void CalleClient::check_key(std::function<void(HttpResult)> done) {
  transport_.send(request("GET", "/v1/goals?limit=1"), read_timeout, std::move(done));
}

void CalleClient::events(const std::string& call_id, EventsDone done) {
  read_events(call_id, "", {}, std::move(done));
}

void CalleClient::read_events(const std::string& call_id, const std::string& cursor,
                              std::vector<CalleEvent> so_far, EventsDone done) {
  const std::string query = "/events?limit=100" + (cursor.empty() ? "" : "&cursor=" + percent_encode(cursor));
  transport_.send(
      request("GET", call_path(call_id) + query), read_timeout,
      [this, call_id, all = std::move(so_far), done = std::move(done)](const HttpResult& result) mutable {
        const Json body = result.response && result.response->status == 200
                              ? parse_json_or_null(result.response->body)
                              : Json();
        const auto page = read_calle_events(body);
        if (!page || all.size() > most_events) {
          done(std::nullopt, result.worth_trying_again());
          return;
        }
        const std::size_t before = all.size();
        for (const CalleEvent& event : *page) {
          if (std::ranges::count(all, event.id, &CalleEvent::id) == 0) all.push_back(event);
        }
        const std::string next = text_member(body, "next_cursor");
        // A page with nothing new ends it too, so that a cursor that does not move cannot hold us.
        next.empty() || all.size() == before ? done(std::move(all), false)
                                             : read_events(call_id, next, std::move(all), std::move(done));
      });
}

}  // namespace readback
