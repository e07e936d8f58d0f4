// The tablebases of a reader whose input may mix games, and may outlast their databases.
#pragma once

#include <exception>
#include <filesystem>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "db/store/open.hpp"

namespace bagh {

class OpenTablebases {
 public:
  /// `chosen` is as for `database_root`.
  explicit OpenTablebases(std::optional<std::string> chosen) : chosen_(std::move(chosen)) {}

  /// Opens it on first use. A failure is kept too, and thrown again until `close_outdated`.
  std::shared_ptr<const Tablebase> of(const Game& game);

  /// Forgets the failures, and closes those that a solve or a removal has changed.
  void close_outdated();

  void close(const Tablebase& tablebase);
  void close_all() { open_.clear(); }

 private:
  struct Opened {
    Game game;
    std::filesystem::path root;
    std::optional<Glance> glance;
    std::shared_ptr<const Tablebase> tablebase;
    std::exception_ptr failure;
  };

  Opened open(const Game& game) const;
  void make_room();

  std::optional<std::string> chosen_;
  std::vector<Opened> open_;
  std::minstd_rand random_;
};

}  // namespace bagh
