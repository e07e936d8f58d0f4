#include "io/system_errors.hpp"

#include <filesystem>
#include <new>
#include <system_error>

namespace bagh {

Error as_error(const std::exception& thrown) {
  if (const auto* const ours = dynamic_cast<const Error*>(&thrown)) {
    return *ours;
  }
  if (dynamic_cast<const std::bad_alloc*>(&thrown) != nullptr) {
    return {ErrorKind::machine, {"out-of-memory", "out of memory"}, std::vector<FactValue>()};
  }
  if (const auto* const failure = dynamic_cast<const std::filesystem::filesystem_error*>(&thrown)) {
    return {ErrorKind::machine,
            {"file-system", "cannot use {file}: {reason}"},
            std::vector<FactValue>{failure->path1().string(), failure->code()}};
  }
  // Only starting a thread throws this.
  if (const auto* const failure = dynamic_cast<const std::system_error*>(&thrown);
      failure != nullptr && failure->code() == std::errc::resource_unavailable_try_again) {
    return {ErrorKind::machine,
            {"no-thread", "cannot start a thread, for lack of memory or of processes"},
            std::vector<FactValue>()};
  }
  return {ErrorKind::machine, {"system", "{reason}"}, std::vector<FactValue>{thrown.what()}};
}

}  // namespace bagh
