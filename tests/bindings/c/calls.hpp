// The calls of bagh.h as the tests make them: handles that free themselves, and errors as values.
#pragma once

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "bagh.h"
#include "engine/notation/game_file.hpp"
#include "engine/rules/value.hpp"
#include "support/places.hpp"

namespace bagh::c {

using GameHandle = std::shared_ptr<bagh_game>;
using PositionHandle = std::shared_ptr<bagh_position>;
using DatabaseHandle = std::shared_ptr<bagh_database>;

/// A winner, and the plies.
using Numbers = std::pair<int, int>;

struct Failure {
  int kind = 0;
  std::string code = "(accepted)";
  std::string message;
};

inline Failure failure(bagh_error* error) {
  const std::shared_ptr<bagh_error> owned(error, bagh_error_free);
  return owned ? Failure{bagh_error_kind(error), bagh_error_code(error), bagh_error_message(error)}
               : Failure{};
}

/// Throws, since Catch2's checks are for the main thread alone.
inline void expect(bagh_error* error) {
  if (error != nullptr) {
    throw std::runtime_error(failure(error).message);
  }
}

inline std::filesystem::path star_file() {
  return source_folder() / "tests/fixtures/star.json";
}

inline std::filesystem::path star_pack() {
  return source_folder() / "tests/fixtures/star.baghpack";
}

inline GameHandle open_game(const std::string& name) {
  bagh_game* game = nullptr;
  expect(bagh_game_open(name.c_str(), &game));
  return {game, bagh_game_free};
}

inline GameHandle changed(const GameHandle& game, std::vector<const char*> changes) {
  changes.push_back(nullptr);
  bagh_game* other = nullptr;
  expect(bagh_game_with(game.get(), changes.data(), &other));
  return {other, bagh_game_free};
}

inline DatabaseHandle open_database(const std::filesystem::path& path, const GameHandle& game) {
  bagh_database* database = nullptr;
  expect(bagh_database_open(path.c_str(), game.get(), &database));
  return {database, bagh_database_free};
}

inline PositionHandle position_of(const bagh_game* game, const std::string& text = "start") {
  bagh_position* position = nullptr;
  expect(bagh_position_parse(game, text.c_str(), &position));
  return {position, bagh_position_free};
}

inline PositionHandle played(PositionHandle position, const std::vector<std::string>& moves) {
  for (const std::string& move : moves) {
    bagh_position* next = nullptr;
    expect(bagh_position_after(position.get(), move.c_str(), &next));
    position.reset(next, bagh_position_free);
  }
  return position;
}

inline Numbers value_of(const DatabaseHandle& database, const PositionHandle& position) {
  Numbers found;
  expect(bagh_value(database.get(), position.get(), &found.first, &found.second));
  return found;
}

inline std::string chosen(const DatabaseHandle& database, const PositionHandle& position,
                          const char* level, std::uint64_t seed) {
  const char* move = nullptr;
  expect(bagh_choose_move(database.get(), position.get(), level, seed, &move));
  return move;
}

/// As the header promises them.
inline Numbers numbers_of(Value value) {
  const int winner = static_cast<int>(value.winner == Winner::tigers) -
                     static_cast<int>(value.winner == Winner::goats);
  return {winner, value.plies.value_or(-1)};
}

}  // namespace bagh::c
