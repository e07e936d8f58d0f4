// Plays the seeded games of the standard input again, and fails if any of them goes differently.

#include <iostream>
#include <string>

#include "support/seeded_games.hpp"

int main() {
  int games = 0;
  int different = 0;
  for (std::string line; std::getline(std::cin, line); ++games) {
    if (const std::string here = bagh::replay_seeded_game(line); here != line) {
      std::cerr << "expected " << line << "\n but got " << here << "\n";
      ++different;
    }
  }
  std::cout << games - different << " of " << games << " seeded games are the same\n";
  return games > 0 && different == 0 ? 0 : 1;
}
