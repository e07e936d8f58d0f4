#include "viewer/screens/transfers.hpp"

#include "analysis/diagrams/diagram.hpp"
#include "analysis/studies/study_tags.hpp"
#include "analysis/words/game_words.hpp"
#include "db/pack/pack.hpp"
#include "engine/notation/catalog.hpp"
#include "engine/players/seated_game.hpp"
#include "io/file_kind.hpp"
#include "io/system/clock.hpp"
#include "io/text.hpp"
#include "viewer/dialogs/dialogs.hpp"
#include "viewer/explorer/study_file.hpp"
#include "viewer/screens/explorer_screens.hpp"
#include "viewer/screens/screens.hpp"
#include "viewer/screens/training_screens.hpp"
#include "viewer/ui/widgets.hpp"

namespace bagh::viewer {
namespace {

void tell_notes(App& app, const RecordEntry& entry) {
  for (const InputError& note : entry.notes) {
    app.notices.tell(sentence(words_for(note)));
  }
}

void offer_sound_moves(App& app, const RecordEntry& entry, const RecordUse& use) {
  Record record = entry.broken->before_mistake;
  record.take_tag(file_name_tag);
  tell_notes(app, entry);
  app.navigator.open_dialog(question_dialog(
      app, say("open.before"), sentence(words_for(*entry.error)),
      {{say("open.plies", {{"plies", record.moves[record.moves.end_of_line()].ply}}),
        {},
        [use, record] { use(record); }}}));
}

}  // namespace

void pick_record(App& app, ImportedGames imported, const RecordUse& use) {
  std::vector<Choice> choices;
  for (RecordEntry& entry : imported.entries) {
    Choice& choice =
        choices.emplace_back(Choice{say("open.numbered", {{"number", entry.number}}),
                                    entry.error ? words_for(*entry.error) : Message()});
    if (!entry.record) {
      if (entry.has_sound_moves()) {
        choice.action = [&app, use, chosen = std::move(entry)] {
          offer_sound_moves(app, chosen, use);
        };
      }
      continue;
    }
    entry.record->take_tag(file_name_tag);
    // A bare position states no rule of repetition.
    if (app.repetition() == Repetition::ban && entry.record->tags.empty() &&
        entry.record->moves[MoveTree::root].children.empty()) {
      entry.record->repetition = Repetition::ban;
    }
    // To save one record under the name of a file of several would lose the others.
    if (imported.file && imported.entries.size() == 1) {
      entry.record->set_tag(file_name_tag, imported.file->filename());
      app.paths.browse = absolute(*imported.file).parent_path();
    }
    if (const std::optional<std::string> title = entry.record->tag("Title")) {
      choice.label = say("join.cause", {{"what", choice.label}, {"why", *title}});
    }
    choice.detail =
        sentences({entry.record->has_game() ? sentence(title_of(entry.record->game)) : Message(),
                   progress_of(*entry.record)});
    choice.action = [&app, use, chosen = std::move(entry)] {
      tell_notes(app, chosen);
      use(*chosen.record);
    };
  }
  if (choices.size() == 1) {
    choices.front().action();
    return;
  }
  Message title =
      imported.has_more ? say("open.first-of", {{"count", choices.size()}}) : say("catalog.title");
  app.navigator.open_dialog(list_dialog(app, std::move(title), std::move(choices)));
}

void explore(App& app, Record record) {
  explore_study(app, std::move(record), std::nullopt);
}

void continue_or_explore(App& app, Record record) {
  if (can_play_on(record) && !is_study(record)) {
    app.navigator.start_over(play_screen(app, LiveGame::from_record(record), *seating_of(record)));
  } else {
    explore(app, std::move(record));
  }
}

void continue_kept_game(App& app, const std::filesystem::path& file) {
  app.attempt({}, [&] {
    // Read after the claim: another window may have played on since the file was listed.
    Claim claim = app.library.claim(file);
    const Record record = GameLibrary::read(file);
    app.navigator.start_over(play_screen(app, LiveGame::from_record(record),
                                         seating_of(record).value_or(Seating()), std::move(claim)));
  });
}

void open_file(App& app, const std::filesystem::path& file, const Game& shown,
               const RecordUse& use) {
  if (is_pack(file)) {
    app.use_pack(Pack(file));
    app.notices.tell(say("open.pack", {{"game", title_of(app.game())}}));
    return;
  }
  const std::string text = read_text_file(file, max_import_bytes);
  if (open_if_puzzles(app, text, shown)) {
    return;
  }
  if (to_lower(file.extension().string()) == ".json") {
    app.choose_game(absolute(file).string());
    app.notices.tell(say("open.game-file", {{"game", excerpt(app.game().name())}}));
    return;
  }
  ImportedGames imported = import_games_beside(text, shown);
  imported.file = file;
  pick_record(app, std::move(imported), use);
}

void ask_to_open(App& app, const Game& shown, const RecordUse& use) {
  app.navigator.open_dialog(
      file_dialog(app, say("file.open-record"), std::nullopt,
                  [&app, shown, use](const auto& file) { open_file(app, file, shown, use); }));
}

void ask_to_save(App& app, const Record& record, std::optional<std::string> name,
                 const std::function<void(const std::filesystem::path&)>& saved) {
  const auto save = [&app, saved, text = format_record(record)](const std::filesystem::path& file) {
    check_file_name(file, FileKind::records);
    write_file(file, text);
    app.notices.tell(say("file.saved", {{"name", file.string()}}));
    if (saved) {
      saved(file);
    }
  };
  app.navigator.open_dialog(
      file_dialog(app, say("file.save-record"),
                  std::move(name).value_or(time_now("bagh-%Y-%m-%d-%H%M.txt")), save));
}

void ask_to_save_picture(App& app, const Game& game, const Position& position,
                         const std::string& caption) {
  const auto save =
      [&app, svg = draw_diagram(game, position, {}, caption)](const std::filesystem::path& file) {
        check_file_name(file, FileKind::svg);
        write_file(file, svg);
        app.notices.tell(say("file.saved", {{"name", file.string()}}));
      };
  app.navigator.open_dialog(
      file_dialog(app, say("file.save-picture"), time_now("bagh-%Y-%m-%d-%H%M%S.svg"), save));
}

void paste(App& app, const std::string& text, const Game& shown, const RecordUse& use) {
  app.attempt(say("failed.paste"), [&] {
    if (!open_if_puzzles(app, text, shown)) {
      pick_record(app, import_games_beside(text, shown), use);
    }
  });
}

}  // namespace bagh::viewer
