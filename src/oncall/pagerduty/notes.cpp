#include "oncall/pagerduty/notes.hpp"

#include "base/json.hpp"
#include "net/url.hpp"

namespace readback {

void add_pagerduty_note(Transport& transport, const PagerDutyAccount& account, const PagerDutyNote& note,
                        bool may_exist, const std::function<void(HttpResult)>& done) {
  constexpr Duration timeout = 15s;
  HttpRequest request{.url = account.base_url + "/incidents/" + percent_encode(note.incident) + "/notes",
                      .headers = {{"authorization", "Token token=" + account.token},
                                  {"accept", "application/vnd.pagerduty+json;version=2"},
                                  {"content-type", "application/json"},
                                  {"from", account.from}}};
  if (!may_exist) {
    request.method = "POST";
    request.body = to_line({{"note", {{"content", note.text + " " + note.marker}}}});
    transport.send(std::move(request), timeout, done);
    return;
  }
  transport.send(std::move(request), timeout, [&transport, account, note, done](const HttpResult& result) {
    const bool missing = result.succeeded() && result.response->body.find(note.marker) == std::string::npos;
    missing ? add_pagerduty_note(transport, account, note, false, done) : done(result);
  });
}

}  // namespace readback
