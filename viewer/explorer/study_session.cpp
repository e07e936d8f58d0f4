#include "viewer/explorer/study_session.hpp"

#include <utility>

namespace bagh::viewer {

StudySession::StudySession(App& app, Record record, std::optional<Claim> claim,
                           ExploreTab first_tab)
    : reopened_at(take_place(record)),
      tab(reopened_at ? reopened_at->tab : first_tab),
      file(app, record, std::move(claim)),
      study(std::move(record)),
      values(app.workers, study),
      review(app.workers, study),
      app_(app) {
  if (reopened_at) {
    study.go(reopened_at->node);
  }
  kept_place_ = place();
}

StudySession::~StudySession() {
  end_typing();
}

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
  kept_place_ = place();
  has_typing_to_keep_ = false;
  keep_at_.reset();
  Record record = study.record();
  write_place(record, kept_place_);
  file.update(std::move(record), study.has_work());
}

bool StudySession::is_behind() const {
  return has_typing_to_keep_ || (file.is_kept() && kept_place_ != place());
}

void StudySession::keep_soon(Ui& ui) {
  constexpr double delay = 0.5;
  keep();
  if (!is_behind()) {
    return;
  }
  keep_at_ = keep_at_.value_or(ui.now() + delay);
  if (ui.now() >= *keep_at_) {
    keep_again();
  } else {
    ui.wake_at(*keep_at_);
  }
}

void StudySession::retype(const std::function<void(Study&)>& edit) {
  keep();
  if (typed_revision_ == study.revision()) {
    study.undo();
  }
  const int before = study.revision();
  edit(study);
  typed_revision_ = study.revision() != before ? std::optional(study.revision()) : std::nullopt;
  if (std::exchange(kept_revision_, study.revision()) != study.revision()) {
    has_typing_to_keep_ = true;
  }
}

void StudySession::end_typing() {
  typed_revision_.reset();
  if (is_behind()) {
    keep_again();
  }
}

void StudySession::keep_set_up(const Position& position) {
  keep_new_study(app_, set_up_, study_from(study.record(), position));
}

void StudySession::drop_set_up() {
  if (const std::optional<Claim> claim = std::exchange(set_up_, std::nullopt)) {
    app_.attempt({}, [&] { GameLibrary::remove(*claim); });
  }
}

NodeId StudySession::add_line(NodeId from, std::span<const Move> moves) {
  const History history = history_of(study.record(), from);
  const int allowed = history.allowed_plies(study.record().game, history.plies(), moves);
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
