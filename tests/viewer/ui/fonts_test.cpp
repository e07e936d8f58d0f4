#include "viewer/ui/fonts.hpp"

#include <cstdlib>

#include "support/catch.hpp"
#include "support/places.hpp"

namespace bagh::viewer {

TEST_CASE("The typeface is one that Fontconfig lists, and a file that is no font is passed over") {
  const std::filesystem::path installed = find_typeface().regular;
  if (installed.empty()) {
    SKIP("this test needs an installed font");
  }
  const ScratchFolder fonts;
  const ScratchFolder cache;
  const std::filesystem::path config =
      cache.write("fonts.conf", "<fontconfig><dir>" + fonts.path().string() + "</dir><cachedir>" +
                                    cache.path().string() + "</cachedir></fontconfig>");
  setenv("FONTCONFIG_FILE", config.c_str(), 1);
  fonts.write("Inter-Regular.otf", "OTTO, but no font");
  const Typeface none = find_typeface();
  const std::filesystem::path only = fonts.write("any name", bytes_of(installed));
  const Typeface found = find_typeface();
  unsetenv("FONTCONFIG_FILE");
  CHECK(none.regular.empty());
  CHECK(found.regular == only);
  CHECK(found.bold == only);
}

}  // namespace bagh::viewer
