#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <stop_token>
#include <utility>

namespace readback {

// A queue between threads.
template <typename Item>
class Mailbox {
 public:
  // Returns how many were waiting before it.
  std::size_t put(Item item) {
    const std::scoped_lock lock(mutex_);
    items_.push_back(std::move(item));
    filled_.notify_one();
    return items_.size() - 1;
  }

  std::deque<Item> take_all() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(items_, {});
  }

  // Nothing when it is told to stop while the queue is empty.
  std::optional<Item> wait_and_take(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (!filled_.wait(lock, stop, [this] { return !items_.empty(); })) return std::nullopt;
    Item item = std::move(items_.front());
    items_.pop_front();
    return item;
  }

  std::size_t size() {
    const std::scoped_lock lock(mutex_);
    return items_.size();
  }

 private:
  std::mutex mutex_;
  std::condition_variable_any filled_;
  std::deque<Item> items_;
};

}  // namespace readback
