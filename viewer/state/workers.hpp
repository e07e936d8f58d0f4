// Work off the window's thread, so that the window never waits for it.
#pragma once

#include <chrono>
#include <future>
#include <list>
#include <memory>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>

namespace bagh::viewer {

/// A result to come. Dropping it asks the work to stop, and does not wait.
template <typename Result>
class Job {
 public:
  Job() = default;
  Job(std::future<Result> result, std::stop_source stop)
      : result_(std::move(result)), stop_(std::move(stop)) {}
  Job(Job&&) noexcept = default;
  Job& operator=(Job&& other) noexcept {
    std::swap(result_, other.result_);
    std::swap(stop_, other.stop_);
    return *this;
  }
  ~Job() { stop_.request_stop(); }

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
  std::stop_source stop_{std::nostopstate};
};

/// Holds the threads, and waits for those that remain when it ends.
class Workers {
 public:
  /// `work` takes a stop token, and owns all that it uses: it may outlive whoever started it.
  template <typename Work>
  auto start(Work work) {
    using Result = decltype(work(std::stop_token()));
    std::erase_if(threads_, [](const Thread& each) { return each.task.expired(); });
    auto task = std::make_shared<std::packaged_task<Result(std::stop_token)>>(std::move(work));
    std::future<Result> result = task->get_future();
    const std::weak_ptr<void> watched = task;
    threads_.push_back({watched, std::jthread([task = std::move(task)](std::stop_token stop) {
                          (*task)(std::move(stop));
                        })});
    return Job<Result>(std::move(result), threads_.back().thread.get_stop_source());
  }

 private:
  struct Thread {
    std::weak_ptr<void> task;  ///< Expires as the thread ends.
    std::jthread thread;
  };

  std::list<Thread> threads_;
};

}  // namespace bagh::viewer
