// What is done in the explorer is kept, by injected input.

#include <csignal>

#include <sys/wait.h>
#include <unistd.h>

#include "analysis/studies/study_tags.hpp"
#include "engine/records/record_reader.hpp"
#include "viewer/desk.hpp"

namespace bagh::viewer {
namespace {

/// The latest first.
std::vector<std::string> kept_studies(const Desk& desk) {
  std::vector<std::string> texts;
  for (const KeptGame& kept : GameLibrary(desk.paths.state / "studies").latest(100).games) {
    texts.push_back(format_record(kept.record));
  }
  return texts;
}

std::string only_study(const Desk& desk) {
  const std::vector<std::string> texts = kept_studies(desk);
  REQUIRE(texts.size() == 1);
  return texts.front();
}

void list_studies(Robot& robot) {
  robot.click("home.games");
  robot.click("studies.tab");
}

void fill_in(Robot& robot, std::string_view field, const std::string& text) {
  robot.click(field);
  robot.send(Typing{text});
}

void write_comment(Robot& robot, const std::string& text) {
  robot.press(control(Key::m));
  robot.send(Typing{text});
  robot.click("button.done");
}

/// Does that in the explorer of a window in another process, which is killed a second later.
void explore_until_killed(const Desk& desk, const std::function<void(Robot&)>& work) {
  const pid_t child = fork();
  if (child == 0) {
    try {
      Robot robot = desk.open("bagh-chal");
      robot.click("home.explore");
      work(robot);
      robot.step(1);
      kill(getpid(), SIGKILL);
    } catch (const std::exception&) {
      _exit(1);
    }
  }
  int status = 0;
  REQUIRE(waitpid(child, &status, 0) == child);
  REQUIRE((WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
}

}  // namespace

TEST_CASE("What is being typed survives a kill, and the study reopens where it was left") {
  const Desk desk;
  explore_until_killed(desk, [](Robot& robot) {
    robot.play("C3 A1B1");
    robot.click("explore.previous");
    robot.play("A1A2 B2 E1D1");
    robot.click("2. B2");
    robot.click("explore.notes");
    robot.press(control(Key::m));
    robot.send(Typing{"Half a"});
    robot.send(Typing{" thought"});
  });
  Robot robot = desk.open();
  list_studies(robot);
  robot.click("studies.open");
  CHECK_THAT(robot.text(), has("Half a thought") && has("tiger on A2") && has("tiger on E1"));
  CHECK(robot.can_use("notes.names"));
  robot.click("tools.copy-record");
  CHECK_THAT(robot.display().clipboard(), has("2. B2 {Half a thought}") && !has("Shown"));
}

TEST_CASE("Names that are being typed survive a kill, and so does a position being set up") {
  const Desk desk;
  explore_until_killed(desk, [](Robot& robot) {
    robot.click("explore.notes");
    robot.click("notes.names");
    fill_in(robot, "details.goats", "Asha");
    fill_in(robot, "details.tigers", "7");
  });
  CHECK_THAT(only_study(desk), has("[Goats \"Asha\"]") && !has("[Tigers"));

  const Desk other;
  explore_until_killed(other, [](Robot& robot) {
    robot.click("tools.edit");
    robot.play("B2");
    robot.click("button.cancel");
    robot.click("tools.edit");
    robot.play("C3");
  });
  CHECK_THAT(only_study(other), has("TXXXT/XXXXX/XXGXX/XXXXX/TXXXT"));
}

TEST_CASE("Typing is one edit, which closing the window keeps and Discard takes back") {
  const Desk desk;
  {
    Robot robot = desk.open("len-choa");
    robot.click("home.explore");
    robot.press(control(Key::m));
    robot.send(Typing{"No"});
    robot.step(1);
    CHECK_THAT(only_study(desk), has("{No}"));
    robot.click("button.discard");
    CHECK(kept_studies(desk).empty());

    robot.press(control(Key::m));
    robot.type("yes");
    robot.click("button.done");
    robot.press(control(Key::z));
    CHECK_FALSE(robot.can_use("play.undo"));
    robot.press(control(Key::m));
    robot.send(Typing{"Last words"});
  }
  CHECK_THAT(only_study(desk), has("{Last words}"));
}

TEST_CASE("A study survives a kill, and reopens with its variation, mark and comment") {
  const Desk desk;
  explore_until_killed(desk, [](Robot& robot) {
    robot.play("C3 A1B1");
    robot.click("explore.previous");
    robot.play("A1A2");
    robot.click("explore.notes");
    robot.click("!?");
    write_comment(robot, "बाघ यहाँ");
  });
  Robot robot = desk.open();
  list_studies(robot);
  CHECK_THAT(robot.text(), has("2 plies, 1 variation, 1 comment"));
  robot.click("studies.open");
  robot.click("tools.copy-record");
  CHECK_THAT(robot.display().clipboard(), has("1. C3 A1B1 (1... A1A2!? {बाघ यहाँ})"));
}

TEST_CASE("A study survives Escape and the editor, and so does a position that was set up") {
  const Desk desk;
  Robot robot = desk.open("len-choa");
  robot.click("home.explore");
  robot.play("B4 A1A2");
  robot.click("tools.edit");
  robot.click("edit.clear");
  robot.press(control(Key::z));
  robot.play("C4");
  robot.click("button.explore");
  CHECK(kept_studies(desk).size() == 2);
  robot.press({Key::escape});
  CHECK((robot.can_use("1. B4") && robot.can_use("play.undo")));
  robot.press({Key::escape});
  list_studies(robot);
  CHECK_THAT(robot.text(), has("2 plies") && has("0 plies") && !has("another window"));

  robot.click("button.delete");
  robot.click("studies.delete-yes");
  CHECK(kept_studies(desk).size() == 1);
}

TEST_CASE("Deleting a whole tree can be undone, and the file follows") {
  const Desk desk;
  Robot robot = desk.open("len-choa");
  paste_into(robot, "1. B4 A1A2 (1... A1C2) 2. A4");
  robot.click("1. B4");
  robot.press({Key::erase});
  CHECK_THAT(only_study(desk), !has("B4"));
  robot.press(control(Key::z));
  write_comment(robot, "Safe");
  CHECK_THAT(only_study(desk), has("1. B4 {Safe} 1... A1A2 (1... A1C2) 2. A4"));
  robot.click("1... A1C2");
  robot.click("tools.promote");
  robot.click("play.undo");
  robot.click("play.redo");
  CHECK_THAT(only_study(desk), has("1... A1C2 (1... A1A2 2. A4)"));
}

TEST_CASE("Looking at a game keeps no study, and nor does a move that was taken back") {
  const Desk desk;
  Robot robot = desk.open("len-choa");
  paste_into(robot, "1. B4 A1A2");
  robot.click("explore.first");
  robot.click("tools.mirror");
  robot.click("review.title");
  CHECK(kept_studies(desk).empty());
  robot.play("A4");
  CHECK(kept_studies(desk).size() == 1);
  robot.click("play.undo");
  CHECK(kept_studies(desk).empty());
}

TEST_CASE("A second window works on a copy of a study that is open") {
  const Desk desk;
  Robot first = desk.open("len-choa");
  first.click("home.explore");
  first.play("B4");
  Robot second = desk.open("len-choa");
  list_studies(second);
  CHECK_FALSE(second.can_use("button.delete"));
  second.click("studies.open-copy");
  second.play("A1A2");
  first.play("A1C2");
  std::vector<std::string> texts = kept_studies(desk);
  std::ranges::sort(texts, {},
                    [](const std::string& text) { return text.substr(text.find("1. ")); });
  REQUIRE(texts.size() == 2);
  CHECK_THAT(texts[0], has("1. B4 A1A2\n"));
  CHECK_THAT(texts[1], has("1. B4 A1C2\n"));
}

TEST_CASE("A game from a real board is named, and joins Your games once") {
  const Desk desk;
  Robot robot = desk.open(built_in_game("len-choa"), GENERATE(least_canvas, tall_window));
  robot.click("home.explore");
  robot.play("B4 A1A2");
  CHECK(robot.flaws().empty());
  robot.click("explore.notes");
  robot.click("notes.add-to-games");
  robot.click("notes.names");
  fill_in(robot, "details.name", "Club night");
  fill_in(robot, "details.goats", "आशा");
  fill_in(robot, "details.tigers", "2");
  robot.click("details.drawn");
  robot.click("button.done");
  CHECK_THAT(robot.text(), has("would take '2' for a number"));
  CHECK(robot.flaws().empty());
  robot.click("details.tigers");
  robot.press({Key::end});
  robot.press({Key::backspace});
  robot.send(Typing{"Bir"});
  robot.press({Key::escape});
  robot.click("notes.update-games");
  CHECK(robot.flaws().empty());

  const std::vector<KeptGame> games = desk.kept_games();
  REQUIRE(games.size() == 1);
  CHECK(names_of(games[0].record) == Names{"Club night", "आशा", "Bir"});
  CHECK(games[0].record.result == Winner::draw);
  robot.press({Key::escape});
  robot.click("home.games");
  CHECK_THAT(robot.text(), has("Drawn in 2 plies") && has("आशा (goats) against Bir (tigers)"));
}

TEST_CASE("A study of a game in progress keeps its file's name, and reopens as a study") {
  const Desk desk;
  Robot robot = desk.open("len-choa");
  const std::filesystem::path file =
      desk.home.write("खेल.txt", R"([Game "len-choa"] [Mode "both"] 1. B4)");
  robot.send(FileDrop{file});
  robot.play("A1A2");
  robot.press({Key::escape});
  list_studies(robot);
  robot.click("studies.open");
  robot.click("file.save-record");
  robot.click("file.save-here");
  robot.click("file.replace");
  CHECK_THAT(bytes_of(file), has("1. B4 A1A2"));

  Robot later = desk.open("len-choa");
  later.click("home.both");
  later.click("button.open");
  later.type(file.string());
  later.click("file.open-this");
  CHECK((later.can_use("explore.notes") && !later.can_use("play.resign")));
}

TEST_CASE("A study that cannot be saved says so, and is saved once it can be") {
  const Desk desk;
  create_directories(desk.paths.state);
  const std::filesystem::path obstacle = desk.home.write("state/studies", "");
  Robot robot = desk.open("len-choa");
  robot.click("home.explore");
  robot.play("B4");
  CHECK_THAT(robot.text(), has("The study is not saved"));
  remove(obstacle);
  robot.play("A1A2");
  CHECK_THAT(only_study(desk), has("1. B4 A1A2"));
}

TEST_CASE("A position is saved as a picture") {
  const Desk desk;
  Robot robot = desk.open("len-choa");
  robot.click("home.explore");
  robot.click("file.save-picture");
  robot.press(control(Key::a));
  robot.type("start.png");
  robot.click("file.save-here");
  CHECK_THAT(robot.text(), has("names another kind of file"));
  robot.press(control(Key::a));
  robot.type("start.svg");
  robot.click("file.save-here");
  CHECK_THAT(bytes_of(desk.home.path() / "start.svg"), has("<svg") && has("</svg>"));
}

TEST_CASE("Of a record with an illegal move, the moves before it are offered, with its notes") {
  const Desk desk;
  Robot robot = desk.open("bagh-chal");
  write_file(desk.home.path() / "sheet.txt", "[Goats \"Zo\xEB\"]\n1. C1 A1B1 2. A3 B1B5 3. A2 1-0");
  robot.press(control(Key::o));
  robot.type("sheet.txt");
  robot.click("file.open-this");
  CHECK_THAT(robot.text(), has("B1B5") && has("not UTF-8"));
  robot.click("open.plies 3");
  CHECK_THAT(robot.text(), has("A1B1") && has("A3"));

  // The file has more than the study, so its name is not suggested.
  robot.press(control(Key::s));
  CHECK_THAT(robot.text_in("file.name"), has("bagh-"));
  robot.type("handout.pdf");
  robot.click("file.save-here");
  CHECK_THAT(robot.text(), has("names another kind of file"));
  CHECK_FALSE(exists(desk.home.path() / "handout.pdf"));
}

}  // namespace bagh::viewer
