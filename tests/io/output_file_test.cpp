#include "io/output_file.hpp"

#include <filesystem>
#include <string>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/system/descriptor.hpp"
#include "support/catch.hpp"
#include "support/places.hpp"

namespace bagh {
namespace {

std::ptrdiff_t count_entries(const ScratchFolder& folder) {
  return std::distance(std::filesystem::directory_iterator(folder.path()), {});
}

}  // namespace

TEST_CASE("The old file stands until the new one is committed, and no draft is left") {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.write("file", "old");
  OutputFile(file).write("abandoned");
  CHECK(bytes_of(file) == "old");
  CHECK(count_entries(folder) == 1);

  OutputFile output(file);
  output.write("one, ");
  output.write("two");
  CHECK(bytes_of(file) == "old");
  output.commit();
  CHECK(bytes_of(file) == "one, two");
  CHECK(count_entries(folder) == 1);
}

TEST_CASE("A replaced file keeps its mode whatever the umask, and a new one obeys the umask") {
  const auto mode = static_cast<std::filesystem::perms>(GENERATE(0600, 0664, 0666, 0755));
  const ScratchFolder folder;
  const std::filesystem::path file = folder.write("file", "old");
  permissions(file, mode);
  const mode_t usual = umask(0027);
  write_file(file, "new");
  write_file(folder.path() / "fresh", "new");
  umask(usual);
  CHECK(status(file).permissions() == mode);
  CHECK(status(folder.path() / "fresh").permissions() == static_cast<std::filesystem::perms>(0640));
}

TEST_CASE("A file that root replaces keeps its owner") {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.write("file", "old");
  if (chown(file.c_str(), 1234, 5678) != 0) {
    SKIP("only root can give a file away");
  }
  write_file(file, "new");
  struct stat now{};
  REQUIRE(stat(file.c_str(), &now) == 0);
  CHECK(now.st_uid == 1234);
  CHECK(now.st_gid == 5678);
}

TEST_CASE("A read-only file is refused, even to root") {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.write("file", "old");
  permissions(file, static_cast<std::filesystem::perms>(0444));
  CHECK_THAT(refusal<MachineError>([&] { write_file(file, "new"); }), has("read-only"));
  CHECK(bytes_of(file) == "old");
  CHECK(count_entries(folder) == 1);
}

TEST_CASE("Links are followed to a file that does not exist yet, and a loop of them is refused") {
  const ScratchFolder folder;
  create_directory(folder.path() / "below");
  std::filesystem::create_symlink("below/second", folder.path() / "first");
  std::filesystem::create_symlink("../file", folder.path() / "below/second");
  write_file(folder.path() / "first", "new");
  CHECK(bytes_of(folder.path() / "file") == "new");
  CHECK(is_symlink(folder.path() / "first"));
  CHECK(is_symlink(folder.path() / "below/second"));

  std::filesystem::create_symlink("loop", folder.path() / "loop");
  CHECK_THROWS_AS(write_file(folder.path() / "loop", "new"), MachineError);
  CHECK(is_symlink(folder.path() / "loop"));
}

TEST_CASE("An open descriptor gets its bytes between what was and what will be written to it") {
  const ScratchFolder folder;
  const std::filesystem::path log = folder.write("log", "");
  const Descriptor stream(open(log.c_str(), O_WRONLY | O_CLOEXEC));
  REQUIRE(write(stream.get(), "1", 1) == 1);
  write_file("/dev/fd/" + std::to_string(stream.get()), "2");
  REQUIRE(write(stream.get(), "3", 1) == 1);
  CHECK(bytes_of(log) == "123");
}

TEST_CASE("A file may have the longest name, but not none and not a folder's") {
  const ScratchFolder folder;
  const std::filesystem::path file = folder.path() / std::string(250, 'x');
  write_file(file, "new");
  CHECK(bytes_of(file) == "new");
  CHECK_THROWS_AS(write_file("", "new"), MachineError);
  CHECK_THROWS_AS(write_file(folder.path(), "new"), MachineError);
}

}  // namespace bagh
