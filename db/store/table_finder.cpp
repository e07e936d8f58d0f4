#include "db/store/table_finder.hpp"

#include <optional>
#include <utility>
#include <vector>

#include "db/store/location.hpp"
#include "io/errors.hpp"

namespace bagh {

TableFinder::TableFinder(std::filesystem::path folder, const Ledger& ledger)
    : folder_(std::move(folder)), keys_(ledger) {}

std::shared_ptr<const FoundTable> TableFinder::find(const SliceSummary& wanted) {
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<const FoundTable>& table = open_[wanted.slice];
  if (!table) {
    table = search(wanted);
  }
  return table;
}

void TableFinder::close() {
  const std::scoped_lock lock(mutex_);
  open_.clear();
}

// A file that is renamed during a look at the folder can be missed. So a table counts as missing
// only after a look during which no name changed.
std::shared_ptr<const FoundTable> TableFinder::search(const SliceSummary& wanted) {
  std::optional<std::vector<std::filesystem::path>> looked_at;
  while (true) {
    std::optional<DamageError> damage;
    for (auto [each, last] = candidates_.equal_range(wanted.slice); each != last; ++each) {
      try {
        if (std::shared_ptr<const FoundTable> table = open_if_it_has(each->second, wanted)) {
          return table;
        }
      } catch (const DamageError& error) {
        damage = error;
      }
    }
    std::vector<std::filesystem::path> files = table_files(folder_);
    if (files == looked_at) {
      throw damage.value_or(DamageError({"table-missing", "a table is missing"}));
    }
    candidates_.clear();
    for (const std::filesystem::path& file : files) {
      if (const std::optional<Slice> slice = keys_.slice_in(head_of_table(file))) {
        candidates_.emplace(*slice, file);
      }
    }
    looked_at = std::move(files);
  }
}

std::shared_ptr<const FoundTable> TableFinder::open_if_it_has(const std::filesystem::path& file,
                                                              const SliceSummary& wanted) const {
  std::unique_ptr<TableReader> reader = TableReader::open(file, cache_);
  const std::string key = keys_.summary(wanted.slice);
  SliceSummary found;
  if (!reader ||
      !reader->get({&key, 1}, 0, [&](std::string_view text) { found = parse_summary(text); })) {
    return nullptr;
  }
  const bool is_upgraded = found.distances && !wanted.distances;
  if (found != wanted && !is_upgraded) {
    return nullptr;
  }
  return std::make_shared<const FoundTable>(FoundTable{std::move(reader), found.distances});
}

}  // namespace bagh
