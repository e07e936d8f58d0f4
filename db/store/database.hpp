// A database opened for reading, block by block or class by class.
#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <span>
#include <string>

#include <tbb/enumerable_thread_specific.h>

#include "db/codec/codec.hpp"
#include "db/index/index.hpp"
#include "db/probe/block_source.hpp"
#include "db/probe/ledger.hpp"
#include "db/store/database_errors.hpp"
#include "db/store/keys.hpp"
#include "db/store/table_finder.hpp"

namespace bagh {

/// Throws DamageError unless the folder has the tables of every slice of the ledger.
void check_tables_are_there(const std::filesystem::path& folder, const Ledger& ledger);

/// It gives the values of the slices that were finished when it was opened, even while another
/// process upgrades or mends them. Its errors name their `DatabaseSubject`.
class Database final : public BlockSource {
 public:
  /// Throws NotSolvedError if there is no database, DamageError, or MachineError.
  Database(const Game& game, const std::filesystem::path& root);

  const Game& game() const override { return game_; }
  /// Built on first use: it can be far larger than the database, and only values need it.
  const Index& index() const override;
  const Ledger& ledger() const override { return ledger_; }
  const std::filesystem::path& root() const { return root_; }
  const std::filesystem::path& folder() const { return folder_; }

  DatabaseSubject subject() const;

  const SliceSummary& summary(Slice slice) const override;
  void expect_complete() const override;
  BlockPlace locate(const SliceSummary& stored, ClassId id, GoatBits goats) const override;
  void read(BlockId block, std::vector<ValueByte>& values) const override;
  std::unique_ptr<StoredClasses> stored_classes() const override;
  std::size_t block_bytes() const override;

  /// Throws DamageError unless every finished slice has its tables.
  void expect_tables() const;

  /// Fills `values` from a stored slice, starting at block `first` of the class. They end where a
  /// block does, and have `kernel_slack` after them.
  void read_blocks(Slice slice, ClassId id, std::uint32_t first, std::span<ValueByte> values,
                   Codec& codec) const;
  void read_class(Slice slice, ClassId id, std::span<ValueByte> values, Codec& codec) const {
    read_blocks(slice, id, 0, values, codec);
  }

  /// Throws the DamageError that names this database and the cause.
  [[noreturn]] void report_damage(const Error& cause) const;
  /// The same for a wrong value under sound checksums, which a solve would not notice.
  [[noreturn]] void report_wrong_value(const Error& cause) const override;

 private:
  void read_table(const SliceSummary& stored, ClassId id, std::uint32_t first,
                  std::span<ValueByte> values, Codec& codec) const;
  /// The database as it is now, if that has replaced the slice with one that knows more.
  std::shared_ptr<const Database> upgraded(const SliceSummary& stored) const;
  /// Looks at the folder again after a slice could not be read. Throws unless it was `upgraded`.
  void follow_upgrade(const SliceSummary& stored, const Error& cause) const;

  Game game_;
  std::filesystem::path root_;
  std::filesystem::path folder_;
  Ledger ledger_;
  mutable std::once_flag index_built_;
  mutable std::shared_ptr<const Index> index_;
  Keys keys_;
  mutable TableFinder tables_;
  mutable tbb::enumerable_thread_specific<Codec> codecs_;
  mutable std::mutex mutex_;
  mutable std::shared_ptr<const Database> newer_;
};

}  // namespace bagh
