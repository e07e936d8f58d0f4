#include "db/store/table_finder.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "db/store/location.hpp"
#include "io/errors.hpp"

namespace bagh {

TableFinder::TableFinder(std::filesystem::path folder, const Ledger& ledger)
    : folder_(std::move(folder)), keys_(ledger) {}

std::shared_ptr<const FoundTable> TableFinder::find(const SliceSummary& wanted, ClassId id) {
  const std::scoped_lock lock(mutex_);
  std::vector<std::shared_ptr<const FoundTable>>& tables = open_[wanted.slice];
  const auto open =
      std::ranges::find_if(tables, [&](const auto& table) { return table->part.holds(id); });
  return open != tables.end() ? *open : tables.emplace_back(search(wanted, id));
}

void TableFinder::expect_all(const SliceSummary& wanted) {
  const ClassId parts = find(wanted, 0)->part.parts;
  for (ClassId id = 1; id < parts; ++id) {
    find(wanted, id);
  }
  close();
}

void TableFinder::close() {
  const std::scoped_lock lock(mutex_);
  open_.clear();
}

// A file that is renamed during a look at the folder can be missed. So a table counts as missing
// only after a look during which no name changed.
std::shared_ptr<const FoundTable> TableFinder::search(const SliceSummary& wanted, ClassId id) {
  std::optional<std::vector<std::filesystem::path>> looked_at;
  while (true) {
    std::optional<DamageError> damage;
    for (const Candidate& candidate : candidates_[wanted.slice]) {
      try {
        if (std::shared_ptr<const FoundTable> table =
                candidate.part.holds(id) ? open_if_it_has(candidate, wanted) : nullptr) {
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
      if (const std::optional<SlicePart> part = keys_.part_in(head_of_table(file))) {
        candidates_[part->slice].push_back({file, *part});
      }
    }
    looked_at = std::move(files);
  }
}

std::shared_ptr<const FoundTable> TableFinder::open_if_it_has(const Candidate& candidate,
                                                              const SliceSummary& wanted) const {
  std::unique_ptr<TableReader> reader = TableReader::open(candidate.file, cache_);
  const std::string key = keys_.summary(candidate.part);
  SliceSummary found;
  if (!reader ||
      !reader->get({&key, 1}, 0, [&](std::string_view text) { found = parse_summary(text); })) {
    return nullptr;
  }
  if (found != wanted) {
    return nullptr;
  }
  reader->check_unguarded_fields();
  return std::make_shared<const FoundTable>(FoundTable{std::move(reader), candidate.part});
}

}  // namespace bagh
