#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace boost::asio {
class io_context;
}

namespace readback {

using SteadyClock = std::chrono::steady_clock;
using SteadyTime = SteadyClock::time_point;

// Runs sockets and timers on whichever one thread calls `run`. It must outlive its sockets.
class EventLoop {
 public:
  EventLoop();
  ~EventLoop();

  // Until `stop`.
  void run();

  // Any thread may call these two.
  void post(std::function<void()> work);
  void stop();

  void at(SteadyTime time, std::function<void()> work);

  // Only if `owner` is still there by then.
  template <typename Owner>
  void at(SteadyTime time, std::weak_ptr<Owner> owner, void (Owner::*work)()) {
    at(time, [weak = std::move(owner), work] {
      if (const auto held = weak.lock()) ((*held).*work)();
    });
  }

  boost::asio::io_context& context() { return *context_; }

 private:
  std::unique_ptr<boost::asio::io_context> context_;
};

}  // namespace readback
