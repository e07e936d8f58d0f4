#include "io/files.hpp"

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <random>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/errors.hpp"
#include "io/text.hpp"
#include "io/text_input.hpp"

namespace bagh {
namespace {

[[noreturn]] void fail_to_write(const std::filesystem::path& path, int error) {
  throw MachineError(
      fmt::format("cannot write {}: {}", printable(path.string()), std::strerror(error)));
}

bool write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file.get(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) {
      return false;
    }
    bytes.remove_prefix(written < 0 ? 0 : written);
  }
  return true;
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) {
    close(number_);
  }
}

std::filesystem::path with_home(std::string_view typed) {
  const char* const home = std::getenv("HOME");
  return home != nullptr && typed.starts_with("~/") ? home + std::string(typed.substr(1))
                                                    : std::string(typed);
}

std::string read_text_file(const std::filesystem::path& path, std::size_t max_bytes) {
  TextInput input(path);
  std::string text;
  while (const std::optional<TextInput::InputLine> line = input.read_line(max_bytes)) {
    if (line->too_long || text.size() + line->text.size() > max_bytes) {
      throw InputError(fmt::format("{} is larger than the limit of {}", printable(path.string()),
                                   format_bytes(static_cast<double>(max_bytes))));
    }
    text += line->text;
    text += '\n';
  }
  return text;
}

void write_file(const std::filesystem::path& path, std::string_view contents) {
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    const Descriptor stream(open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (!stream || !write_all(stream, contents)) {
      fail_to_write(path, errno);
    }
    return;
  }
  const std::filesystem::path target = exists ? canonical(path) : absolute(path);
  const std::string draft = fmt::format("{}.{:08x}.tmp", target.string(), std::random_device()());
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                             exists ? old.st_mode & 0777U : 0666U));
  if (!file) {
    fail_to_write(path, errno);
  }
  if (!write_all(file, contents) || fsync(file.get()) != 0 ||
      rename(draft.c_str(), target.c_str()) != 0) {
    const int error = errno;
    unlink(draft.c_str());
    fail_to_write(path, error);
  }
  sync_folder(target.parent_path());
}

bool is_draft_of(const std::filesystem::path& file, const std::filesystem::path& path) {
  const std::string number = file.stem().extension();
  return file.extension() == ".tmp" && file.stem().stem() == path.filename() &&
         number.size() == 9 && number.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
}

void sync_folder(const std::filesystem::path& folder) {
  const Descriptor entries(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  // Some file systems cannot sync a folder, and say so with EINVAL.
  if (!entries || (fsync(entries.get()) != 0 && errno != EINVAL)) {
    fail_to_write(folder, errno);
  }
}

}  // namespace bagh
