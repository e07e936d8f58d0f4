#include "db/store/write_lock.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include "db/store/ledger_file.hpp"
#include "db/store/location.hpp"
#include "db/store/store.hpp"
#include "io/errors.hpp"
#include "io/folders.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

void remove_if_empty(const std::filesystem::path& folder) {
  std::error_code not_empty;
  if (is_directory(symlink_status(folder, not_empty))) {
    remove(folder, not_empty);
  }
}

bool ledger_is(const std::filesystem::path& folder, const Ledger& ledger) {
  try {
    return read_ledger(folder) == ledger;
  } catch (const DamageError&) {
    return false;
  }
}

}  // namespace

WriteLock::WriteLock(std::filesystem::path folder) : folder_(std::move(folder)) {
  const std::string name = printable(folder_.string());
  std::error_code error;
  create_directories(folder_, error);
  if (error) {
    throw MachineError(fmt::format("cannot make the folder {}: {}", name, error.message()));
  }
  lock_ = Descriptor(open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!lock_ || flock(lock_.get(), LOCK_EX | LOCK_NB) != 0) {
    throw MachineError(errno == EWOULDBLOCK
                           ? fmt::format("another solve is running in {}", name)
                           : fmt::format("cannot lock {}: {}", name, std::strerror(errno)));
  }
}

WriteLock::~WriteLock() {
  remove_if_empty(drafts_folder(folder_));
}

std::filesystem::path WriteLock::draft_file(Slice slice) const {
  create_directories(drafts_folder(folder_));
  return drafts_folder(folder_) / fmt::format("{}{:02}{:02}.sst", static_cast<int>(slice.to_move),
                                              slice.killed, slice.goats);
}

Ledger WriteLock::restore(Ledger ledger, const TableCheck& check) const {
  remove_ledger_drafts();
  for (const std::filesystem::path& file : check.useless) {
    if (file.parent_path() == drafts_folder(folder_)) {
      remove(file);
    }
  }
  ledger.slices.clear();
  if (!store_holds(check)) {
    // Until the store is whole again, readers are told "not solved yet".
    write_ledger(folder_, ledger);
    rebuild_store(check);
  }
  for (const auto& [slice, table] : check.sound) {
    ledger.slices[slice] = table.summary;
  }
  if (!ledger_is(folder_, ledger)) {
    write_ledger(folder_, ledger);
  }
  return ledger;
}

bool WriteLock::store_holds(const TableCheck& check) const {
  std::vector<std::filesystem::path> sound;
  sound.reserve(check.sound.size());
  for (const auto& [slice, table] : check.sound) {
    sound.push_back(table.file);
  }
  std::ranges::sort(sound);
  if (sound.empty() || table_files(folder_) != sound) {
    return false;
  }
  try {
    return Store(tables_folder(folder_), Store::Access::read).tables() == sound;
  } catch (const DamageError&) {
    return false;
  }
}

void WriteLock::rebuild_store(const TableCheck& check) const {
  std::vector<std::filesystem::path> drafts;
  for (const auto& [slice, table] : check.sound) {
    // A table that is a draft already keeps its name, which may be any.
    const bool is_draft = table.file.parent_path() == drafts_folder(folder_);
    drafts.push_back(is_draft ? table.file : draft_file(slice));
    rename(table.file, drafts.back());
  }
  if (!drafts.empty()) {
    sync_folder(drafts_folder(folder_));
  }
  remove_store();
  if (!drafts.empty()) {
    Store(tables_folder(folder_), Store::Access::write).ingest(drafts);
  }
}

void WriteLock::remove_store() const {
  for (const std::filesystem::path& file : entries_of(tables_folder(folder_))) {
    if (Store::is_own_file(file)) {
      remove(file);
    }
  }
}

void WriteLock::remove_ledger_drafts() const {
  for (const std::filesystem::path& file : entries_of(folder_)) {
    if (is_draft_of(file, ledger_file(folder_))) {
      remove(file);
    }
  }
}

void WriteLock::remove_database() const {
  remove_store();
  for (const std::filesystem::path& file : table_files(folder_)) {
    remove(file);
  }
  remove_if_empty(tables_folder(folder_));
  remove_if_empty(drafts_folder(folder_));
  remove_ledger_drafts();
  remove(ledger_file(folder_));
  remove_if_empty(folder_);
}

}  // namespace bagh
