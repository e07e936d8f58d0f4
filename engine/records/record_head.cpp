#include "engine/records/record_head.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "engine/records/record_tags.hpp"

namespace bagh {
namespace {

struct Seam {
  std::size_t place;  ///< Of the tag below it.
  std::int64_t gap;
};

/// One above each tag after `first`. Wide gaps count alike, which bounds how often a token can be
/// handed on to a further record.
std::vector<Seam> seams_after(std::span<const PlacedToken> tokens, std::size_t first) {
  constexpr std::int64_t widest = 4;
  std::vector<Seam> seams;
  std::int64_t gap = 0;
  for (std::size_t i = first + 1; i < tokens.size(); ++i) {
    gap = std::min(gap + tokens[i].gap, widest);
    if (tokens[i].token.is_any_tag()) {
      seams.push_back({i, std::exchange(gap, 0)});
    }
  }
  return seams;
}

}  // namespace

void RecordHead::add(const PlacedToken& placed) {
  if (placed.token.kind == RecordToken::Kind::tag) {
    places_.emplace(subject_of({placed.token.text, placed.token.value}), tokens_.size());
  }
  tokens_.push_back(placed);
}

bool RecordHead::repeats(const RecordToken& token) const {
  return token.kind == RecordToken::Kind::tag &&
         places_.contains(subject_of({token.text, token.value}));
}

RecordHead::Division RecordHead::divide(PlacedToken repeated) && {
  const std::size_t first = places_.at(subject_of({repeated.token.text, repeated.token.value}));
  tokens_.push_back(std::move(repeated));
  const std::vector<Seam> seams = seams_after(tokens_, first);
  return {std::move(tokens_),
          std::ranges::max_element(seams.rbegin(), seams.rend(), {}, &Seam::gap)->place};
}

std::optional<std::int64_t> RecordHead::doubtful_line() const {
  const auto first = std::ranges::find_if(tokens_, [](const PlacedToken& placed) {
    return placed.token.is_any_tag() || placed.token.kind == RecordToken::Kind::position;
  });
  const std::vector<Seam> seams = seams_after(tokens_, first - tokens_.begin());
  const auto is_open = [](const Seam& seam) { return seam.gap > 0; };
  const auto open = std::ranges::find_if(seams, is_open);
  const bool is_double_spaced = seams.size() > 1 && std::ranges::all_of(seams, is_open);
  if (open == seams.end() || is_double_spaced) {
    return std::nullopt;
  }
  return tokens_[open->place].line;
}

}  // namespace bagh
