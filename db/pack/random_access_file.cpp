#include "db/pack/random_access_file.hpp"

#include <utility>

#include <fcntl.h>
#include <sys/stat.h>

#include "io/files.hpp"
#include "io/folders.hpp"

namespace bagh {
namespace {

class DiskFile final : public RandomAccessFile {
 public:
  explicit DiskFile(std::filesystem::path path)
      : path_(std::move(path)), file_(open(path_.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
    struct stat status{};
    if (!file_ || fstat(file_.get(), &status) != 0) {
      fail();
    }
    size_ = S_ISREG(status.st_mode) ? status.st_size : 0;
  }

  const std::filesystem::path& path() const override { return path_; }
  std::uint64_t size() const override { return size_; }

  std::size_t read(std::uint64_t offset, std::span<char> bytes) const override {
    const std::ptrdiff_t done = read_at(file_, offset, bytes);
    if (done < 0) {
      fail();
    }
    return static_cast<std::size_t>(done);
  }

 private:
  [[noreturn]] void fail() const {
    const std::error_code reason = last_system_error();
    if (is_absence(reason)) {
      throw NotSolvedError({"no-such-pack", "there is no pack {file}"}, path_);
    }
    throw MachineError(cannot_read_pack, path_, reason);
  }

  std::filesystem::path path_;
  Descriptor file_;
  std::uint64_t size_ = 0;
};

}  // namespace

SharedFile open_pack_on_disk(const std::filesystem::path& path) {
  return std::make_shared<const DiskFile>(path);
}

}  // namespace bagh
