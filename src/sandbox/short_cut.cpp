#include "sandbox/short_cut.hpp"

#include <vector>

#include "carriers/twilio/settings.hpp"

namespace readback {

ShortCut::ShortCut(HttpClient& network, FakeCalle& calle, std::string url)
    : network_(network),
      calle_(calle),
      url_(std::move(url)),
      thread_([this](const std::stop_token& stop) { answer(stop); }) {}

void ShortCut::send(HttpRequest request, Duration timeout, std::function<void(HttpResult)> done) {
  if (!request.url.starts_with(url_ + "/") ||
      request.url.starts_with(url_ + std::string(twilio_api_version))) {
    network_.send(std::move(request), timeout, std::move(done));
    return;
  }
  request.url.erase(0, url_.size());
  waiting_.push_back(std::move(done));
  requests_.put(std::move(request));
}

void ShortCut::wait(Duration most) {
  network_.wait(results_.size() > 0 ? 0ms : most);
  for (HttpResult& result : results_.take_all()) {
    const auto done = std::move(waiting_.front());
    waiting_.pop_front();
    done(std::move(result));
  }
}

void ShortCut::answer(const std::stop_token& stop) {
  // Few enough that the engine has some to work on while the next are answered.
  constexpr std::size_t most_at_once = 64;
  while (auto first = requests_.wait_and_take(stop)) {
    std::vector<HttpRequest> batch{*std::move(first)};
    while (batch.size() < most_at_once && requests_.size() > 0)
      batch.push_back(requests_.wait_and_take(stop).value());
    try {
      for (auto& response : calle_.handle_all(batch))
        results_.put({.response = std::move(response), .failure = "the connection was closed"});
    } catch (const std::runtime_error& error) {
      for (std::size_t left = batch.size(); left > 0; --left) results_.put({.failure = error.what()});
    }
    network_.wake();
  }
}

}  // namespace readback
