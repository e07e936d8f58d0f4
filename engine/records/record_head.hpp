// What stands above a record's moves. It alone shows where a record that has no moves ends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "engine/records/record_lexer.hpp"

namespace bagh {

/// A token, and where it stands in its file.
struct PlacedToken {
  RecordToken token;
  std::int64_t line = 0;
  std::int64_t gap = 0;  ///< The empty lines just above it.
  /// The first line since the token before that is not UTF-8.
  std::optional<std::int64_t> garbled_line;
};

class RecordHead {
 public:
  void add(const PlacedToken& placed);

  /// Whether the token is a tag that the head already has.
  bool repeats(const RecordToken& token) const;

  struct Division {
    std::vector<PlacedToken> tokens;
    std::size_t second = 0;  ///< Where those of the second record start.
  };

  /// The head and a tag that `repeats`, as two records. They part at the widest gap between the two
  /// tags, and at the last of several.
  Division divide(PlacedToken repeated) &&;

  /// The line of a tag that is set apart from those above it, and so may start another record.
  std::optional<std::int64_t> doubtful_line() const;

 private:
  std::vector<PlacedToken> tokens_;
  std::unordered_map<std::string, std::size_t> places_;  ///< Of the tags, by their subjects.
};

}  // namespace bagh
