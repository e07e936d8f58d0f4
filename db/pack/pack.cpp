#include "db/pack/pack.hpp"

#include <algorithm>
#include <fstream>

#include "db/index/slice_sizes.hpp"
#include "db/pack/bytes.hpp"
#include "db/pack/contexts.hpp"
#include "engine/notation/game_file.hpp"

namespace bagh {
namespace {

/// Damage that `read` finds is said to be this file's.
template <typename Read>
auto reading_pack(const std::filesystem::path& file, const Read& read) {
  try {
    return read();
  } catch (const DamageError& error) {
    throw DamageError(pack_damaged, file, error);
  }
}

Game game_in_pack(std::string_view json) {
  try {
    return parse_game(json);
  } catch (const InputError& error) {
    throw DamageError({"pack-game", "its game: {cause}"}, error);
  }
}

bool lists_outcomes_of(const Ledger& ledger, const Game& game) {
  const auto is_listed = [&](Slice slice) {
    const auto found = ledger.slices.find(slice);
    return found != ledger.slices.end() && found->second.distances == is_sliding(game, slice);
  };
  return !game.has_piles() && !ledger.has_layers() && ledger.rules == RulesFingerprint::of(game) &&
         is_valid(ledger.layout, game) && ledger.complete() &&
         std::ranges::all_of(stored_slices(game), is_listed);
}

/// A block serves many slices, so all those of the last class are kept.
class PackClasses final : public StoredClasses {
 public:
  explicit PackClasses(const Pack& pack) : pack_(pack), values_(make_class_values(pack.index())) {}

  void read(const SliceSummary& stored, ClassId id, std::span<ValueByte> values) override {
    if (id_ != id) {
      id_.reset();
      pack_.read_class(id, values_);
      id_ = id;
    }
    std::ranges::copy(values_.at(stored.slice), values.begin());
  }

 private:
  const Pack& pack_;
  ClassValues values_;
  std::optional<ClassId> id_;
};

bool is_an_order(PointOrder order) {
  std::uint32_t bits = 0;
  for (const std::uint8_t bit : order) {
    bits |= bit < order.size() ? 1U << bit : 0;
  }
  return PointSet(bits) == PointSet::first(static_cast<int>(order.size()));
}

}  // namespace

bool names_pack(const std::filesystem::path& path) {
  std::error_code unreadable;
  const std::filesystem::file_status found = status(path, unreadable);
  return is_regular_file(found) || (!is_directory(found) && path.extension() == ".baghpack");
}

bool is_pack(const std::filesystem::path& file) {
  std::string start(pack_mark.size(), '?');
  if (names_pack(file)) {
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  }
  return start == pack_mark || file.extension() == ".baghpack";
}

Game read_pack_game(const std::filesystem::path& file) {
  return reading_pack(
      file, [&] { return game_in_pack(PackFile(open_pack_on_disk(file)).contents().game); });
}

Pack::Pack(const SharedFile& file, const Game* game)
    : file_(reading_pack(file->path(), [&] { return PackFile(file); })) {
  reading_pack(path(), [&] { open(game); });
}

// Anybody can make a file with sound checksums, so nothing in it is taken on trust.
void Pack::open(const Game* game) {
  const PackContents& contents = file_.contents();
  const Game own = game_in_pack(contents.game);
  ledger_ = parse_ledger(contents.ledger, "its ledger");
  expect_sensible(lists_outcomes_of(ledger_, own));
  if (game != nullptr && RulesFingerprint::of(*game) != ledger_.rules) {
    throw MachineError(pack_for_other_rules, path(), own.name(), describe_rules(own), game->name(),
                       describe_rules(*game));
  }

  // The index grows with the classes, so the file must be large enough to hold them.
  geometry_.emplace(own);
  const auto classes = static_cast<std::uint64_t>(SliceSizes(own, ledger_.layout).classes());
  expect_sensible(contents.class_starts.size() == classes + 1 &&
                  contents.orders.size() == classes * geometry_->free_points() &&
                  classes * geometry_->blocks() <= bytes() / 8);
  index_.emplace(game != nullptr ? *game : own, ledger_.layout);
  for (ClassId id = 0; id < index_->classes(); ++id) {
    expect_sensible(is_an_order(order_of(id)));
  }
  model_.emplace(all_contexts, contents.model);
}

PointOrder Pack::order_of(ClassId id) const {
  const auto points = static_cast<std::size_t>(geometry_->free_points());
  return {reinterpret_cast<const std::uint8_t*>(&file_.contents().orders[id * points]), points};
}

const SliceSummary& Pack::summary(Slice slice) const {
  return ledger_.slices.at(stored_slice(game(), slice));
}

// A block's number is   | 1 | killed | block of the class | class |
//                       | 1 |   5    |         26         |  32   |   bits
BlockPlace Pack::locate(const SliceSummary& stored, ClassId id, GoatBits goats) const {
  const Slice slice = stored.slice;
  const auto place = [&](BlockId block, std::uint32_t offset) {
    return BlockPlace{(BlockId{32U + slice.killed} << 58U) | (block << 32U) | id, offset};
  };
  if (stored.distances) {
    const std::uint32_t offset = index_->shape(id, slice.goats).offset_of(goats);
    return place(geometry_->first_sliding_block(slice.killed) + offset / values_in_sliding_block,
                 offset % values_in_sliding_block);
  }
  const std::uint32_t mask = reordered(goats, order_of(id));
  const std::uint32_t rank = geometry_->rank_of(mask >> lane_bits);
  return place(rank / rows_in_block, rank % rows_in_block * lanes_in_row + mask % lanes_in_row);
}

std::string Pack::read_block(ClassId id, std::uint32_t block) const {
  return reading_pack(path(), [&] { return file_.read_block(id, block, geometry_->blocks()); });
}

void Pack::read(BlockId block, std::vector<ValueByte>& values) const {
  const auto id = static_cast<ClassId>(block);
  const auto within = static_cast<std::uint32_t>(block >> 32U) % (1U << 26U);
  const auto killed = static_cast<int>(block >> 58U) % 32;
  ClassCoder(*index_, *geometry_, id, order_of(id))
      .decode(within, killed, read_block(id, within), *model_, values);
}

void Pack::read_class(ClassId id, ClassValues& values) const {
  const ClassCoder coder(*index_, *geometry_, id, order_of(id));
  for (std::uint32_t block = 0; block < geometry_->blocks(); ++block) {
    coder.decode(block, read_block(id, block), *model_, values);
  }
}

std::unique_ptr<StoredClasses> Pack::stored_classes() const {
  return std::make_unique<PackClasses>(*this);
}

std::size_t Pack::block_bytes() const {
  return std::max(rows_in_block * lanes_in_row, values_in_sliding_block);
}

std::size_t Pack::cache_bytes() const {
  return 36'000'000;
}

void Pack::report_wrong_value(const Error& cause) const {
  throw DamageError(pack_damaged, path(), cause);
}

}  // namespace bagh
