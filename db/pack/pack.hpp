// A game's whole solution as one read-only file: the winner and the forced kills of every
// position, and once the shed is empty its distance or its countdown.
#pragma once

#include <filesystem>
#include <optional>

#include "db/pack/class_coder.hpp"
#include "db/pack/pack_file.hpp"
#include "db/probe/block_source.hpp"
#include "io/errors.hpp"

namespace bagh {

inline constexpr ErrorCode pack_damaged{"pack-damaged", "the pack {file} is damaged: {cause}"};
inline constexpr ErrorCode pack_for_other_rules{
    "pack-for-other-rules",
    "the pack {file} is for other rules, those of {owner} ({its_rules}), and not for {game} "
    "({rules})"};

/// Whether the path is meant as a pack, and not as a folder: it is a file, or has a pack's
/// extension.
bool names_pack(const std::filesystem::path& path);

/// Among files of any kind: it has a pack's extension, or starts as one.
bool is_pack(const std::filesystem::path& file);

/// The game that it was made for, without the cost of opening it. Throws as `PackFile` does.
Game read_pack_game(const std::filesystem::path& file);

class Pack final : public BlockSource {
 public:
  // These throw as `open_pack_on_disk` and `PackFile` do, and MachineError if it is for other
  // rules.

  /// For the game that it was made for.
  explicit Pack(const SharedFile& file) : Pack(file, nullptr) {}
  explicit Pack(const std::filesystem::path& file) : Pack(open_pack_on_disk(file)) {}

  /// For any game with the same rules.
  Pack(const SharedFile& file, const Game& game) : Pack(file, &game) {}
  Pack(const std::filesystem::path& file, const Game& game) : Pack(open_pack_on_disk(file), game) {}

  const std::filesystem::path& path() const { return file_.path(); }
  int format() const { return file_.format(); }
  std::uint64_t bytes() const { return file_.size(); }
  std::uint64_t blocks() const { return std::uint64_t{index_->classes()} * geometry_->blocks(); }

  const Index& index() const override { return *index_; }
  const Ledger& ledger() const override { return ledger_; }
  const SliceSummary& summary(Slice slice) const override;
  void expect_complete() const override {}
  bool stores(Slice slice) const override { return slice.to_move == Side::tigers; }
  BlockPlace locate(const SliceSummary& stored, ClassId id, GoatBits goats) const override;
  void read(BlockId block, std::vector<ValueByte>& values) const override;
  std::unique_ptr<StoredClasses> stored_classes() const override;
  std::size_t block_bytes() const override;
  std::size_t cache_bytes() const override;
  [[noreturn]] void report_wrong_value(const Error& cause) const override;

  /// Fills in these tigers' turns, which have their sizes already.
  void read_class(ClassId id, ClassValues& values) const;

 private:
  Pack(const SharedFile& file, const Game* game);
  void open(const Game* game);
  PointOrder order_of(ClassId id) const;
  std::string read_block(ClassId id, std::uint32_t block) const;

  PackFile file_;
  Ledger ledger_;
  std::optional<Index> index_;
  std::optional<PackGeometry> geometry_;
  std::optional<Model> model_;
};

}  // namespace bagh
