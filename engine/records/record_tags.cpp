#include "engine/records/record_tags.hpp"

#include <algorithm>
#include <initializer_list>
#include <iterator>
#include <utility>

#include "engine/notation/game_file.hpp"
#include "engine/notation/notation.hpp"
#include "io/errors.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

constexpr ErrorCode unknown_rules{"unknown-rules-tag",
                                  "the {tag} tag: the rules {text:quoted} are not known"};

/// What "OpeningGoats", "opening_goats" and "Opening Goats" have in common.
std::string plain_spelling(std::string_view words) {
  std::string plain = to_lower(words);
  std::erase_if(plain, [](char c) { return c == '_' || is_space(c); });
  return plain;
}

bool is_spelling_of(std::string_view words, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, plain_spelling(words), plain_spelling) != names.end();
}

/// The blank ones are taken out too, but not returned.
template <typename Wanted>
std::vector<Tag> extract_tags_if(std::vector<Tag>& tags, const Wanted& wanted) {
  std::vector<Tag> taken;
  std::ranges::copy_if(tags, std::back_inserter(taken),
                       [&](const Tag& tag) { return wanted(tag) && !trim(tag.value).empty(); });
  std::erase_if(tags, wanted);
  return taken;
}

std::optional<std::string> agreed_value(const std::vector<Tag>& tags, std::string_view name) {
  if (tags.empty()) {
    return std::nullopt;
  }
  if (std::ranges::any_of(tags, [&](const Tag& tag) { return tag.value != tags.front().value; })) {
    throw InputError({"tags-differ", "it has two {tag} tags that differ"}, name);
  }
  return tags.front().value;
}

/// An error in `read` names the tag.
template <typename Read>
auto from_tag(std::string_view name, const Read& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError({"in-tag", "the {tag} tag: {cause}"}, name, error);
  }
}

/// As chess has White and Black.
bool names_a_player(const Tag& tag) {
  return is_spelling_of(tag.name, {"Goats"}) && can_name_a_player(tag.value);
}

bool counts_tigers(const Tag& tag) {
  return is_spelling_of(tag.name, {"Tigers"}) && parse_count(trim(tag.value));
}

bool holds_game_file(const Tag& tag) {
  return is_spelling_of(tag.name, {"Board"}) && trim(tag.value).starts_with('{');
}

std::optional<int> extract_rule(std::vector<Tag>& tags, const RuleField& rule,
                                std::optional<int> from_user) {
  const auto gives_rule = [&](const Tag& tag) {
    return is_spelling_of(tag.name, {rule.tag, rule.key}) && !names_a_player(tag);
  };
  const std::optional<std::string> text = agreed_value(extract_tags_if(tags, gives_rule), rule.tag);
  if (from_user || !text) {
    return from_user;
  }
  if (const std::optional<int> number = parse_count(trim(as_typed(*text)))) {
    return number;
  }
  throw InputError({"tag-not-a-number", "the {tag} tag: {text:quoted} is not a number"}, rule.tag,
                   *text);
}

std::optional<std::string> extract_variant(std::vector<Tag>& tags) {
  const auto varies = [](const Tag& tag) {
    return is_spelling_of(tag.name, {"Variant"}) &&
           !is_spelling_of(tag.value, {"standard", "normal", "from position", "?", "-"});
  };
  return agreed_value(extract_tags_if(tags, varies), "Variant");
}

std::optional<Game> game_named_by(const std::optional<std::string>& name,
                                  const std::optional<std::string>& variant) {
  std::optional<Game> game;
  if (name) {
    game = from_tag("Game", [&] { return built_in_game(trim(*name)); });
  }
  if (!variant) {
    return game;
  }
  std::optional<Game> varied = find_built_in_game(*variant);
  if (!varied) {
    throw InputError(unknown_rules, "Variant", *variant);
  }
  if (game && game != varied) {
    throw InputError({"game-and-variant-differ", "its Game and Variant tags name different games"});
  }
  return varied;
}

Repetition repetition_named_by(const Tag& tag) {
  if (is_spelling_of(tag.value, {"threefold"})) {
    return Repetition::draw;
  }
  if (const std::optional<Repetition> named = find_repetition(plain_spelling(tag.value))) {
    return *named;
  }
  throw InputError(unknown_rules, "Repetition", tag.value);
}

