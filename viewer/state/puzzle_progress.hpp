// The puzzles that a person has solved: the line "bagh solved puzzles 1", then one id to a line.
#pragma once

#include <filesystem>
#include <set>
#include <string>

namespace bagh::viewer {

/// Lines that are no ids are passed over. Throws if the file is there but unreadable.
std::set<std::string> solved_puzzles(const std::filesystem::path& file);

/// Adds to what the file holds now, whichever window wrote that. Throws if it cannot.
void record_solved_puzzle(const std::filesystem::path& file, const std::string& id);

}  // namespace bagh::viewer
