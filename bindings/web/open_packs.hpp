// The packs that the page has handed over, each under the key of its rules.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "db/pack/random_access_file.hpp"
#include "db/probe/tablebase.hpp"

namespace bagh::web {

/// Fills `bytes` from the blob that the page knows by that number. False if it cannot be read.
using ReadBlob = std::function<bool(int blob, std::uint64_t offset, std::span<char> bytes)>;

/// Games with the same key share a pack. It is 16 hexadecimal digits.
std::string rules_key(const Game& game);

class OpenPacks {
 public:
  explicit OpenPacks(ReadBlob read_blob) : read_blob_(std::move(read_blob)) {}

  /// Returns the key of its rules, for which it replaces any other. Throws as `Pack` does, and then
  /// changes nothing.
  std::string open(int blob, std::uint64_t size);
  void close(const std::string& rules);

  /// A pack on the site, of which the blob has only the ranges that were fetched. It serves while
  /// none is open for those rules. It is not read until a value is needed, and what it then lacks
  /// makes the oracle, or `oracle_for`, throw NotArrived.
  void reach(const std::string& rules, int blob, std::uint64_t size);
  void leave(const std::string& rules);

  bool is_solved(const Game& game) const { return file_for(game) != nullptr; }
  /// Whether its values come over the network.
  bool is_distant(const Game& game) const;
  /// Null if it is not solved. It lasts until the next call that is not const. Throws as `Pack`
  /// does.
  const Oracle* oracle_for(const Game& game);
  /// Throws NotSolvedError in place of null.
  const Oracle& needed_oracle_for(const Game& game);

 private:
  SharedFile file_for(const Game& game) const;

  ReadBlob read_blob_;
  std::map<std::string, SharedFile> files_;
  std::map<std::string, SharedFile> distant_files_;
  /// Only that of the game last asked about, so that memory does not grow with the packs.
  std::optional<Tablebase> tablebase_;
  SharedFile file_of_tablebase_;
};

}  // namespace bagh::web
