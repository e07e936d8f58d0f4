#include "bindings/web/open_packs.hpp"

#include <algorithm>
#include <memory>
#include <system_error>

#include <fmt/format.h>

#include "db/index/rules_fingerprint.hpp"
#include "db/pack/pack.hpp"

namespace bagh::web {
namespace {

class BlobFile final : public RandomAccessFile {
 public:
  BlobFile(ReadBlob read_blob, int blob, std::uint64_t size)
      : read_blob_(std::move(read_blob)), blob_(blob), size_(size) {}

  const std::filesystem::path& path() const override { return path_; }
  std::uint64_t size() const override { return size_; }

  std::size_t read(std::uint64_t offset, std::span<char> bytes) const override {
    const std::uint64_t left = size_ - std::min(offset, size_);
    bytes = bytes.first(static_cast<std::size_t>(std::min<std::uint64_t>(bytes.size(), left)));
    if (!read_blob_(blob_, offset, bytes)) {
      throw MachineError(cannot_read_pack, path_, std::make_error_code(std::errc::io_error));
    }
    return bytes.size();
  }

 private:
  ReadBlob read_blob_;
  int blob_;
  std::uint64_t size_;
  std::filesystem::path path_ = "stored.baghpack";  ///< A blob has no name of its own.
};

}  // namespace

std::string rules_key(const Game& game) {
  return fmt::format("{:016x}", RulesFingerprint::of(game).fingerprint);
}

std::string OpenPacks::open(int blob, std::uint64_t size) {
  SharedFile file = std::make_shared<const BlobFile>(read_blob_, blob, size);
  std::string rules = rules_key(Pack(file).game());
  close(rules);
  files_.emplace(rules, std::move(file));
  return rules;
}

void OpenPacks::close(const std::string& rules) {
  if (tablebase_ && rules_key(tablebase_->game()) == rules) {
    tablebase_.reset();
  }
  files_.erase(rules);
}

const Oracle* OpenPacks::oracle_for(const Game& game) {
  const auto file = files_.find(rules_key(game));
  if (file == files_.end()) {
    return nullptr;
  }
  if (!tablebase_ || tablebase_->game() != game) {
    tablebase_.emplace(std::make_unique<const Pack>(file->second, game));
  }
  return &*tablebase_;
}

}  // namespace bagh::web
