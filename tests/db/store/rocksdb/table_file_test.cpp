#include "db/store/rocksdb/table_file.hpp"

#include "support/catch.hpp"
#include "support/places.hpp"

namespace bagh {
namespace {

void write_small_table(const std::filesystem::path& file) {
  TableWriter table(file);
  for (const std::string key : {"a", "b", "c", "e"}) {
    table.put(key, key + key);
  }
  table.finish();
}

TEST_CASE("A run of keys is read in order, and a missing key is never filled by its neighbour") {
  const ScratchFolder folder;
  write_small_table(folder.path() / "table");
  const TableCache cache;
  const std::unique_ptr<TableReader> table = TableReader::open(folder.path() / "table", cache);
  remove(folder.path() / "table");

  const auto run = [&](const std::vector<std::string>& keys) {
    std::string read;
    const bool whole = table->get(keys, 4096, [&](std::string_view value) { read += value; });
    return whole ? read : read + "?";
  };
  CHECK(run({"a", "b", "c"}) == "aabbcc");
  CHECK(run({"c", "d"}) == "cc?");
  CHECK(run({"d", "e"}) == "?");
  CHECK(run({"e", "f"}) == "ee?");
  CHECK(!TableReader::open(folder.path() / "table", cache));
}

TEST_CASE("Whatever befalls a table's footer is damage, and never a lack of memory") {
  const ScratchFolder folder;
  write_small_table(folder.path() / "table");
  const std::string sound = bytes_of(folder.path() / "table");
  constexpr std::size_t footer_bytes = 53;

  int noticed = 0;
  for (std::size_t at = sound.size() - footer_bytes; at < sound.size(); ++at) {
    for (std::size_t length = 1; length <= 9; ++length) {
      std::string bytes = sound;
      const std::size_t harmed = std::min(length, sound.size() - at);
      bytes.replace(at, harmed, std::string(harmed - 1, '\xFF') + '\x7F');
      const TableCache cache;
      std::string read;
      refusal<DamageError>([&] {
        TableReader::open(folder.write("harmed", bytes), cache)
            ->scan([&](std::string_view /*key*/, std::string_view value) {
              read += value;
              return true;
            });
      });
      REQUIRE((read.empty() || read == "aabbccee"));
      noticed += read.empty() ? 1 : 0;
    }
  }
  CHECK(noticed > 100);
}

}  // namespace
}  // namespace bagh
