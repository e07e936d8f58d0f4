#include "db/store/writing/repair.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "db/store/ledger_file.hpp"
#include "db/store/location.hpp"
#include "db/store/rocksdb/manifest.hpp"
#include "engine/rules/value.hpp"
#include "io/errors.hpp"
#include "io/files.hpp"
#include "io/folders.hpp"

namespace bagh {
namespace {

constexpr std::string_view draft_extension = ".bagh-draft";

/// A link to a folder stays.
void remove_if_empty(const std::filesystem::path& folder) {
  rmdir(folder.c_str());
}

void put_mark(const std::filesystem::path& mark) {
  if (!open_file(mark, OpenTo::mark)) {
    throw MachineError({"cannot-mark", "cannot write {file}: {reason}"}, mark, last_system_error());
  }
  sync_folder(mark.parent_path());
}

/// What a write that was cut short has left.
std::vector<std::filesystem::path> drafts_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> drafts;
  std::ranges::copy_if(entries_of(folder), std::back_inserter(drafts),
                       [&](const auto& file) { return is_draft_of(file, ledger_file(folder)); });
  std::ranges::copy_if(entries_of(tables_folder(folder)), std::back_inserter(drafts),
                       [](const auto& file) { return file.extension() == draft_extension; });
  return drafts;
}

void remove_drafts(const std::filesystem::path& folder) {
  for (const std::filesystem::path& draft : drafts_in(folder)) {
    remove(draft);
  }
}

}  // namespace

Repair::Repair(const WriteLock& lock, Ledger ledger, TableCheck check)
    : folder_(lock.folder()), ledger_(std::move(ledger)), check_(std::move(check)) {
  for (const auto& [slice, sound] : check_.sound) {
    ledger_.list(sound.layers);
  }
  ledger_.outcomes_only &= !ledger_.complete();
}

bool Repair::is_in_order() const {
  return check_.sound.size() == ledger_.slices_in_all() && check_.spare.empty() &&
         ledger_is_written() && drafts_in(folder_).empty() && !is_there(unlisted_mark(folder_)) &&
         !is_there(removal_mark(folder_)) && manifest_lists(folder_, sound_files());
}

void Repair::begin() {
  remove_drafts(folder_);
  if (!ledger_is_written()) {
    write_ledger(folder_, ledger_);
  }
  remove(removal_mark(folder_));
  create_directories(tables_folder(folder_));
  put_mark(unlisted_mark(folder_));
  remove_replaced_tables();
}

std::filesystem::path Repair::draft_file(Slice slice, ClassId part) const {
  return tables_folder(folder_) / fmt::format("{}-{}-{}-{}-{}{}", name_of(slice.to_move),
                                              slice.killed, slice.goats, slice.layer, part,
                                              draft_extension);
}

void Repair::commit(const std::vector<DraftedLayer>& drafted) {
  int number = next_table_number(folder_);
  std::map<Slice, SoundSlice> made;
  for (const auto& [summary, parts] : drafted) {
    SoundSlice& slice = made[summary.slice.in_layer(0)];
    slice.layers.push_back(summary);
    for (ClassId part = 0; part < parts; ++part) {
      rename(draft_file(summary.slice, part),
             slice.files.emplace_back(table_file(folder_, number++)));
    }
  }
  for (auto& [slice, sound] : made) {
    ledger_.list(sound.layers);
    const SoundSlice old = std::exchange(check_.sound[slice], std::move(sound));
    for (const std::filesystem::path& file : old.files) {
      check_.spare.push_back({file, slice});
    }
  }
  ledger_.outcomes_only &= !ledger_.complete();
  sync_folder(tables_folder(folder_));
  write_ledger(folder_, ledger_);
  remove_replaced_tables();
}

void Repair::finish() {
  for (const SpareTable& table : std::exchange(check_.spare, {})) {
    remove(table.file);
  }
  write_manifest(folder_, sound_files());
  remove_if_empty(old_drafts_folder(folder_));
  remove(unlisted_mark(folder_));
}

std::vector<std::filesystem::path> Repair::sound_files() const {
  std::vector<std::filesystem::path> files;
  for (const auto& [slice, sound] : check_.sound) {
    files.insert(files.end(), sound.files.begin(), sound.files.end());
  }
  return files;
}

bool Repair::ledger_is_written() const {
  try {
    return read_ledger(folder_) == ledger_;
  } catch (const DamageError&) {
    return false;
  }
}

void Repair::remove_replaced_tables() {
  const auto replaced = std::ranges::partition(check_.spare, [&](const SpareTable& table) {
    return !table.slice || !check_.sound.contains(table.slice->in_layer(0));
  });
  for (const SpareTable& table : replaced) {
    remove(table.file);
  }
  check_.spare.erase(replaced.begin(), replaced.end());
}

void set_aside(const WriteLock& /*lock*/, const std::vector<SpareTable>& tables) {
  for (const SpareTable& table : tables) {
    std::filesystem::path aside = table.file;
    while (is_there(aside)) {
      aside += ".unknown";
    }
    rename(table.file, aside);
  }
}

void remove_database(const std::filesystem::path& folder, const Keys& keys) {
  {
    WriteLock lock(folder);
    lock.exclude_other_hosts();
    std::vector<std::filesystem::path> tables = table_files(folder);
    std::erase_if(tables,
                  [&](const std::filesystem::path& file) { return is_foreign_table(file, keys); });

    // Renaming works on a full disk too.
    if (is_there(ledger_file(folder))) {
      rename(ledger_file(folder), removal_mark(folder));
    } else {
      put_mark(removal_mark(folder));
    }
    for (const std::filesystem::path& file : tables) {
      remove(file);
    }
    remove_manifest(folder);
    remove_drafts(folder);
    remove(unlisted_mark(folder));
    remove_if_empty(tables_folder(folder));
    remove_if_empty(old_drafts_folder(folder));
    // While the tables of others remain, the mark keeps them from being taken for damage.
    if (table_files(folder).empty()) {
      remove(removal_mark(folder));
    }
  }
  remove_if_empty(folder);
}

}  // namespace bagh
