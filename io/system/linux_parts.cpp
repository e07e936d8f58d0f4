#include "io/system/linux_parts.hpp"

#include <cstdlib>
#include <string>

#if BAGH_LINUX

#include <fcntl.h>
#include <sys/mman.h>

#include "io/system/retry.hpp"

namespace bagh {

SystemReports system_reports() {
  return "/";
}

std::filesystem::path this_program() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

// POSIX's own locks on bytes belong to the process, and are all lost when it closes any of them.
Descriptor lock_numbered(const std::filesystem::path& file, std::uint32_t number, bool waits) {
  Descriptor opened = open_file(file, OpenTo::lock);
  struct flock range{};
  range.l_type = F_WRLCK;
  range.l_start = static_cast<off_t>(number);
  range.l_len = 1;
  const auto lock = [&] { return fcntl(opened.get(), waits ? F_OFD_SETLKW : F_OFD_SETLK, &range); };
  return opened && uninterrupted(lock) == 0 ? std::move(opened) : Descriptor();
}

void advise_huge_pages(std::span<std::byte> memory) {
  madvise(memory.data(), memory.size(), MADV_HUGEPAGE);
}

void at_exit_with_status(void (*call)(int, void*)) {
  on_exit(call, nullptr);
}

}  // namespace bagh

#else

#include <sstream>

#include <dlfcn.h>
#include <unistd.h>

namespace bagh {

SystemReports system_reports() {
  return std::nullopt;
}

// The loader knows the program by a path, or by the bare name under which it was found on $PATH.
std::filesystem::path this_program() {
  static const char within = 0;
  Dl_info loaded{};
  const std::filesystem::path name = dladdr(&within, &loaded) != 0 ? loaded.dli_fname : "";
  const char* const search = std::getenv("PATH");
  std::istringstream folders(name.has_parent_path() || search == nullptr ? "." : search);
  std::error_code unknown;
  for (std::string folder; std::getline(folders, folder, ':');) {
    const std::filesystem::path file = folder / name;
    if (is_regular_file(file, unknown) && access(file.c_str(), X_OK) == 0) {
      return canonical(file, unknown);
    }
  }
  return {};
}

Descriptor lock_numbered(const std::filesystem::path& file, std::uint32_t number, bool waits) {
  Descriptor opened = open_file(file.string() + "-" + std::to_string(number), OpenTo::lock);
  return opened && lock_whole(opened, waits) ? std::move(opened) : Descriptor();
}

void advise_huge_pages(std::span<std::byte> /*memory*/) {}
void at_exit_with_status(void (* /*call*/)(int, void*)) {}

}  // namespace bagh

#endif
