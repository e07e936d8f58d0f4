// A source of blocks as an oracle: the value of one position at a time.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/rules/oracle.hpp"

namespace bagh {

class BlockCache;
class BlockSource;

class Tablebase final : public Oracle {
 public:
  explicit Tablebase(std::unique_ptr<const BlockSource> source,
                     std::optional<std::size_t> cache_bytes = {});

  /// The source must outlive it.
  explicit Tablebase(const BlockSource& source, std::optional<std::size_t> cache_bytes = {});

  Tablebase(Tablebase&&) noexcept;
  ~Tablebase() override;

  const Game& game() const override;
  Value value(const Position& position) const override;
  int countdown(const Position& position) const override;

  bool complete() const;

  /// Throws NotSolvedError unless it is complete, and DamageError if a part is plainly lost.
  void expect_complete() const;

  /// False where there are outcomes only: wins have no distance while goats are being placed.
  bool has_distances() const;

  /// False for an older database or pack, until it is solved or packed again.
  bool has_kills() const;

  std::string digest() const;
  const BlockSource& source() const { return source_; }

 private:
  const BlockSource& source_;
  std::unique_ptr<BlockCache> cache_;
  std::unique_ptr<const BlockSource> owned_;
};

}  // namespace bagh
