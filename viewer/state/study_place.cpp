#include "viewer/state/study_place.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <string>

#include "engine/notation/notation.hpp"

namespace bagh::viewer {
namespace {

constexpr std::string_view shown_line_tag = "ShownLine";
constexpr std::string_view shown_tab_tag = "ShownTab";
constexpr std::array<std::string_view, 3> tab_names{"moves", "review", "notes"};

NodeId end_of_way(const Record& record, const std::string& moves) {
  const auto text_of = [&](NodeId id) { return format_move(record.game, record.moves[id].move); };
  NodeId id = MoveTree::root;
  std::istringstream words(moves);
  for (std::string word; words >> word;) {
    const std::vector<NodeId>& children = record.moves[id].children;
    const auto child = std::ranges::find(children, word, text_of);
    if (child == children.end()) {
      break;
    }
    id = *child;
  }
  return id;
}

}  // namespace

void write_place(Record& record, StudyPlace place) {
  record.set_tag(shown_line_tag, format_moves(record.game, record.moves.moves_to(place.node)));
  record.set_tag(shown_tab_tag, std::string(tab_names.at(static_cast<std::size_t>(place.tab))));
}

std::optional<StudyPlace> take_place(Record& record) {
  const std::string moves = record.take_tag(shown_line_tag).value_or("");
  const auto tab = static_cast<std::size_t>(
      std::ranges::find(tab_names, record.take_tag(shown_tab_tag).value_or("")) -
      tab_names.begin());
  if (tab == tab_names.size()) {
    return std::nullopt;
  }
  return StudyPlace{end_of_way(record, moves), static_cast<ExploreTab>(tab)};
}

}  // namespace bagh::viewer
