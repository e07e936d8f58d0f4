#include "viewer/ui/fonts.hpp"

#include "support/catch.hpp"
#include "support/places.hpp"

namespace bagh::viewer {

namespace fs = std::filesystem;

TEST_CASE("The best installed typeface is found, and a file that is no font is passed over") {
  const ScratchFolder fonts;
  CHECK(find_typeface({fonts.path(), fonts.path() / "missing"}).regular.empty());
  const fs::path fallback = fonts.write("DejaVuSans.ttf", "OTTO");
  fonts.write("Inter-Regular.otf", "<html>");
  CHECK(find_typeface({fonts.path()}).bold == fallback);
  const fs::path inter = fonts.write("Inter-Regular.otf", "OTTO");
  CHECK(find_typeface({fonts.path()}).regular == inter);
}

}  // namespace bagh::viewer
