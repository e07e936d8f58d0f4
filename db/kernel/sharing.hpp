// Whether the work inside one class is shared among threads, as it must be where classes are few.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace bagh {

enum class Sharing : std::uint8_t { none, among_threads };

void for_each_piece(Sharing sharing, std::size_t pieces,
                    const std::function<void(std::size_t)>& work);

}  // namespace bagh
