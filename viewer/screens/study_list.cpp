#include "viewer/screens/study_list.hpp"

#include "analysis/studies/study_tags.hpp"
#include "analysis/words/game_words.hpp"
#include "engine/notation/catalog.hpp"
#include "io/text.hpp"
#include "viewer/board/scenery.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/screens/explorer_screens.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

/// "Bagh-Chal: 12 plies, 3 variations, 1 comment".
Message describe_contents(const Record& record) {
  const MoveTree& tree = record.moves;
  std::int64_t variations = 0;
  std::int64_t comments = 0;
  for (std::vector<NodeId> due{MoveTree::root}; !due.empty();) {
    const NodeId id = due.back();
    due.pop_back();
    due.insert(due.end(), tree[id].children.begin(), tree[id].children.end());
    variations += std::ssize(tree.variations_after(id));
    comments += tree[id].comment.empty() ? 0 : 1;
  }
  return say("studies.contents", {{"game", title_of(record.game)},
                                  {"plies", tree[tree.end_of_line()].ply},
                                  {"variations", variations},
                                  {"comments", comments}});
}

Message heading_of(const Record& record) {
  const Message title = names_of(record).title;
  const Message players = players_of(record);
  if (title.empty()) {
    return players.empty() ? say("studies.nameless") : players;
  }
  return players.empty() ? title : say("join.cause", {{"what", title}, {"why", players}});
}

}  // namespace

void StudyList::refresh() {
  constexpr std::size_t most_listed = 500;
  kept_ = app_.studies.latest(most_listed);
}

void StudyList::draw(Ui& ui, Rect box) {
  if (kept_.trouble) {
    Rect row = box.take_top(button_height + 8, gap);
    ui.paragraph({row.x, row.y, row.w - 140, row.h},
                 sentences({say("studies.some-missing"), sentence(words_for(*kept_.trouble))}),
                 {Font::body, colours::bad});
    if (Rect strip = row.take_top(button_height);
        button_from_right(ui, strip, {say("play.retry")})) {
      refresh();
    }
  } else if (kept_.games.empty()) {
    ui.text(box, say("studies.empty"), {Font::body, colours::faint, Align::centre});
  }
  list(ui, "studies", box, kept_.games.size(), 108,
       [&](std::size_t i, Rect row) { draw_study(ui, row.inset(4, 8), kept_.games[i]); });
}

void StudyList::draw_study(Ui& ui, Rect row, const KeptGame& kept) {
  const Record& record = kept.record;
  paint_miniature(ui, BoardLayout(record.game.board(), row.take_left(row.h, 18)),
                  record.moves[record.moves.end_of_line()].position);
  Rect buttons = row.take_right(210).centred(210, button_height);
  if (button_from_right(ui, buttons,
                        {say("button.delete"), Icon::bin, Look::icon_only, !kept.in_use})) {
    ask_to_delete(kept);
  }
  if (kept.in_use) {
    if (button_from_right(ui, buttons, {say("studies.open-copy"), Icon::copy})) {
      explore_study(app_, record, std::nullopt);
    }
  } else if (button_from_right(ui, buttons, {say("studies.open"), Icon::lens, Look::primary})) {
    app_.attempt(say("failed.open"), [&] {
      // Read after the claim: another window may have changed it since it was listed.
      Claim claim = app_.studies.claim(kept.file);
      Record latest = GameLibrary::read(kept.file);
      explore_study(app_, std::move(latest), std::move(claim));
    });
  }
  row.take_top(10);
  ui.text(row.take_top(26), heading_of(record), {Font::strong});
  ui.text(row.take_top(24), describe_contents(record), {Font::body, colours::even});
  ui.text(row.take_top(22), kept.in_use ? say("games.in-use") : record.tag("Date").value_or(""),
          {Font::small, colours::faint});
}

void StudyList::ask_to_delete(const KeptGame& kept) {
  const auto remove = [this, file = kept.file] {
    app_.attempt({}, [&] { app_.studies.remove(file); });
    refresh();
  };
  app_.navigator.open_dialog(question_dialog(app_, say("studies.delete-title"),
                                             say("games.for-good"),
                                             {{say("studies.delete-yes"), {}, remove}}));
}

}  // namespace bagh::viewer
