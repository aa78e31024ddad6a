#include "net/event_loop.hpp"

// Boost 1.74 uses <utility> without including it.
#include <utility>
//
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

namespace readback {

EventLoop::EventLoop() : context_(std::make_unique<boost::asio::io_context>(1)) {}

EventLoop::~EventLoop() = default;

void EventLoop::run() {
  const auto even_when_idle = boost::asio::make_work_guard(*context_);
  context_->run();
}

void EventLoop::post(std::function<void()> work) { boost::asio::post(*context_, std::move(work)); }

void EventLoop::stop() { context_->stop(); }

void EventLoop::at(SteadyTime time, std::function<void()> work) {
  const auto timer = std::make_shared<boost::asio::steady_timer>(*context_, time);
  timer->async_wait([timer, due = std::move(work)](boost::system::error_code /*never*/) { due(); });
}

}  // namespace readback
