// Runs `bagh` with one of the faults of tests/faults.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "support/program.hpp"

namespace bagh {

/// The fault strikes at that call on the files below `root`, which is also given as --db.
inline std::vector<std::string> faulty_command(std::vector<std::string> arguments,
                                               const std::filesystem::path& root,
                                               const std::string& fault, std::uint64_t call) {
  arguments.insert(arguments.end(), {"--db", root});
  std::vector<std::string> words = bagh_command(arguments);
  words.insert(words.begin(),
               {"env", "LD_PRELOAD=libbagh_faults.so",
                "LD_LIBRARY_PATH=" + (build_folder() / "tests").string(),
                "ASAN_OPTIONS=verify_asan_link_order=0", "BAGH_FAULT=" + fault,
                "BAGH_FAULT_AT=" + std::to_string(call), "BAGH_FAULT_BELOW=" + root.string()});
  return words;
}

}  // namespace bagh
