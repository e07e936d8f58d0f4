#include "db/pack/random_access_file.hpp"

#include <utility>

#include "io/folders.hpp"
#include "io/system/file_facts.hpp"

namespace bagh {
namespace {

class DiskFile final : public RandomAccessFile {
 public:
  explicit DiskFile(std::filesystem::path path)
      : path_(std::move(path)), file_(open_file(path_, OpenTo::read_at_once)) {
    const std::optional<FileFacts> facts = file_ ? facts_of_file(file_) : std::nullopt;
    if (!facts) {
      fail();
    }
    size_ = facts->is_regular ? facts->size : 0;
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
