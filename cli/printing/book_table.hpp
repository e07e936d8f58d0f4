// The opening book as a table, for people and for spreadsheets.
#pragma once

#include <span>
#include <string>

#include "analysis/explorer/book.hpp"

namespace bagh {

std::string book_as_text(const Game& game, const Position& position,
                         std::span<const BookMove> book);
std::string book_as_csv(const Game& game, std::span<const BookMove> book);

}  // namespace bagh
