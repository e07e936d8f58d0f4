#include "bindings/web/open_packs.hpp"

#include <algorithm>
#include <memory>
#include <system_error>

#include <fmt/format.h>

#include "db/index/rules_fingerprint.hpp"
#include "db/pack/pack.hpp"
#include "engine/rules/not_arrived.hpp"

namespace bagh::web {
namespace {

class BlobFile final : public RandomAccessFile {
 public:
  BlobFile(ReadBlob read_blob, int blob, std::uint64_t size, bool is_distant)
      : read_blob_(std::move(read_blob)), blob_(blob), size_(size), is_distant_(is_distant) {}

  const std::filesystem::path& path() const override { return path_; }
  std::uint64_t size() const override { return size_; }

  std::size_t read(std::uint64_t offset, std::span<char> bytes) const override {
    const std::uint64_t left = size_ - std::min(offset, size_);
    bytes = bytes.first(static_cast<std::size_t>(std::min<std::uint64_t>(bytes.size(), left)));
    if (!read_blob_(blob_, offset, bytes)) {
      if (is_distant_) {
        throw NotArrived();
      }
      throw MachineError(cannot_read_pack, path_, std::make_error_code(std::errc::io_error));
    }
    return bytes.size();
  }

 private:
  ReadBlob read_blob_;
  int blob_;
  std::uint64_t size_;
  bool is_distant_;
  std::filesystem::path path_ = "stored.baghpack";  ///< A blob has no name of its own.
};

}  // namespace

std::string rules_key(const Game& game) {
  return fmt::format("{:016x}", RulesFingerprint::of(game).fingerprint);
}

std::string OpenPacks::open(int blob, std::uint64_t size) {
  SharedFile file = std::make_shared<const BlobFile>(read_blob_, blob, size, false);
  std::string rules = rules_key(Pack(file).game());
  files_[rules] = std::move(file);
  return rules;
}

void OpenPacks::close(const std::string& rules) {
  files_.erase(rules);
}

void OpenPacks::reach(const std::string& rules, int blob, std::uint64_t size) {
  distant_files_[rules] = std::make_shared<const BlobFile>(read_blob_, blob, size, true);
}

void OpenPacks::leave(const std::string& rules) {
  distant_files_.erase(rules);
}

bool OpenPacks::is_distant(const Game& game) const {
  return is_solved(game) && !files_.contains(rules_key(game));
}

SharedFile OpenPacks::file_for(const Game& game) const {
  const std::string rules = rules_key(game);
  for (const auto* files : {&files_, &distant_files_}) {
    if (const auto found = files->find(rules); found != files->end()) {
      return found->second;
    }
  }
  return nullptr;
}

const Oracle* OpenPacks::oracle_for(const Game& game) {
  const SharedFile file = file_for(game);
  if (!file) {
    return nullptr;
  }
  if (!tablebase_ || file_of_tablebase_ != file || tablebase_->game() != game) {
    tablebase_.reset();
    tablebase_.emplace(std::make_unique<const Pack>(file, game));
    file_of_tablebase_ = file;
  }
  return &*tablebase_;
}

const Oracle& OpenPacks::needed_oracle_for(const Game& game) {
  const Oracle* const oracle = oracle_for(game);
  if (oracle == nullptr) {
    throw NotSolvedError({"review-needs-pack", "a review needs the game's pack"});
  }
  return *oracle;
}

}  // namespace bagh::web
