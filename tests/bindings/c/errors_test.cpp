#include "bindings/c/calls.hpp"
#include "db/store/location.hpp"
#include "support/solved_folder.hpp"

namespace bagh::c {
namespace {

Failure failure_to_open(const std::filesystem::path& path, const GameHandle& game) {
  bagh_database* database = nullptr;
  Failure found = failure(bagh_database_open(path.c_str(), game.get(), &database));
  bagh_database_free(database);
  return found;
}

Failure failure_to_change(std::vector<const char*> changes) {
  changes.push_back(nullptr);
  bagh_game* game = nullptr;
  Failure found = failure(bagh_game_with(open_game("bagh-chal").get(), changes.data(), &game));
  bagh_game_free(game);
  return found;
}

}  // namespace

TEST_CASE("An error in C has a kind, a code and words, and leaves no handle behind") {
  const PositionHandle start = position_of(open_game("bagh-chal").get());
  bagh_position* next = start.get();
  const Failure taken = failure(bagh_position_after(start.get(), "A1", &next));
  CHECK(taken.kind == BAGH_ERROR_INPUT);
  CHECK(taken.code == "taken-by-tiger");
  CHECK(taken.message == "A1 is taken by a tiger");
  CHECK(next == nullptr);
}

TEST_CASE("Each null argument from C is named") {
  const GameHandle owned_game = open_game(star_file());
  const PositionHandle owned_position = position_of(owned_game.get());
  const SolvedFolder folder({"--game", star_file()});
  const DatabaseHandle owned_database = open_database(folder.path(), owned_game);
  const bagh_game* const game = owned_game.get();
  const bagh_position* const position = owned_position.get();
  const bagh_database* const database = owned_database.get();
  bagh_game* new_game = nullptr;
  bagh_position* new_position = nullptr;
  const char* move = nullptr;
  const char* const no_changes = nullptr;
  int number = 7;

  const std::vector<std::pair<std::string, bagh_error*>> calls{
      {"name_or_path", bagh_game_open(nullptr, &new_game)},
      {"game", bagh_game_open("len-choa", nullptr)},
      {"json", bagh_game_parse(nullptr, &new_game)},
      {"game", bagh_game_parse(bagh_game_json(game), nullptr)},
      {"game", bagh_game_with(nullptr, &no_changes, &new_game)},
      {"changes", bagh_game_with(game, nullptr, &new_game)},
      {"changed", bagh_game_with(game, &no_changes, nullptr)},
      {"game", bagh_position_parse(nullptr, "start", &new_position)},
      {"text", bagh_position_parse(game, nullptr, &new_position)},
      {"position", bagh_position_parse(game, "start", nullptr)},
      {"position", bagh_position_after(nullptr, "A2", &new_position)},
      {"move", bagh_position_after(position, nullptr, &new_position)},
      {"next", bagh_position_after(position, "A2", nullptr)},
      {"database", bagh_database_open(folder.path().c_str(), game, nullptr)},
      {"database", bagh_value(nullptr, position, &number, &number)},
      {"position", bagh_value(database, nullptr, &number, &number)},
      {"winner", bagh_value(database, position, nullptr, &number)},
      {"database", bagh_move_value(nullptr, position, "A2", &number, &number)},
      {"position", bagh_move_value(database, nullptr, "A2", &number, &number)},
      {"move", bagh_move_value(database, position, nullptr, &number, &number)},
      {"winner", bagh_move_value(database, position, "A2", nullptr, &number)},
      {"database", bagh_forced_kills(nullptr, position, &number)},
      {"position", bagh_forced_kills(database, nullptr, &number)},
      {"kills", bagh_forced_kills(database, position, nullptr)},
      {"position", bagh_choose_move(database, nullptr, "club", 1, &move)},
      {"level", bagh_choose_move(database, position, nullptr, 1, &move)},
      {"move", bagh_choose_move(database, position, "club", 1, nullptr)},
  };
  for (const auto& [name, error] : calls) {
    CHECK(failure(error).message == "the argument '" + name + "' is null");
  }
  CHECK(number == 7);
}

TEST_CASE("A call from C that returns no error gives nothing for a null handle") {
  for (const char* const text :
       {bagh_error_code(nullptr), bagh_error_message(nullptr), bagh_game_name(nullptr),
        bagh_game_json(nullptr), bagh_position_text(nullptr), bagh_position_move(nullptr, 0)}) {
    CHECK(text == nullptr);
  }
  CHECK(bagh_error_kind(nullptr) == 0);
  CHECK(bagh_position_to_move(nullptr) == BAGH_NONE);
  CHECK(bagh_position_result(nullptr) == BAGH_NONE);
  CHECK(bagh_position_move_count(nullptr) == 0);
  CHECK(bagh_database_game(nullptr) == nullptr);
}

TEST_CASE("Wrong games, rules and levels from C are refused") {
  bagh_game* game = nullptr;
  CHECK(failure(bagh_game_open("len-chao", &game)).code == "misspelt-game");
  CHECK(failure(bagh_game_parse("{\"name\": ", &game)).kind == BAGH_ERROR_INPUT);
  CHECK(failure_to_change({"tigers", "2"}).message ==
        "'tigers' cannot be changed; these can: goats, captures_to_win, opening_goats");
  CHECK(failure_to_change({"goats"}).code == "rule-without-value");
  CHECK(failure_to_change({"goats", "-1"}).code == "rule-not-a-count");
  CHECK(failure_to_change({"goats", "22"}).code == "too-many-pieces");

  const PositionHandle start = position_of(open_game("len-choa").get());
  const char* move = nullptr;
  CHECK(failure(bagh_choose_move(nullptr, start.get(), "best", 1, &move)).code == "no-such-level");
  CHECK(failure(bagh_choose_move(nullptr, start.get(), "perfect", 1, &move)).kind ==
        BAGH_ERROR_NOT_SOLVED);
}

TEST_CASE("A database refuses from C the positions of another board or of other rules") {
  const SolvedFolder folder({"--game", star_file()});
  const GameHandle star = open_game(star_file());
  const DatabaseHandle database = open_database(folder.path(), star);
  for (const GameHandle& game :
       {changed(open_game("len-choa"), {"goats", "4", "captures_to_win", "2"}),
        changed(star, {"goats", "5"}), changed(star, {"opening_goats", "2"})}) {
    const PositionHandle start = position_of(game.get());
    int winner = 0;
    const char* move = nullptr;
    for (bagh_error* const error :
         {bagh_value(database.get(), start.get(), &winner, nullptr),
          bagh_move_value(database.get(), start.get(), "A2", &winner, nullptr),
          bagh_choose_move(database.get(), start.get(), "perfect", 1, &move)}) {
      CHECK(failure(error).code == "position-of-other-game");
    }
  }
}

TEST_CASE("A folder that cannot be opened from C gives an error of the right kind") {
  const SolvedFolder folder({"--game", star_file()});
  const GameHandle star = open_game(star_file());
  CHECK(failure_to_open(folder.path(), nullptr).code == "folder-needs-game");
  CHECK(failure_to_open(folder.path(), open_game("len-choa")).kind == BAGH_ERROR_NOT_SOLVED);
  resize_file(ledger_file(database_folders(folder.path()).front()), 100);
  CHECK(failure_to_open(folder.path(), star).kind == BAGH_ERROR_DAMAGE);
}

TEST_CASE("A pack that cannot be opened from C gives an error of the right kind") {
  const ScratchFolder folder;
  const std::string bytes = bytes_of(star_pack());
  const auto cut = folder.write("cut.baghpack", bytes.substr(0, bytes.size() / 2));
  CHECK(failure_to_open(cut, nullptr).kind == BAGH_ERROR_DAMAGE);
  CHECK(failure_to_open(star_file(), nullptr).kind == BAGH_ERROR_INPUT);
  CHECK(failure_to_open(star_pack(), open_game("len-choa")).kind == BAGH_ERROR_MACHINE);
}

}  // namespace bagh::c
