#pragma once

#include <algorithm>
#include <future>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace readback {

// Past eight, reading the input is the bottleneck and more threads only hold more memory.
inline unsigned threads_for_a_file() { return std::clamp(std::thread::hardware_concurrency(), 1U, 8U); }

// Works on batches side by side, and delivers what comes of them one at a time, in order. `next` gives
// nothing at the end. `make_worker` runs once on each thread, and gives the function that does a batch.
template <typename Next, typename MakeWorker, typename Deliver>
void work_in_order(unsigned threads, Next next, MakeWorker make_worker, Deliver deliver) {
  std::mutex reading;
  std::future<void> last_delivery = std::async(std::launch::deferred, [] {});

  // Each batch waits for the delivery of the one before. A worker that fails breaks its promise, which stops
  // the next, so nothing is delivered after a gap.
  const auto run = [&] {
    auto work = make_worker();
    while (true) {
      std::unique_lock lock(reading);
      const auto batch = next();
      if (!batch) return;
      std::promise<void> delivered;
      std::future<void> earlier = std::exchange(last_delivery, delivered.get_future());
      lock.unlock();

      auto done = work(*batch);
      try {
        earlier.get();
      } catch (const std::future_error&) {
        return;  // The worker that failed reports why.
      }
      deliver(done);
      delivered.set_value();
    }
  };
  std::vector<std::future<void>> workers(threads);
  for (std::future<void>& worker : workers) worker = std::async(std::launch::async, run);
  for (std::future<void>& worker : workers) worker.get();
}

}  // namespace readback
