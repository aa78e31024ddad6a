#include "app/call_fetch.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "net/http_client.hpp"

namespace readback {

std::string fetch_calle_call(const CalleAccount& account, const std::string& id) {
  // It becomes part of a path.
  if (!RE2::FullMatch(id, R"([\w-]{1,200})"))
    throw BadInput(fmt::format("{}: is not the id of a CALL-E call", one_line(id, 80)));
  HttpClient client;
  const CalleSettings settings;
  CalleClient calle(client, account, settings);
  std::optional<HttpResult> result;
  calle.look_up(id, [&](HttpResult ended) { result = std::move(ended); });
  while (!result) client.wait(1s);
  if (result->succeeded()) {
    if (text_member(parse_json_or_null(result->response->body), "id") != id)
      throw BadInput(id + ": CALL-E answered with another call");
    return std::move(result->response->body);
  }
  if (result->response && result->response->status == 404)
    throw BadInput(id + ": CALL-E has no call with this id");
  const std::string failure = fmt::format("{}: CALL-E could not be asked: {}", id, result->trouble());
  result->worth_trying_again() ? throw std::runtime_error(failure) : throw BadInput(failure);
}

}  // namespace readback
