#include "base/limits.hpp"
#include "net/http_client.hpp"
#include "net/http_server.hpp"
#include "net/url.hpp"
#include "support/expect.hpp"

namespace readback {
namespace {

HttpResult fetch(HttpClient& client, HttpRequest request, Duration timeout = 20s) {
  HttpResult result;
  client.send(std::move(request), timeout, [&](HttpResult ended) { result = std::move(ended); });
  while (client.busy()) client.wait(1s);
  return result;
}

}  // namespace

TEST(Http, APostThatIsDroppedIsNotSentAgain) {
  std::atomic<int> posts = 0;
  const HttpServer server(
      "127.0.0.1", 0, [&](const HttpRequest& request, const HttpServer::Respond& respond) {
        posts += request.method == "POST" ? 1 : 0;
        respond(request.method == "POST" ? std::nullopt
                                         : std::optional(HttpResponse{200, {{"Retry-After", "3"}}, "hello"}));
      });
  HttpClient client;
  const HttpResult first = fetch(client, {.url = server.url()});
  EXPECT_EQ(first.response->body, "hello");
  EXPECT_EQ(header(first.response->headers, "retry-after"), "3");

  const HttpResult dropped = fetch(client, {.method = "POST", .url = server.url(), .body = "{}"});

  EXPECT_FALSE(dropped.response);
  EXPECT_TRUE(dropped.may_have_arrived);
  EXPECT_EQ(posts, 1);
}

TEST(Http, ARequestThatNeverConnectedCannotHaveArrived) {
  const std::string closed = HttpServer("127.0.0.1", 0, nullptr).url();
  HttpClient client;
  EXPECT_FALSE(fetch(client, {.method = "POST", .url = closed}).may_have_arrived);
}

TEST(Http, AnOversizedReplyIsCutOff) {
  const HttpServer server("127.0.0.1", 0,
                          [](const HttpRequest& /*request*/, const HttpServer::Respond& respond) {
                            respond(HttpResponse{.body = std::string(limits::http_body_bytes + 1, 'x')});
                          });
  HttpClient client;
  EXPECT_FALSE(fetch(client, {.url = server.url()}).response);
}

TEST(Url, PlainHttpIsForLoopbackOnly) {
  for (const char* url :
       {"http://127.0.0.1:8080/", "http://localhost", "http://[::1]:1", "https://example.com"}) {
    EXPECT_EQ(refusal_of([&] { checked_base_url(url, "URL"); }), "(accepted)") << url;
  }
  for (const char* url : {"http://example.com", "http://127.0.0.1.example.com",
                          "http://localhost@example.com", "file:///tmp", "example.com"}) {
    EXPECT_THAT(refusal_of([&] { checked_base_url(url, "URL"); }), StartsWith("URL: must be an https://"))
        << url;
  }
}

TEST(Url, QueryValuesSurviveEncoding) {
  EXPECT_EQ(query_value("/x?cursors=1&cursor=" + percent_encode("a:b&c +") + "&z=2", "cursor"), "a:b&c +");
}

}  // namespace readback