bool gives_start(const Tag& tag) {
  if (is_spelling_of(tag.name, {"Position", "FEN", "OBX"})) {
    return true;
  }
  // These may as well hold a time or a place.
  const std::string name = plain_spelling(tag.name);
  const bool may_give_it =
      name.starts_with("start") || name.starts_with("initial") || name == "setup" || name == "from";
  return may_give_it && looks_like_position(tag.value);
}

}  // namespace

std::string subject_of(const Tag& tag) {
  const bool counts_goats =
      is_spelling_of(tag.name, {"Goats"}) && !trim(tag.value).empty() && !names_a_player(tag);
  const bool is_of_rules = counts_goats || counts_tigers(tag) || holds_game_file(tag);
  return to_lower(tag.name) + (is_of_rules ? " of the rules" : "");
}

std::optional<std::string> extract_tag(std::vector<Tag>& tags, std::string_view name) {
  const auto has_name = [&](const Tag& tag) { return is_spelling_of(tag.name, {name}); };
  return agreed_value(extract_tags_if(tags, has_name), name);
}

GameChoice extract_game(std::vector<Tag>& tags, const GameChoice& asked) {
  RuleChanges changes = asked.changes();
  for (const RuleField& rule : changeable_rules()) {
    changes.*rule.change = extract_rule(tags, rule, changes.*rule.change);
  }
  std::optional<std::string> name = extract_tag(tags, "Game");
  if (name == unknown_in_tag) {
    name.reset();
  }
  const std::optional<std::string> variant = extract_variant(tags);
  const std::optional<std::string> board =
      agreed_value(extract_tags_if(tags, holds_game_file), "Board");
  if (asked.is_named()) {
    return asked.with(changes);
  }
  const std::optional<Game> game =
      board ? from_tag("Board", [&] { return parse_game(*board); }) : game_named_by(name, variant);
  return game ? GameChoice(game, changes) : asked.with(changes);
}

Repetition extract_repetition(std::vector<Tag>& tags) {
  std::vector<Tag> left = tags;
  std::vector<Tag> rules = extract_tags_if(left, is_repetition_tag);
  for (Tag& tag : rules) {
    tag.value = name_of(repetition_named_by(tag));
  }
  if (agreed_value(rules, "Repetition") != name_of(Repetition::ban)) {
    return Repetition::draw;
  }
  tags = std::move(left);
  return Repetition::ban;
}

bool is_repetition_tag(const Tag& tag) {
  return is_spelling_of(tag.name, {"Repetition"});
}

std::vector<Tag> extract_starts(std::vector<Tag>& tags) {
  std::vector<Tag> starts = extract_tags_if(tags, gives_start);
  // PGN's way of saying that there is a FEN tag.
  const std::optional<std::string> set_up = extract_tag(tags, "SetUp");
  if (set_up && trim(*set_up) != "0" && starts.empty()) {
    throw InputError({"set-up-without-position",
                      "its SetUp tag is {text:quoted}, but it has no Position or FEN tag"},
                     *set_up);
  }
  return starts;
}

Position parse_starts(const Game& game, const std::vector<Tag>& starts) {
  const auto parse = [&](const Tag& tag) {
    return from_tag(tag.name, [&] { return parse_position(game, tag.value); });
  };
  const Position start = parse(starts.front());
  for (std::size_t i = 1; i < starts.size(); ++i) {
    if (parse(starts[i]) != start) {
      throw InputError({"starts-differ", "its {tag} and {other} tags give different positions"},
                       starts.front().name, starts[i].name);
    }
  }
  return start;
}

bool can_name_a_player(std::string_view value) {
  // What starts as a number is one, or a slip for one.
  const std::string typed = as_typed(value);
  const std::string_view name = trim(typed);
  const std::size_t first = name.size() > 1 && (name[0] == '-' || name[0] == '+') ? 1 : 0;
  return !name.empty() && !is_digit(name[first]);
}

void check_tigers_tag(std::vector<Tag>& tags, const Game& game) {
  for (const Tag& tag : tags) {
    if (counts_tigers(tag) && parse_count(trim(tag.value)) != game.tigers()) {
      throw InputError({"other-number-of-tigers",
                        "the Tigers tag: {game} has {tigers:tiger}, not {text:quoted}"},
                       game.name(), game.tigers(), tag.value);
    }
  }
  const auto names_tigers = [](const Tag& tag) {
    return is_spelling_of(tag.name, {"Tigers"}) && !counts_tigers(tag);
  };
  if (std::ranges::any_of(tags, names_tigers)) {
    std::erase_if(tags, counts_tigers);
  }
}

}  // namespace bagh
