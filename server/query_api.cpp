#include "server/query_api.hpp"

#include <exception>
#include <optional>

#include "analysis/answers/json.hpp"
#include "db/pack/pack.hpp"
#include "db/store/database_errors.hpp"
#include "io/system_errors.hpp"

namespace bagh::server {
namespace {

/// A mistyped name would otherwise get the answer for another position.
void check_parameters(const Request& request) {
  for (const auto& [name, value] : request.parameters) {
    if (name != "position" && name != "moves" && name != "game") {
      throw InputError({"unknown-parameter",
                        "unknown parameter {name:quoted}; they are position, moves and game"},
                       name);
    }
    if (request.parameters.count(name) > 1) {
      throw InputError({"repeated-parameter", "{name} is given more than once"}, name);
    }
  }
}

/// An empty one, as a form sends it, counts as left out.
std::optional<std::string> parameter(const Request& request, const std::string& name) {
  const auto found = request.parameters.find(name);
  return found != request.parameters.end() && !found->second.empty() ? std::optional(found->second)
                                                                     : std::nullopt;
}

/// A server that has one pack, or one database's own folder, has solved no other rules.
bool means_not_solved(const Error& error) {
  return error.kind() == ErrorKind::not_solved || error.is(pack_for_other_rules) ||
         error.is(other_rules) || error.is(other_tables);
}

}  // namespace

QueryApi::QueryApi(GameChoice games, const std::filesystem::path& root, Report report)
    : games_(std::move(games)), report_(std::move(report)), tablebases_(root.string()) {}

Reply QueryApi::reply_to(const Request& request) {
  std::optional<PositionReading> asked;
  try {
    asked = read_request(request);
  } catch (const InputError& error) {
    return error_reply(Status::bad_request, error.what());
  }
  try {
    return json_reply(Status::ok, answer(asked->reading.game, asked->position));
  } catch (const std::exception& error) {
    return reply_to_failure(asked->reading.game, as_error(error));
  }
}

PositionReading QueryApi::read_request(const Request& request) const {
  check_parameters(request);
  const std::optional<std::string> game = parameter(request, "game");
  return read_position(game ? GameChoice(built_in_game(*game)) : games_,
                       parameter(request, "position").value_or("start"),
                       parameter(request, "moves"));
}

std::string QueryApi::answer(const Game& game, const Position& position) {
  const std::shared_ptr<const Tablebase> tablebase = current_tablebase(game);
  try {
    return json_of(answer_query(*tablebase, position)).line();
  } catch (const Error& error) {
    if (error.kind() == ErrorKind::not_solved) {
      throw;
    }
  }
  // Another process may have changed the database under its reader, so a failed read proves nothing
  // until it has been opened afresh.
  {
    const std::scoped_lock lock(mutex_);
    tablebases_.close(*tablebase);
  }
  return json_of(answer_query(*current_tablebase(game), position)).line();
}

std::shared_ptr<const Tablebase> QueryApi::current_tablebase(const Game& game) {
  const std::scoped_lock lock(mutex_);
  tablebases_.close_outdated();
  std::shared_ptr<const Tablebase> tablebase = tablebases_.of(game);
  if (!tablebase->has_kills() &&
      reported_.emplace(name_with_changes(game), kills_not_solved.name).second) {
    report_(
        NotSolvedError({"served-without-kills",
                        "the solution of {game} is from an older Bagh, and has no forced kills; "
                        "`bagh solve` adds them to a database"},
                       name_with_changes(game)));
  }
  return tablebase;
}

Reply QueryApi::reply_to_failure(const Game& game, const Error& error) {
  const std::string name = name_with_changes(game);
  if (means_not_solved(error)) {
    const bool is_begun = error.is(slice_not_solved);
    return error_reply(Status::not_found,
                       name + (is_begun ? " is not solved that far on this server"
                                        : " is not solved on this server"));
  }
  if (const std::scoped_lock lock(mutex_); reported_.emplace(name, error.code()).second) {
    report_(error);
  }
  const bool is_damage = error.kind() == ErrorKind::damage;
  return error_reply(Status::server_error,
                     "the database of " + name + (is_damage ? " is damaged" : " cannot be read"));
}

}  // namespace bagh::server
