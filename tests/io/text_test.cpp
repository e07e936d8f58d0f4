#include "io/text.hpp"

#include <nlohmann/json.hpp>

#include "io/files.hpp"
#include "io/text_input.hpp"
#include "support/catch.hpp"
#include "support/generators.hpp"
#include "support/places.hpp"
#include "support/property.hpp"

namespace bagh {
namespace {

std::vector<std::string> lines_of(std::string bytes, std::size_t limit = max_line_bytes) {
  TextInput input = TextInput::from_bytes(std::move(bytes));
  std::vector<std::string> lines;
  while (const std::optional<TextInput::InputLine> line = input.read_line(limit)) {
    lines.push_back(line->text + (line->too_long ? "..." : ""));
  }
  return lines;
}

}  // namespace

TEST_CASE("Lines are the same however the file was saved") {
  using namespace std::string_literals;
  const std::vector<std::string> lines{"a", "", "\u00E9"};
  CHECK(lines_of("a\n\n\u00E9\n") == lines);
  CHECK(lines_of("a\r\r\u00E9") == lines);
  CHECK(lines_of("\uFEFFa\r\n\r\n\u00E9\r\n") == lines);
  CHECK(lines_of("\xFF\xFE\x61\0\r\0\n\0\n\0\xE9\0"s) == lines);
  CHECK(lines_of("\xFE\xFF\0\x61\0\n\0\n\0\xE9"s) == lines);
}

TEST_CASE("A line past the limit is cut and flagged, and the next is read") {
  const std::vector<std::string> lines{"1234", "xxxx...", "ok"};
  CHECK(lines_of("1234\n" + std::string(300'000, 'x') + "\r\nok", 4) == lines);
}

TEST_CASE("Users' text cannot steer a terminal") {
  CHECK(printable("\x1b[2J\a") == R"(\x1b[2J\x07)");
  CHECK(printable("\xC2\x9B") == R"(\xc2\x9b)");
  CHECK(printable("caf\xE9") == R"(caf\xe9)");
  CHECK(printable("\u092C\u093E\u0918") == "\u092C\u093E\u0918");
  CHECK(in_quotes(std::string(5'000, 'x')).size() < 200);
}

TEST_CASE("Over-long forms, surrogates and half characters are spelt out") {
  CHECK(printable("\xC0\xAF") == R"(\xc0\xaf)");
  CHECK(printable("\xED\xA0\x80") == R"(\xed\xa0\x80)");
  CHECK(printable("\xF4\x90\x80\x80") == R"(\xf4\x90\x80\x80)");
  CHECK(printable("\U0001F405\xF0\x9F") == "\U0001F405\\xf0\\x9f");
  check_property(300, gen::bytes(20), [](const std::string& bytes) {
    const std::string shown = printable(bytes);
    // The JSON library throws on text that is not UTF-8.
    return printable(shown) == shown && !nlohmann::json(shown).dump().empty();
  });
}

TEST_CASE("UTF-16 is read across the pieces of a file, and refused if it is broken") {
  using namespace std::string_literals;
  std::string wide = "\xFF\xFE";
  std::string tigers;
  for (int i = 0; i < 20'000; ++i) {
    wide += "\x3D\xD8\x05\xDC";
    tigers += "\U0001F405";
  }
  const ScratchFolder folder;
  CHECK((read_text_file(folder.write("wide", wide), 100'000) == tigers + "\n"));
  CHECK(lines_of("\xFF\xFE\x61\0\x3D\xD8"s).at(0) == "a\uFFFD");
  CHECK(lines_of("\xFF\xFE\x61\0\x62"s).at(0) == "a\uFFFD");
  CHECK(refusal([] { lines_of("\xFF\xFE\x05\xDC\x61\0"s); }) ==
        "the text starts as UTF-16 text but is not");
}

TEST_CASE("A missing file is bad input, and an I/O error is the machine's fault") {
  const ScratchFolder folder;
  CHECK_THAT(refusal([&] { read_text_file(folder.path() / "none", 9); }), has("No such file"));
  CHECK_THAT(refusal([&] { read_text_file(folder.path(), 9); }), has("Is a directory"));
  CHECK_THAT(refusal<MachineError>([] { read_text_file(file_with_io_error(), 9); }),
             has("Input/output error"));
}

TEST_CASE("Numbers are put into words") {
  CHECK(with_commas(33'135'682'052) == "33,135,682,052");
  CHECK(with_commas(999) == "999");
  CHECK(format_bytes(3.81e9) == "3.8 GB");
  CHECK(format_bytes(412e6) == "412 MB");
  CHECK(format_seconds(185) == "3 min 5 s");
}

TEST_CASE("A file is replaced whole, through a link, and a failure names the cause") {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.write("file", "old and long");
  create_symlink(file, folder.path() / "link");
  write_file(folder.path() / "link", "new");
  CHECK(bytes_of(file) == "new");
  CHECK(is_symlink(folder.path() / "link"));
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);

  CHECK_THAT(refusal<MachineError>([&] { write_file("/dev/full", "x"); }), has("No space left"));
  CHECK_THAT(refusal<MachineError>([&] { write_file(file / "below", "x"); }),
             has("Not a directory"));
}

}  // namespace bagh
