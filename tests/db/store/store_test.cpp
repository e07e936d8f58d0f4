#include "db/store/store.hpp"

#include "support/catch.hpp"
#include "support/places.hpp"

namespace bagh {

TEST_CASE("A run of keys is read in order, and a missing key is never filled by its neighbour") {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.path() / "draft";
  TableWriter table(file);
  for (const std::string key : {"a", "b", "c", "e"}) {
    table.put(key, key + key);
  }
  table.finish();
  Store store(folder.path() / "tables", Store::Access::write);
  store.ingest({file});

  const auto run = [&](const std::vector<std::string>& keys) {
    std::string read;
    const bool whole = store.get_run(keys, 4096, [&](std::string_view value) { read += value; });
    return whole ? read : read + "?";
  };
  CHECK(run({"a", "b", "c"}) == "aabbcc");
  CHECK(run({"c", "d"}) == "cc?");
  CHECK(run({"d", "e"}) == "?");
  CHECK(run({"e", "f"}) == "ee?");
}

}  // namespace bagh
