// The pictures in the manual, made from the real screens with no display.
#pragma once

#include <filesystem>

namespace bagh::viewer {

/// Throws NotSolvedError unless Bagh-Chal is solved under `root`. The picture of piles, which
/// needs no solve, is made all the same.
void take_screenshots(const std::filesystem::path& folder, const std::filesystem::path& root);

}  // namespace bagh::viewer
