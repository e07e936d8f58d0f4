#include "db/pack/pack.hpp"

#include <algorithm>
#include <fstream>
#include <utility>

#include "db/index/slice_sizes.hpp"
#include "db/pack/bytes.hpp"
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

/// As the numbers of blocks have room for.
constexpr unsigned block_number_bits = 26;

bool lists_outcomes_of(const Ledger& ledger, const Game& game, bool with_kills) {
  if (game.has_piles() || ledger.rules != RulesFingerprint::of(game) ||
      !is_valid(ledger.layout, game) || !ledger.complete()) {
    return false;
  }
  const std::vector<Slice> stored = stored_slices(game);
  return std::ranges::all_of(ledger.slices, [&](const auto& entry) {
    const auto& [slice, summary] = entry;
    return std::ranges::binary_search(stored, slice.in_layer(0)) && summary.kills == with_kills &&
           summary.distances == is_sliding(game, slice) &&
           (summary.further_layers().empty() || (with_kills && summary.distances)) &&
           (summary.countdown_digits == 0 || slice.to_move == Side::tigers);
  });
}

/// Keeps what it has read of the last class. A placement block serves many slices, so a caller who
/// comes back for more is given more: first a slice, then all with as many killed, then the rest.
class PackClasses final : public StoredClasses {
 public:
  explicit PackClasses(const Pack& pack) : pack_(pack) {}

  void read(const SliceSummary& stored, ClassId id, std::span<ValueByte> values) override {
    if (std::exchange(id_, id) != id) {
      values_.clear();
    }
    if (!values_.contains(stored.slice)) {
      ClassValues more = room_around(stored.slice);
      pack_.read_class(id, more);
      values_.merge(more);
    }
    std::ranges::copy(values_.at(stored.slice), values.begin());
  }

 private:
  ClassValues room_around(Slice asked) const {
    const auto is_placement = [&](Slice slice) { return !is_sliding(pack_.game(), slice); };
    bool has_placements = false;
    bool has_other_kills = false;
    for (const auto& [slice, bytes] : values_) {
      has_placements |= is_placement(slice);
      has_other_kills |= is_placement(slice) && slice.killed != asked.killed;
    }
    ClassValues room;
    for (const auto& [slice, summary] : pack_.ledger().slices) {
      const bool comes_along = is_placement(asked) && is_placement(slice) && has_placements &&
                               (has_other_kills || slice.killed == asked.killed);
      if (slice == asked || (comes_along && !values_.contains(slice))) {
        room[slice].resize(pack_.index().class_size(slice.goats));
      }
    }
    return room;
  }

  const Pack& pack_;
  ClassValues values_;
  ClassId id_ = 0;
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
  expect_sensible(lists_outcomes_of(ledger_, own, format() > 1));
  if (game != nullptr && RulesFingerprint::of(*game) != ledger_.rules) {
    throw MachineError(pack_for_other_rules, path(), own.name(), describe_rules(own), game->name(),
                       describe_rules(*game));
  }

  // The index grows with the classes, so the file must be large enough to hold them.
  geometry_.emplace(own, ledger_);
  const auto classes = static_cast<std::uint64_t>(SliceSizes(own, ledger_.layout).classes());
  expect_sensible(contents.class_starts.size() == classes + 1 &&
                  contents.orders.size() == classes * geometry_->free_points() &&
                  geometry_->blocks() < 1U << block_number_bits &&
                  classes * geometry_->blocks() <= bytes() / 8);
  index_.emplace(game != nullptr ? *game : own, ledger_.layout);
  for (ClassId id = 0; id < index_->classes(); ++id) {
    expect_sensible(is_an_order(order_of(id)));
  }
  model_.emplace(geometry_->contexts().all(), contents.model);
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
    return place(geometry_->first_block_of(slice) + offset / values_in_sliding_block,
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
  const auto within = static_cast<std::uint32_t>(block >> 32U) % (1U << block_number_bits);
  const auto killed = static_cast<int>(block >> 58U) % 32;
  ClassCoder(*index_, *geometry_, id, order_of(id))
      .decode(within, killed, read_block(id, within), *model_, values);
}

void Pack::read_class(ClassId id, ClassValues& values) const {
  ClassCoder(*index_, *geometry_, id, order_of(id))
      .decode([&](std::uint32_t block) { return read_block(id, block); }, *model_, values);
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
