// Runs oneTBB's loops on as many threads as can be had.
//
// oneTBB aborts the process if it cannot start a thread, so that is found out first.
#pragma once

#include <functional>
#include <optional>

namespace bagh {

/// At most `wanted`, and at least 1. It leaves room for work that needs `memory` bytes.
int startable_threads(int wanted, double memory = 0);

/// The loops inside `work` use that many threads, be it more than there are cores.
void run_on_threads(int threads, const std::function<void()>& work);

/// On as many of the `wanted` threads as can be started; by default, of one for each core.
void run_in_parallel(const std::function<void()>& work, std::optional<int> wanted = std::nullopt);

}  // namespace bagh
