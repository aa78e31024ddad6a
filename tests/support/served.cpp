#include "support/served.hpp"

#include <csignal>
#include <thread>

#include "api/route.hpp"
#include "base/text.hpp"
#include "formats/json_schema.hpp"
#include "ledger/verifier.hpp"
#include "support/audit.hpp"

namespace readback {

void expect_as_documented(const HttpRequest& request, const HttpResponse& response) {
  static const Json document = Json::parse(source_file("docs/openapi.json"));
  Routes documented;
  for (const auto& path : document["paths"].items()) documented.push_back({request.method, path.key()});
  ApiCall call{.http = request};
  const Route* route = find_route(documented, call);
  const Json& operation =
      route != nullptr ? member(document["paths"][route->path], lowercase(request.method)) : member({}, "");
  if (operation.is_null()) return;

  const Json& responses = operation["responses"];
  ASSERT_TRUE(response.status >= 400 || responses.contains(std::to_string(response.status)))
      << request.url << " gave " << response.status;
  const Json& given = responses[response.status >= 400 ? "default" : std::to_string(response.status)];
  const Json& content =
      member(given.contains("$ref") ? document["components"]["responses"]["Refused"] : given, "content");
  if (!content.contains("application/json")) return;
  const JsonSchema schema(
      Json{{"allOf", {content["application/json"]["schema"]}}, {"components", document["components"]}});
  EXPECT_EQ(schema.violation(Json::parse(response.body)), std::nullopt)
      << request.url << ": " << response.body;
}

bool eventually(const std::function<bool()>& condition) {
  const Instant deadline = SystemClock().now() + 30s;
  while (!condition()) {
    if (SystemClock().now() > deadline) return false;
    std::this_thread::sleep_for(40ms);
  }
  return true;
}

HttpResult exchange(HttpRequest request) {
  HttpClient client;
  HttpResult result;
  client.send(std::move(request), 20s, [&](HttpResult ended) { result = std::move(ended); });
  while (client.busy()) client.wait(1s);
  return result;
}

Listener::Listener(Answer answer)
    : server_(
          "127.0.0.1", 0,
          [this, reply = std::move(answer)](const HttpRequest& request, const HttpServer::Respond& respond) {
            const std::scoped_lock lock(mutex_);
            respond(reply ? reply(request, requests_.size()) : HttpResponse{});
            requests_.push_back(request);
          }) {}

std::vector<HttpRequest> Listener::requests() {
  const std::scoped_lock lock(mutex_);
  return requests_;
}

void Served::serve(std::vector<std::string> flags) {
  flags.insert(flags.begin(), "serve");
  launch(with_team(std::move(flags)));
}

void Served::launch(std::vector<std::string> arguments) {
  arguments.insert(arguments.end(), {"--listen", "127.0.0.1:0", "--json"});
  service_ = start(arguments);
  const auto output = [&] { return read_file(service_->files + ".out", limits::mebibyte); };
  if (!eventually([&] { return output().ends_with('\n'); }))
    throw std::runtime_error("it did not start: " + log());
  url = Json::parse(output())["url"];
  link = Json::parse(output())["link"];
}

void Served::signal(int number) const { kill(service_->pid, number); }

Ran Served::stop(int signal_number) {
  signal(signal_number);
  return finish(*std::exchange(service_, std::nullopt));
}

std::string Served::log() const { return read_file(service_->files + ".err", 64 * limits::mebibyte); }

void Served::TearDown() {
  if (!service_) return;
  EXPECT_EQ(stop(SIGTERM).exit_code, 0);
  Database database(database_in(data));
  const Verification verification = verify_stored(database, {});
  EXPECT_TRUE(!verification.fault || verification.only_opened) << verification.fault->text;
  expect_no_raw_number_stored(data);
}

Served::Reply Served::send(const std::string& method, const std::string& path, const std::string& body,
                           HttpHeaders headers) {
  headers.emplace("content-type", "application/json");
  const HttpResponse response = exchange({method, url + path, headers, body}).response.value();
  expect_as_documented({method, path}, response);
  expect_no_raw_number(response.body, path);
  return {response.status, parse_json_or_null(response.body), response};
}

Json Served::await(const std::string& status) {
  Json newest;
  const bool came = eventually([&] {
    newest = incidents("?limit=1")["items"][0];
    return newest["status"] == status && newest["second_look"] != "pending";
  });
  if (!came) throw std::runtime_error("no incident became " + status + ": " + to_line(newest));
  return newest;
}

Json Served::fire(const std::string& title, const std::string& status) {
  EXPECT_EQ(post("/hooks/alerts/generic", {{"id", title}, {"title", title}}).status, 202);
  return await(status);
}

}  // namespace readback
