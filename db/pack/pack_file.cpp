#include "db/pack/pack_file.hpp"

#include <algorithm>
#include <utility>

#include "db/pack/bytes.hpp"

namespace bagh {
namespace {

constexpr std::uint64_t head_bytes = 16;
constexpr std::uint64_t foot_bytes = 24;

/// Far more than any needs: 4 bytes for each of its 4,096 masks, with each of 32 numbers killed.
constexpr std::uint64_t most_block_bytes = 1U << 19U;

/// It covers the block's place too, so a block that is read from the wrong one fails it.
std::uint32_t block_checksum(std::uint32_t id, std::uint32_t block, std::string_view bytes) {
  std::string placed;
  append_big_endian(placed, id, 4);
  append_big_endian(placed, block, 4);
  return static_cast<std::uint32_t>(hash_text(placed.append(bytes)));
}

void expect_checksum(bool matches) {
  if (!matches) {
    throw DamageError({"pack-checksum", "a part of it fails its checksum"});
  }
}

[[noreturn]] void fail_as_cut() {
  throw DamageError({"pack-cut", "it is cut short, or its end is changed"});
}

}  // namespace

std::string pack_head(std::uint32_t format) {
  std::string head(pack_mark);
  append_big_endian(head, format, 4);
  append_big_endian(head, hash_text(head), 4);
  return head;
}

std::string frame_class(std::uint32_t id, const std::vector<std::string>& blocks) {
  std::string ends;
  std::string body;
  for (std::uint32_t block = 0; block < blocks.size(); ++block) {
    append_big_endian(body, block_checksum(id, block, blocks[block]), 4);
    body += blocks[block];
    append_big_endian(ends, body.size(), 4);
  }
  return ends + body;
}

std::string pack_tail(const PackContents& contents) {
  std::string tail;
  for (const std::string* text :
       {&contents.game, &contents.ledger, &contents.model, &contents.orders}) {
    append_text(tail, *text);
  }
  for (const std::uint64_t start : contents.class_starts) {
    append_big_endian(tail, start, 8);
  }
  append_big_endian(tail, contents.class_starts.back(), 8);
  append_big_endian(tail, hash_text(tail), 8);
  return tail.append(pack_mark);
}

PackFile::PackFile(SharedFile file) : file_(std::move(file)) {
  read_head();
  read_contents();
}

std::string PackFile::read(std::uint64_t offset, std::uint64_t count) const {
  if (offset > size() || count > size() - offset) {
    fail_as_cut();
  }
  std::string bytes(static_cast<std::size_t>(count), '\0');
  if (file_->read(offset, bytes) < bytes.size()) {
    fail_as_cut();
  }
  return bytes;
}

void PackFile::read_head() {
  const std::uint64_t marked = std::min<std::uint64_t>(size(), pack_mark.size());
  if (size() == 0 ||
      (!pack_mark.starts_with(read(0, marked)) && read(size() - marked, marked) != pack_mark)) {
    throw InputError({"no-pack", "{file} is neither a pack nor a folder of databases"}, path());
  }
  const std::string head = read(0, head_bytes);
  const auto format = static_cast<std::uint32_t>(
      ByteReader(std::string_view(head).substr(pack_mark.size())).number(4));
  expect_checksum(head == pack_head(format));
  expect_sensible(format > 0);
  if (format > newest_pack_format) {
    throw MachineError({"newer-pack",
                        "{file} is a pack of the newer format {format}, and this program reads "
                        "format {newest}: use a newer bagh"},
                       path(), format, newest_pack_format);
  }
  format_ = static_cast<int>(format);
}

void PackFile::read_contents() {
  const std::string foot = read(size() - std::min(size(), foot_bytes), foot_bytes);
  ByteReader reader(foot);
  const std::uint64_t start = reader.number(8);
  const std::uint64_t checksum = reader.number(8);
  if (!foot.ends_with(pack_mark) || start > size() - foot_bytes) {
    fail_as_cut();
  }
  // The start stands twice, so that a flipped one cannot make us read most of the file.
  expect_checksum(size() - foot_bytes >= 8 &&
                  read(size() - foot_bytes - 8, 8) == foot.substr(0, 8));
  const std::string bytes = read(start, size() - foot_bytes + 8 - start);
  expect_checksum(hash_text(bytes) == checksum);

  reader = ByteReader(std::string_view(bytes).substr(0, bytes.size() - 8));
  for (std::string* text :
       {&contents_.game, &contents_.ledger, &contents_.model, &contents_.orders}) {
    *text = reader.text();
  }
  while (!reader.empty()) {
    contents_.class_starts.push_back(reader.number(8));
  }
  expect_sensible(!contents_.class_starts.empty() &&
                  std::ranges::is_sorted(contents_.class_starts));
}

std::string PackFile::read_block(std::uint32_t id, std::uint32_t block,
                                 std::uint32_t blocks) const {
  const std::uint64_t ends = contents_.class_starts[id];
  const std::uint64_t body = ends + 4 * std::uint64_t{blocks};
  const std::string bounds = block == 0 ? std::string(4, '\0') + read(ends, 4)
                                        : read(ends + 4 * std::uint64_t{block - 1}, 8);
  ByteReader reader(bounds);
  const std::uint64_t first = reader.number(4);
  const std::uint64_t end = reader.number(4);
  expect_sensible(first + 4 <= end && end - first <= most_block_bytes &&
                  body + end <= contents_.class_starts[id + 1]);

  std::string bytes = read(body + first, end - first);
  const std::uint64_t checksum = ByteReader(bytes).number(4);
  bytes.erase(0, 4);
  expect_checksum(checksum == block_checksum(id, block, bytes));
  return bytes;
}

}  // namespace bagh
