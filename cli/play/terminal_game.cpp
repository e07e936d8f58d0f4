#include "cli/play/terminal_game.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "analysis/coach/advice.hpp"
#include "analysis/words/play_words.hpp"
#include "cli/advice.hpp"
#include "cli/play/oracle_source.hpp"
#include "cli/play/play_text.hpp"
#include "cli/printing/prose.hpp"
#include "engine/notation/argument.hpp"
#include "engine/notation/notation.hpp"
#include "engine/players/draw_policy.hpp"
#include "engine/records/record_reader.hpp"
#include "io/errors.hpp"
#include "io/file_kind.hpp"
#include "io/files.hpp"
#include "io/system/clock.hpp"
#include "io/text_input.hpp"

namespace bagh {
namespace {

/// No shell has seen the name, so its quotes and its "~/" are still there.
std::string as_a_shell_would(std::string_view name) {
  if (name.size() > 1 && name.front() == name.back() && (name[0] == '"' || name[0] == '\'')) {
    name = name.substr(1, name.size() - 2);
  }
  if (name.find('\0') != std::string_view::npos) {
    throw InputError({"null-in-typed-name", "{name:quoted} holds a null character"}, name);
  }
  return with_home(name);
}

bool is_move_number(std::string_view word) {
  return word.ends_with('.') && parse_count(word.substr(0, word.find('.')));
}

LiveGame load_first_record(const Context& context, const std::string& file,
                           std::optional<Repetition> asked) {
  std::optional<RecordEntry> entry = RecordReader(TextInput(file), context.games).next();
  if (!entry) {
    throw InputError({"file-without-record", "{file}: there is no record in it"}, file);
  }
  for (const InputError& note : entry->notes) {
    context.console.note("Note: " + explain_error(note));
  }
  if (entry->error) {
    throw InputError({"in-record-file", "{file}: {cause}"}, file, *entry->error);
  }
  entry->record->repetition = asked.value_or(entry->record->repetition);
  return LiveGame::from_record(*entry->record);
}

}  // namespace

LiveGame load_live_game(const Context& context, const std::string& file_or_position,
                        std::optional<Repetition> asked, Repetition of_positions) {
  if (names_a_file(file_or_position)) {
    return load_first_record(context, file_or_position, asked);
  }
  try {
    const auto [reading, position] = read_position(context.games, file_or_position);
    if (reading.note) {
      context.console.note("Note: " + explain_error(*reading.note));
    }
    return {reading.game, position, of_positions};
  } catch (const InputError& error) {
    throw InputError({"no-file-or-position", "{text:quoted} is no file, and no position: {cause}"},
                     file_or_position, error);
  }
}

TerminalGame::TerminalGame(const Context& context, const Settings& settings, LiveGame loaded)
    : context_(context),
      console_(context.console),
      settings_(settings),
      game_(seat(std::move(loaded))),
      link_(link_for(live().game())) {}

SeatedGame TerminalGame::seat(LiveGame loaded) const {
  return SeatedGame::from_elsewhere(std::move(loaded),
                                    {settings_.person, settings_.level.value_or(Level::perfect)});
}

/// With who plays whom, so that the window can go on with it.
std::string TerminalGame::kept_record() const {
  return format_record(game_.record(time_now(), link_.oracle() != nullptr));
}

OracleLink TerminalGame::link_for(const Game& game) const {
  // Two people need the database only for hints, as a weaker level does.
  return {game, settings_.person ? settings_.level : stand_in_level, oracle_source(context_)};
}

ExitCode TerminalGame::run() {
  try {
    introduce();
    converse();
  } catch (const Error&) {
    if (!live().moves().empty()) {
      console_.print("The game so far, for `bagh play FILE`:\n\n{}",
                     format_record(live().to_record()));
    }
    throw;
  }
  return save_failed_ ? ExitCode::machine : ExitCode::done;
}

void TerminalGame::converse() {
  const auto refuse = [&](const Error& error) {
    console_.note(fmt::format("Refused: {}.", explain_error(error)));
  };
  TextInput input = TextInput::standard_input();
  while (!has_quit_) {
    let_computer_move();
    if (std::exchange(changed_, false)) {
      show();
    }
    pass_on_note();
    console_.write(Console::input_is_terminal() ? "> " : "");
    console_.flush();
    const std::optional<TextInput::InputLine> line = input.read_line();
    if (!line) {
      console_.write(Console::input_is_terminal() ? "\n" : "");
      return;
    }
    try {
      if (line->too_long) {
        throw InputError(
            {"typed-line-too-long", "the line is longer than the limit of {limit:commas} bytes"},
            max_line_bytes);
      }
      obey(trim(line->text));
    } catch (const InputError& error) {
      refuse(error);
    } catch (const NotSolvedError& error) {
      // A record of another game was loaded, for which the level is not to be had.
      refuse(error);
    }
  }
}

void TerminalGame::obey(std::string_view line) {
  const auto* const end_of_word = std::ranges::find_if(line, is_space);
  const std::string word = to_lower(trim(as_typed({line.begin(), end_of_word})));
  if (!line.empty() && !run_command(word, as_a_shell_would(trim({end_of_word, line.end()})))) {
    play_line(as_typed(line));
  }
}

/// False if the word is no command, and so may be a move.
bool TerminalGame::run_command(const std::string& name, const std::string& argument) {
  const Game game = live().game();
  const auto help = [&] { console_.write(play_help(game, live().repetition())); };
  const auto quit = [&] { has_quit_ = true; };
  const std::map<std::string, std::function<void()>> commands{
      {"board", [&] { changed_ = true; }},
      {"draw", [&] { offer_draw(); }},
      {"exit", quit},
      {"help", help},
      {"?", help},
      {"hint",
       [&] {
         const Hint found =
             link_.consult([&](const Oracle* oracle) { return hint(live(), oracle); });
         console_.print("{}\n", in_english(words_for(game, found)));
       }},
      {"load",
       [&] {
         begin(load_live_game(context_, argument, settings_.repetition, live().repetition()));
       }},
      {"moves",
       [&] {
         live().check_going_on();
         console_.print("{}\n", format_moves(game, live().allowed_moves()));
       }},
      {"new",
       [&] {
         ++settings_.seed;
         begin(LiveGame(game, live().repetition()));
       }},
      {"quit", quit},
      {"record", [&] { console_.write(format_record(live().to_record())); }},
      {"redo", [&] { step_forward(); }},
      {"resign",
       [&] {
         game_.resign(settings_.person.value_or(live().to_move()));
         changed_ = true;
       }},
      {"save", [&] { save(argument); }},
      {"undo", [&] { step_back(); }},
  };
  if (const auto found = commands.find(name); found != commands.end()) {
    const bool takes_a_file = name == "save" || name == "load";
    if (takes_a_file && argument.empty()) {
      throw InputError({"command-needs-file", "{command} needs a file's name"}, name);
    }
    if (!takes_a_file && !argument.empty()) {
      throw InputError({"command-stands-alone", "{command} stands alone"}, name);
    }
    found->second();
    return true;
  }
  if (name.empty() || !std::ranges::all_of(name, is_letter)) {
    return false;
  }
  std::vector<std::string> names;
  names.reserve(commands.size());
  for (const auto& command : commands) {
    names.push_back(command.first);
  }
  const std::vector<std::string> near = nearest_words(name, names);
  throw InputError({"neither-move-nor-command",
                    "{word:quoted} is neither a move nor a command; try `{command}`"},
                   name, near.empty() ? "help" : near.front());
}

void TerminalGame::play_line(std::string_view line) {
  std::vector<std::string_view> words = split_words(line);
  std::erase_if(words, is_move_number);
  // "A1 B1" is one step, except where it can be two placements.
  const bool placing = live().to_move() == Side::goats && live().position().shed > 0;
  if (looks_like_move(line) && (!placing || !std::ranges::all_of(words, looks_like_move))) {
    words = {line};
  }
  for (const std::string_view word : words) {
    play_move(word, words.size() > 1 || !Console::input_is_terminal());
    let_computer_move();
  }
}

void TerminalGame::play_move(std::string_view text, bool is_in_a_list) {
  // The second ply is where a list of bagh-chal's moves parts from the default game.
  if (is_in_a_list && !settings_.person && live().moves().size() == 1 && !live().is_over() &&
      live().game() == context_.games.game_if_valid()) {
    std::optional<LiveGame> read;
    const GameChoice::Reading reading = context_.games.read([&](const Game& game) {
      read.emplace(game, live().start(), live().repetition());
      read->play(*live().last_move());
      read->read_move(text);
    });
    if (reading.note) {
      console_.note("Note: " + explain_error(*reading.note));
      begin(*read);
    }
  }
  game_.play(live().read_move(text));
  changed_ = true;
  if (settings_.coach) {
    const std::optional<Warning> warning =
        link_.consult([&](const Oracle* oracle) { return coach_warning(live(), oracle); });
    if (warning) {
      console_.print("{}\n", console_.paint(Ink::bad, fmt::format("Coach: {} `undo` takes it back.",
                                                                  in_english(warning->words))));
    }
  }
}

void TerminalGame::let_computer_move() {
  while (game_.is_computers_turn()) {
    const Side side = live().to_move();
    game_.play_reply(link_.consult([&](const Oracle* oracle) {
      return choose_reply(live(), link_.wanted(), {settings_.seed, oracle});
    }));
    pass_on_note();
    changed_ = true;
    console_.print("The {} play {}.\n", name_of(side),
                   format_move(live().game(), *live().last_move()));
    if (link_.consult([&](const Oracle* oracle) { return game_.computer_offers_draw(oracle); })) {
      console_.print("{} `draw` accepts it, and a move declines it.\n",
                     in_english(say("play.draw-offered")));
    }
  }
}

void TerminalGame::begin(LiveGame loaded) {
  link_ = link_for(loaded.game());
  game_ = seat(std::move(loaded));
  changed_ = true;
  introduce();
}

void TerminalGame::pass_on_note() {
  if (link_.note() && link_.note() != last_note_) {
    last_note_ = link_.note();
    console_.note("Note: " + explain_error(*last_note_));
  }
}

void TerminalGame::introduce() {
  last_note_.reset();
  pass_on_note();
  const std::string players =
      settings_.person
          ? fmt::format("you play the {} against {}, seed {}", name_of(*settings_.person),
                        name_of(link_.level(), live().repetition()), settings_.seed)
          : "two players";
  console_.print("{}: {}{}. Type a move, or `help`.\n", live().game().name(), players,
                 live().repetition() == Repetition::ban ? ", repetition banned" : "");
}

void TerminalGame::show() {
  console_.write(draw_live_game(console_, live()));
  if (link_.consult([&](const Oracle* oracle) { return game_.has_held_perfect(oracle); })) {
    console_.print("{}\n", in_english(say("play.held")));
  }
  if (live().is_over() && Console::input_is_terminal()) {
    console_.print("Type `new`, {}`save FILE` or `quit`.\n", game_.can_undo() ? "`undo`, " : "");
  }
}

void TerminalGame::step_back() {
  if (!game_.undo()) {
    throw InputError({"nothing-to-undo", "there is no move to take back"});
  }
  changed_ = true;
}

void TerminalGame::step_forward() {
  if (!game_.redo()) {
    throw InputError({"nothing-to-redo", "there is no move to play again"});
  }
  changed_ = true;
}

void TerminalGame::offer_draw() {
  live().check_going_on();
  const DrawAnswer answer =
      link_.consult([&](const Oracle* oracle) { return game_.offer_draw(oracle); });
  if (answer == DrawAnswer::accepted) {
    changed_ = true;
  } else {
    console_.print("{}\n", in_english(words_for(answer)));
  }
}

void TerminalGame::save(const std::string& name) {
  std::error_code unreadable;
  if (replaceable_.insert(name).second && Console::input_is_terminal() &&
      std::filesystem::is_regular_file(name, unreadable)) {
    throw InputError({"save-would-replace", "{file:quoted} exists; save again to replace it"},
                     name);
  }
  try {
    console_.flush();
    check_file_name(name, FileKind::records);
    write_file(name, kept_record());
  } catch (const Error& error) {
    save_failed_ = true;
    console_.note(fmt::format("Not saved: {}.", explain_error(error)));
    return;
  }
  save_failed_ = false;
  console_.print("Saved as {}.\n", printable(name));
}

}  // namespace bagh
