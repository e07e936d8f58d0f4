#include "io/output_file.hpp"

#include <cerrno>
#include <cstdio>
#include <optional>
#include <random>
#include <string>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "io/errors.hpp"
#include "io/system/file_facts.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

/// Unlike `canonical`, it reaches a file that does not exist yet. A loop is left to the system.
std::filesystem::path end_of_links(const std::filesystem::path& start) {
  constexpr int most_links = 40;
  std::filesystem::path path = "." / start;
  for (int links = 0; links < most_links; ++links) {
    std::error_code no_link;
    const std::filesystem::path next = read_symlink(path, no_link);
    if (no_link || names_open_file(path)) {
      break;
    }
    path = path.parent_path() / next;
  }
  return path;
}

/// One of our own descriptors is shared, so that others who write to it go on after our bytes.
Descriptor open_stream(const std::filesystem::path& path) {
  std::error_code absent;
  const std::optional<int> number = parse_count(path.filename().string());
  return number && equivalent(path.parent_path(), "/dev/fd", absent)
             ? share_descriptor(*number)
             : open_file(path, OpenTo::append);
}

/// `is_draft_of` knows this form. The longest names leave no room for a suffix.
std::string draft_name(const std::string& name) {
  constexpr std::size_t longest = 200;
  return fmt::format("{}.{:08x}.tmp", name.size() > longest ? "bagh" : name,
                     std::random_device()());
}

}  // namespace

OutputFile::Draft::~Draft() {
  std::error_code absent;
  remove(path, absent);
}

OutputFile::OutputFile(std::filesystem::path path)
    : path_(std::move(path)), target_(end_of_links(path_)) {
  const std::optional<FileFacts> old = facts_of_file(path_);
  if (!old) {
    expect(errno == ENOENT && !path_.empty());
    open_draft(0666U);
  } else if (!old->is_regular || names_open_file(target_)) {
    file_ = open_stream(target_);
    expect(static_cast<bool>(file_));
  } else if ((old->mode & 0222U) == 0) {
    // Root could replace it, but the mode says that nobody should.
    throw MachineError({"read-only-file", "cannot write {file}: it is read-only"}, path_);
  } else {
    expect(may_write(target_));
    replaces_ = true;
    open_draft(old->mode & 0777U);
    expect(copy_access(*old, file_));
  }
}

void OutputFile::open_draft(unsigned mode) {
  const std::filesystem::path draft = target_.parent_path() / draft_name(target_.filename());
  file_ = open_file(draft, OpenTo::create, mode);
  if (!file_ && replaces_ && errno == EACCES) {
    throw MachineError(
        {"read-only-folder", "cannot replace {file}: its folder takes no new file ({reason})"},
        path_, last_system_error());
  }
  expect(static_cast<bool>(file_));
  draft_.path = draft;
}

void OutputFile::write(std::string_view bytes) {
  expect(write_all(file_, bytes));
}

void OutputFile::commit() {
  if (!draft_.path.empty()) {
    expect(sync_file(file_) && std::rename(draft_.path.c_str(), target_.c_str()) == 0);
    draft_.path.clear();
    sync_folder(target_.parent_path());
  }
}

void OutputFile::expect(bool succeeded) const {
  if (!succeeded) {
    throw MachineError(cannot_write, path_, last_system_error());
  }
}

}  // namespace bagh
