#include "viewer/explorer/study_session.hpp"

#include <utility>

namespace bagh::viewer {

StudySession::StudySession(App& app, Record record, std::optional<Claim> claim)
    : file(app, record, std::move(claim)),
      study(std::move(record)),
      values(app.workers, study),
      review(app.workers, study),
      app_(app) {}

void StudySession::update() {
  keep();
  const SharedOracle oracle = app_.database.oracle_for(study.game());
  if (!app_.database.is_opening()) {
    review.update(oracle);
  }
  values.update(oracle);
}

void StudySession::keep() {
  if (kept_revision_ != study.revision()) {
    keep_again();
  }
}

void StudySession::keep_again() {
  kept_revision_ = study.revision();
  file.update(study.record(), study.has_work());
}

NodeId StudySession::add_line(NodeId from, std::span<const Move> moves) {
  Record tried = study.record();
  std::size_t allowed = 0;
  for (NodeId id = from; allowed < moves.size() && !is_banned(tried, id, moves[allowed]);
       ++allowed) {
    id = tried.moves.add(tried.game, id, moves[allowed]);
  }
  return study.add_variation(from, moves.first(allowed));
}

void StudySession::demonstrate(std::span<const Move> moves) {
  const NodeId from = study.current();
  study.go(add_line(from, moves));
  playback_.play_to(study.node().ply);
  study.go_to_ply(study.tree()[from].ply + 1);
  demonstrated_ = {study.revision(), study.current()};
}

void StudySession::step_demonstration(Ui& ui) {
  if (demonstrated_ != std::pair(study.revision(), study.current())) {
    playback_.stop();
  }
  if (playback_.is_due(ui, study.node().ply)) {
    study.go_to_ply(study.node().ply + 1);
    demonstrated_.second = study.current();
  }
}

}  // namespace bagh::viewer
