#include "analysis/studies/study_tags.hpp"

#include <utility>

#include <fmt/format.h>

#include "engine/records/record_tags.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

constexpr std::string_view kind_tag = "Kind";

std::string player_in(const Record& record, std::string_view tag) {
  const std::string name = record.tag(tag).value_or("");
  return can_name_a_player(name) ? name : "";
}

void set_or_take_tag(Record& record, std::string_view tag, const std::string& value) {
  if (std::string line = on_one_line(value); line.empty()) {
    record.take_tag(tag);
  } else {
    record.set_tag(tag, std::move(line));
  }
}

}  // namespace

bool is_study(const Record& record) {
  return to_lower(record.tag(kind_tag).value_or("")) == "study";
}

Record as_study(Record record) {
  record.set_tag(kind_tag, "study");
  return record;
}

Names names_of(const Record& record) {
  return {record.tag("Title").value_or(""), player_in(record, "Goats"),
          player_in(record, "Tigers")};
}

void check_names(const Names& names) {
  for (const std::string& player : {names.goats, names.tigers}) {
    if (!trim(player).empty() && !can_name_a_player(player)) {
      throw InputError({"player-named-by-number",
                        "a record would take {name:quoted} for a number of pieces; start a "
                        "player's name with a letter"},
                       player);
    }
  }
}

void set_names(Record& record, const Names& names) {
  check_names(names);
  set_or_take_tag(record, "Title", names.title);
  set_or_take_tag(record, "Goats", names.goats);
  set_or_take_tag(record, "Tigers", names.tigers);
}

Message players_of(const Record& record) {
  const Names names = names_of(record);
  const auto player = [](Side side, const std::string& name) {
    return name.empty() ? Message()
                        : say("games.player", {{"side", name_of(side)}, {"name", name}});
  };
  const Message goats = player(Side::goats, names.goats);
  const Message tigers = player(Side::tigers, names.tigers);
  return goats.empty() || tigers.empty()
             ? listed({goats, tigers})
             : say("games.players", {{"goats", goats}, {"tigers", tigers}});
}

Record as_played_game(const Record& study) {
  Record game = study;
  game.take_tag(kind_tag);
  game.result = result_of(study);
  for (std::optional<NodeId> id = MoveTree::root; id; id = study.moves.next(*id)) {
    for (const NodeId variation : study.moves.variations_after(*id)) {
      game.moves.remove(variation);
    }
  }
  return game;
}

}  // namespace bagh
