#include "bindings/web/request.hpp"

#include <utility>

#include "engine/records/record_reader.hpp"
#include "engine/rules/referee.hpp"

namespace bagh::web {

using nlohmann::json;

void check_fits_page(std::string_view record, std::int64_t number) {
  if (record.size() > max_record_bytes_on_page) {
    throw InputError(in_record, number, InputError(record_too_long, max_record_bytes_on_page));
  }
}

Request::Request(const json& object, const char* name) : object_(&object) {
  if (!object.is_object()) {
    throw InputError(bad_request, name);
  }
}

bool Request::has(const char* key) const {
  return object_->contains(key) && !object_->at(key).is_null();
}

const json& Request::field(const char* key, bool (json::*has_type)() const) const {
  if (!has(key) || !(object_->at(key).*has_type)()) {
    throw InputError(bad_request, key);
  }
  return object_->at(key);
}

Request Request::part(const char* key) const {
  return {field(key, &json::is_object), key};
}

std::vector<Request> Request::parts(const char* key) const {
  std::vector<Request> all;
  for (const json& each : field(key, &json::is_array)) {
    all.emplace_back(each, key);
  }
  return all;
}

const std::string& Request::text(const char* key) const {
  return field(key, &json::is_string).get_ref<const std::string&>();
}

std::vector<std::string> Request::texts(const char* key) const {
  std::vector<std::string> all;
  for (const json& each : field(key, &json::is_array)) {
    if (!each.is_string()) {
      throw InputError(bad_request, key);
    }
    all.push_back(each.get<std::string>());
  }
  return all;
}

std::optional<std::string> Request::optional_text(const char* key) const {
  return has(key) && !text(key).empty() ? std::optional(text(key)) : std::nullopt;
}

std::uint64_t Request::number(const char* key, std::uint64_t most) const {
  const auto value = field(key, &json::is_number_unsigned).get<std::uint64_t>();
  if (value > most) {
    throw InputError(bad_request, key);
  }
  return value;
}

bool Request::flag(const char* key) const {
  return has(key) && field(key, &json::is_boolean).get<bool>();
}

WallTime Request::now() const {
  return WallTime(std::chrono::seconds(number("now")));
}

Record Request::record() const {
  check_fits_page(text("record"));
  return parse_record(text("record"));
}

Moment Request::moment() const {
  Record whole = record();
  const std::vector<NodeId> line = whole.moves.path_to(whole.moves.end_of_line());
  const auto ply = static_cast<std::size_t>(number("ply", line.size()));
  return {std::move(whole), ply == 0 ? MoveTree::root : line[ply - 1]};
}

Proposal Request::proposal(const Board& board) const {
  const auto point = [&](const char* key) {
    return point_at(static_cast<int>(number(key, board.size() - 1)));
  };
  return {has("from") ? point("from") : no_point, point("to")};
}

Move Request::move(const Record& record, NodeId node) const {
  const auto [from, to] = proposal(record.game.board());
  const Move legal = move_between(record.game, record.moves[node].position, from, to);
  return history_of(record, node).check_allowed(record.game, legal);
}

Repetition Request::repetition() const {
  const std::optional<Repetition> rule =
      find_repetition(optional_text("repetition").value_or("draw"));
  if (!rule) {
    throw InputError(
        {"unknown-repetition", "the rule of repetition is draw or ban, not {text:quoted}"},
        text("repetition"));
  }
  return *rule;
}

Seating Request::seating() const {
  const std::optional<Level> level = find_level(text("level"));
  if (!level) {
    throw InputError(bad_request, "level");
  }
  return {has("person") ? std::optional(side("person")) : std::nullopt, *level};
}

}  // namespace bagh::web
