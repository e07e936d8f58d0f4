// Where a person is in a study, and the tags in which a kept study remembers that.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/records/record.hpp"

namespace bagh::viewer {

enum class ExploreTab : std::uint8_t { moves, review, notes };

struct StudyPlace {
  NodeId node = MoveTree::root;
  ExploreTab tab = ExploreTab::moves;

  bool operator==(const StudyPlace&) const = default;
};

void write_place(Record& record, StudyPlace place);

/// Takes the tags out. If the moves have been edited since, it is as far along the way as they go.
std::optional<StudyPlace> take_place(Record& record);

}  // namespace bagh::viewer
