#include "db/kernel/sharing.hpp"

#include <tbb/parallel_for.h>

namespace bagh {

void for_each_piece(Sharing sharing, std::size_t pieces,
                    const std::function<void(std::size_t)>& work) {
  if (sharing == Sharing::among_threads) {
    tbb::parallel_for(std::size_t{0}, pieces, work, tbb::simple_partitioner());
    return;
  }
  for (std::size_t piece = 0; piece < pieces; ++piece) {
    work(piece);
  }
}

}  // namespace bagh
