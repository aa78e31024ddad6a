#include <arpa/inet.h>
#include <sys/resource.h>
#include <unistd.h>

#include "api/messages.hpp"
#include "api/throttle.hpp"
#include "base/limits.hpp"
#include "net/http_client.hpp"
#include "net/http_server.hpp"
#include "net/url.hpp"
#include "support/expect.hpp"

namespace readback {
namespace {

class Crowded : public testing::Test {
 protected:
  ~Crowded() override { hang_up(); }

  int connect_and_send(const std::string& bytes) {
    sockaddr_in address{AF_INET, htons(std::stoi(address_in(server.url()).port)), {htonl(INADDR_LOOPBACK)}};
    const int descriptor = held_.emplace_back(socket(AF_INET, SOCK_STREAM, 0));
    EXPECT_EQ(connect(descriptor, reinterpret_cast<sockaddr*>(&address), sizeof address), 0);
    send(descriptor, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    return descriptor;
  }

  void hang_up() {
    for (const int descriptor : std::exchange(held_, {})) close(descriptor);
  }

  HttpResult ask(HttpRequest request = {}) const {
    HttpClient client;
    HttpResult result;
    request.url = server.url();
    client.send(std::move(request), 20s, [&](HttpResult ended) { result = std::move(ended); });
    while (client.busy()) client.wait(1s);
    return result;
  }

  std::atomic<int> arrived = 0;
  HttpServer server{"127.0.0.1", 0,
                    [this](const HttpRequest& /*request*/, const HttpServer::Respond& respond) {
                      ++arrived;
                      respond(HttpResponse{});
                    }};

 private:
  std::vector<int> held_;
};

TEST_F(Crowded, AConnectionPastTheLimitIsToldSoAtOnce) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
  if (files.rlim_max < 3 * limits::http_connections) GTEST_SKIP() << "too few files may be open";
  for (std::size_t count = 0; count < limits::http_connections; ++count) connect_and_send("GET");
  EXPECT_THAT(ask().response->body, HasSubstr("more connections than the limit"));
}

TEST_F(Crowded, LargeBodiesThatNeverEndCannotTakeAllMemoryOrShutOutAnAlert) {
  const std::string unfinished =
      "POST / HTTP/1.1\r\ncontent-length: 4194304\r\n\r\n" + std::string(limits::http_body_bytes - 1, 'x');
  std::vector<int> senders(limits::http_bytes_arriving / limits::http_body_bytes + 8);
  for (int& sender : senders) sender = connect_and_send(unfinished);
  std::string replies;
  for (int round = 0; round < 3'000 && replies.empty(); ++round, usleep(10'000)) {
    for (const int sender : senders) {
      std::array<char, 512> reply{};
      if (recv(sender, reply.data(), reply.size() - 1, MSG_DONTWAIT) > 0) replies += reply.data();
    }
  }
  EXPECT_THAT(replies, HasSubstr("arriving at once"));
  EXPECT_TRUE(ask({.method = "POST", .body = "an alert"}).succeeded());
}

TEST_F(Crowded, ARequestThatIsNoLongerWantedIsNeverSent) {
  const HttpResult result = ask({.method = "POST", .may_send = [] { return false; }});
  EXPECT_FALSE(result.response || result.may_have_arrived);
  EXPECT_EQ(arrived, 0);
}

TEST(RateLimit, AllowsABurstAndThenItsRateToEachAddress) {
  RateLimit limit;
  const auto allowed = [&](const char* address, Instant now) {
    for (int count = 0;; ++count) {
      try {
        limit.count(address, now);
      } catch (const ApiError&) {
        return count;
      }
    }
  };
  EXPECT_EQ(allowed("a", Instant(1h)), limits::requests_in_a_burst);
  EXPECT_EQ(allowed("a", Instant(1h + 1s)), limits::requests_a_second);
  EXPECT_EQ(allowed("b", Instant(1h + 1s)), limits::requests_in_a_burst);
}

}  // namespace
}  // namespace readback
