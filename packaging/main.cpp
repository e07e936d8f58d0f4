// bagh-manuals FOLDER, run by the build: makes bagh.1 and bagh.bash from the templates there.

#include <cstdio>

#include "io/files.hpp"
#include "packaging/manuals.hpp"

int main(int argc, char** argv) {
  using namespace bagh;

  constexpr std::size_t longest_template = 100'000;
  try {
    const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
    write_file(folder / "bagh.1",
               fill_man_page(read_text_file(folder / "bagh.1.in", longest_template)));
    write_file(folder / "bagh.bash",
               fill_completion(read_text_file(folder / "bagh.bash.in", longest_template)));
    return 0;
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "bagh-manuals: %s\n", error.what()));
    return 1;
  }
}
