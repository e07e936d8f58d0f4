#include "solver/retrograde/slice_values.hpp"

#include <algorithm>
#include <new>

#include <sys/mman.h>

#include "db/kernel/fold.hpp"

namespace bagh {
namespace {

constexpr std::size_t round_up(std::size_t size, std::size_t unit) {
  return (size + unit - 1) / unit * unit;
}

}  // namespace

ChunkPlan::ChunkPlan(const Game& game, std::uint64_t classes)
    : free_points_(game.board().size() - game.tigers()), classes_(classes) {
  // Large enough that little is left over at a chunk's end, or at a slice's.
  constexpr std::size_t huge_page = std::size_t{2} << 20U;
  const std::size_t largest = stride(std::min(game.goats(), free_points_ / 2));
  const std::size_t many = std::min(48 * largest, 8 * huge_page);
  chunk_bytes_ = round_up(std::max(largest, many), huge_page);
}

std::size_t ChunkPlan::stride(int goats) const {
  return round_up(choose(free_points_, goats) + kernel_slack, kernel_slack);
}

std::uint64_t ChunkPlan::chunks(int goats) const {
  return (classes_ + classes_a_chunk(goats) - 1) / classes_a_chunk(goats);
}

double ChunkPlan::slice_bytes(int goats) const {
  return static_cast<double>(chunks(goats)) * static_cast<double>(chunk_bytes_) +
         static_cast<double>(classes_ * sizeof(ValueByte*));
}

void ChunkPool::Unmap::operator()(ValueByte* chunk) const {
  munmap(chunk, bytes);
}

ValueByte* ChunkPool::take() {
  if (!spare_.empty()) {
    ValueByte* const chunk = spare_.back();
    spare_.pop_back();
    return chunk;
  }
  // Giving chunks back must not allocate.
  spare_.reserve(chunks_.size() + 1);
  const std::size_t bytes = plan_.chunk_bytes();
  void* const chunk =
      mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (chunk == MAP_FAILED) {
    throw std::bad_alloc();
  }
#ifdef MADV_HUGEPAGE
  madvise(chunk, bytes, MADV_HUGEPAGE);
#endif
  return chunks_.emplace_back(static_cast<ValueByte*>(chunk), Unmap{bytes}).get();
}

SliceValues::SliceValues(ChunkPool& pool, int goats)
    : pool_(pool), size_(pool.index_.class_size(goats)), classes_(pool.index_.classes()) {
  const std::size_t stride = pool.plan_.stride(goats);
  const std::size_t in_chunk = pool.plan_.classes_a_chunk(goats);
  for (std::size_t id = 0; id < classes_.size(); ++id) {
    if (id % in_chunk == 0) {
      chunks_.push_back(pool.take());
    }
    classes_[id] = chunks_.back() + id % in_chunk * stride;
  }
}

SliceValues::~SliceValues() {
  pool_.spare_.insert(pool_.spare_.end(), chunks_.begin(), chunks_.end());
}

}  // namespace bagh
