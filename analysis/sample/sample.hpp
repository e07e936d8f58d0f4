// Seeded positions with their values, for those who train or test a program.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "analysis/find/find.hpp"
#include "db/probe/tablebase.hpp"

namespace bagh {

enum class SampleSource : std::uint8_t {
  uniform,  ///< Each position that `find` counts has the same chance, at every draw.
  play,     ///< A few from each of many games between weak players.
};

std::string_view name_of(SampleSource source);

struct SampleRequest {
  Criteria criteria;
  std::uint64_t count = 0;
  std::uint64_t seed = 0;
  SampleSource from = SampleSource::uniform;
  bool distinct = false;  ///< No position twice, nor with a mirror image. All are kept in memory.
};

using SampleSink = std::function<void(std::span<const Found>)>;

/// Hands the positions over in batches, in the same order for any number of threads, and returns
/// how many there were. That is the count asked for, unless too few positions meet the criteria, or
/// play meets them too seldom. Throws NotSolvedError as a search does.
std::uint64_t sample_positions(const Tablebase& tablebase, const SampleRequest& request,
                               const SampleSink& deliver);

}  // namespace bagh
