// Work off the window's thread, so that the window never waits for it.
#pragma once

#include <chrono>
#include <future>
#include <list>
#include <memory>
#include <optional>
#include <thread>
#include <utility>

#include "engine/players/stop_flag.hpp"

namespace bagh::viewer {

/// A result to come. Dropping it asks the work to stop, and does not wait.
template <typename Result>
class Job {
 public:
  Job() = default;
  Job(std::future<Result> result, std::shared_ptr<StopFlag> stop)
      : result_(std::move(result)), stop_(std::move(stop)) {}
  Job(Job&&) noexcept = default;
  Job& operator=(Job&& other) noexcept {
    std::swap(result_, other.result_);
    std::swap(stop_, other.stop_);
    return *this;
  }
  ~Job() {
    if (stop_) {
      stop_->request_stop();
    }
  }

  bool pending() const { return result_.valid(); }

  /// The result, once, when it is ready. Throws what the work threw.
  std::optional<Result> take() {
    if (!pending() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
      return std::nullopt;
    }
    return std::exchange(result_, {}).get();
  }

 private:
  std::future<Result> result_;
  std::shared_ptr<StopFlag> stop_;
};

/// Holds the threads. When it ends, it stops those that remain and waits for them.
class Workers {
 public:
  ~Workers() {
    for (const Thread& each : threads_) {
      each.stop->request_stop();
    }
  }

  /// `work` takes a stop flag, and owns all else that it uses: it may outlive whoever started it.
  template <typename Work>
  auto start(Work work) {
    using Result = decltype(work(StopFlag()));
    std::erase_if(threads_, [](const Thread& each) { return each.task.expired(); });
    auto task = std::make_shared<std::packaged_task<Result(const StopFlag&)>>(std::move(work));
    std::future<Result> result = task->get_future();
    const std::weak_ptr<void> watched = task;
    const auto stop = std::make_shared<StopFlag>();
    threads_.push_back(
        {watched, stop, std::jthread([task = std::move(task), stop] { (*task)(*stop); })});
    return Job<Result>(std::move(result), stop);
  }

 private:
  struct Thread {
    std::weak_ptr<void> task;  ///< Expires as the thread ends.
    std::shared_ptr<StopFlag> stop;
    std::jthread thread;
  };

  std::list<Thread> threads_;
};

}  // namespace bagh::viewer
