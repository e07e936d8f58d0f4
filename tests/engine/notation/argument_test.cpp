#include "engine/notation/argument.hpp"

#include "support/catch.hpp"
#include "support/places.hpp"

namespace bagh {

TEST_CASE("An argument is a file if there is one, or if it looks like a path and not like play") {
  const ScratchFolder folder;
  CHECK(names_a_file(folder.write("1. C3 [a]", "").string()));
  for (const char* path : {"missing.txt", "b1.pgn", "no/such game", "~/games/last"}) {
    INFO(path);
    CHECK(names_a_file(path));
  }
  for (const char* text :
       {"start", "chess", "B3B/5/2G2/5/B3B B 1", "T3T/5/2Q2/5/T3T t @19",
        "t...t.......g.......t...t t c0", "1.C3", "1. C3 A1B1 1/2-1/2", R"([Date "1/2/24"])"}) {
    INFO(text);
    CHECK_FALSE(names_a_file(text));
  }
}

}  // namespace bagh
