// The JSON of the values that several answers have, as web/src/engine/protocol.ts declares them.
#pragma once

#include <initializer_list>
#include <optional>
#include <span>

#include <nlohmann/json.hpp>

#include "engine/play/live_game.hpp"
#include "engine/play/seating.hpp"
#include "io/errors.hpp"

namespace bagh::web {

using Json = nlohmann::json;

struct Member {
  const char* key;
  Json value;
};

/// Json's own braces guess between an object and a list, and compile to much more code.
Json object_of(std::initializer_list<Member> members);

Json json_of(const Error& error);
Json json_of(const Game& game);
Json json_of(const Seating& seating);
Json json_of(GameResult result);
Json json_of(Value value);
Json json_of(Winner winner);
Json json_of(const Game& game, const Position& position);
Json json_of(const Game& game, Move move);
Json json_of(const Game& game, std::span<const Move> moves);

template <typename Type>
Json json_or_null(const std::optional<Type>& value) {
  return value ? json_of(*value) : Json();
}

template <typename Number>
Json number_or_null(std::optional<Number> number) {
  return number ? Json(*number) : Json();
}

}  // namespace bagh::web
