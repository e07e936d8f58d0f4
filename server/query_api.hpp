// GET /api/query: the JSON of `bagh query`, from databases that may change while it runs.
#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <set>
#include <string>
#include <utility>

#include "db/store/open_tablebases.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/records/record_reader.hpp"
#include "io/errors.hpp"
#include "server/http/messages.hpp"

namespace bagh::server {

/// Safe to use from several threads.
class QueryApi {
 public:
  /// A database's errors name the server's folders, so a client is told only their kind. Those that
  /// are the server's fault go to this, each code once a game.
  using Report = std::function<void(const Error&)>;

  /// `games` is for a request that names none.
  QueryApi(GameChoice games, const std::filesystem::path& root, Report report);

  Reply reply_to(const Request& request);

 private:
  PositionReading read_request(const Request& request) const;
  std::string answer(const Game& game, const Position& position);
  std::shared_ptr<const Tablebase> current_tablebase(const Game& game);
  Reply reply_to_failure(const Game& game, const Error& error);

  GameChoice games_;
  Report report_;

  std::mutex mutex_;  ///< For the two below. It is not held while a tablebase is read.
  OpenTablebases tablebases_;
  std::set<std::pair<std::string, std::string>> reported_;
};

}  // namespace bagh::server
