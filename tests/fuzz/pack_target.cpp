// A pack is harmed as the input says, and then given sound checksums, or the fuzzer would seldom
// get past them. The first byte chooses the part, and each three more change one byte of it.
// A capital letter chooses that part of a pack of format 1.

#include <string>
#include <vector>

#include <sys/mman.h>
#include <unistd.h>

#include "db/index/hash.hpp"
#include "db/pack/pack.hpp"
#include "db/probe/tablebase.hpp"
#include "io/files.hpp"
#include "io/system/descriptor.hpp"
#include "targets.hpp"

namespace bagh {
namespace {

void harm(std::string& bytes, std::string_view edits) {
  for (; edits.size() >= 3 && !bytes.empty(); edits.remove_prefix(3)) {
    bytes[(static_cast<std::uint8_t>(edits[0]) * 256U + static_cast<std::uint8_t>(edits[1])) %
          bytes.size()] = edits[2];
  }
  bytes.resize(edits.size() == 2 ? bytes.size() * static_cast<std::uint8_t>(edits[0]) / 128
                                 : bytes.size());
}

std::string harmed_pack(const char* sample, char part, std::string_view edits) {
  const PackFile sound(open_pack_on_disk(sample));
  const auto blocks = static_cast<std::uint32_t>(Pack(sample).blocks() /
                                                 (sound.contents().class_starts.size() - 1));
  const auto harm_if = [&](char name, std::string& bytes) {
    harm(bytes, part == name ? edits : "");
  };

  PackContents contents = sound.contents();
  std::string bytes = pack_head(sound.format());
  for (std::uint32_t id = 0; id + 1 < contents.class_starts.size(); ++id) {
    std::vector<std::string> coded(blocks);
    for (std::uint32_t block = 0; block < blocks; ++block) {
      coded[block] = sound.read_block(id, block, blocks);
      harm_if('b', coded[block]);
    }
    std::string framed = frame_class(id, coded);
    harm_if('c', framed);
    bytes += framed;
    contents.class_starts[id + 1] = bytes.size();
  }
  contents.ledger.resize(contents.ledger.size() - to_hex(0).size() - 1);
  harm_if('l', contents.ledger);
  contents.ledger += to_hex(hash_text(contents.ledger)) + "\n";
  harm_if('g', contents.game);
  harm_if('m', contents.model);
  harm_if('o', contents.orders);
  bytes += pack_tail(contents);
  harm_if('f', bytes);
  return bytes;
}

}  // namespace

void fuzz_pack(std::string_view input) {
  constexpr std::string_view parts = "bclgmofBCLGMOF";
  const std::size_t part = input.empty() ? std::string_view::npos : parts.find(input[0]);
  const std::size_t of_a_format = parts.size() / 2;
  const std::string bytes = part == std::string_view::npos
                                ? std::string(input)
                                : harmed_pack(part < of_a_format ? BAGH_FIXTURES "/star-2.baghpack"
                                                                 : BAGH_FIXTURES "/star.baghpack",
                                              parts[part % of_a_format], input.substr(1));
  const Descriptor file(memfd_create("pack", MFD_CLOEXEC));
  promise(write(file.get(), bytes.data(), bytes.size()) == std::ssize(bytes),
          "the pack is written");
  try {
    const Pack pack("/proc/self/fd/" + std::to_string(file.get()));
    const Tablebase tablebase(pack, 0);
    const Index& index = pack.index();
    const auto id = static_cast<ClassId>(input.size() % index.classes());
    for (const Slice slice : stored_slices(pack.game())) {
      const Value value =
          tablebase.value(index.position_at(slice, id, index.class_size(slice.goats) - 1));
      promise(value.forced_kills < pack.game().captures_to_win(), "forced kills do not win");
      promise(value.plies.value_or(0) <= 2 * (Scale::without_kills().most_moves(Side::tigers) + 1),
              "a distance is in range");
    }
  } catch (const Error&) {
    return;
  }
}

}  // namespace bagh
