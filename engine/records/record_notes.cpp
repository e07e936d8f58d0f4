#include "engine/records/record_notes.hpp"

#include "io/text.hpp"

namespace bagh {

std::vector<InputError> disagreements_in(const Record& record, std::optional<Winner> closing) {
  std::vector<InputError> notes;
  if (closing && closing != record.result) {
    notes.push_back(InputError({"results-differ",
                                "the record disagrees with itself: its Result tag says {tag:quoted}"
                                ", but it ends with the result {closing:quoted}"},
                               name_of(*record.result), name_of(*closing)));
  }
  const std::vector<NodeId> line = record.moves.path_to(record.moves.end_of_line());
  if (record.result) {
    const bool repeats = !line.empty() && first_repetition(record) == line.size() - 1;
    if (const Winner played = repeats ? Winner::draw : *result_of(record);
        played != record.result) {
      notes.push_back(InputError({"result-and-moves-differ",
                                  "the record and its moves disagree: it gives the result "
                                  "{stated:quoted}, but the moves give {played:quoted}"},
                                 name_of(*record.result), name_of(played)));
    }
  }
  const std::optional<int> plies = parse_count(trim(record.tag(ply_count_tag).value_or("")));
  if (plies && plies != std::ssize(line)) {
    notes.push_back(InputError({"ply-count-differs",
                                "the record and its moves disagree: its PlyCount tag says "
                                "{stated}, but the moves come to {plies}"},
                               *plies, line.size()));
  }
  return notes;
}

}  // namespace bagh
