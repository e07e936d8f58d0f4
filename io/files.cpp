#include "io/files.hpp"

#include <cerrno>
#include <cstdlib>

#include "io/errors.hpp"
#include "io/output_file.hpp"
#include "io/text_input.hpp"

namespace bagh {

std::filesystem::path with_home(std::string_view typed) {
  const char* const home = std::getenv("HOME");
  return home != nullptr && typed.starts_with("~/") ? home + std::string(typed.substr(1))
                                                    : std::string(typed);
}

std::string read_text_file(const std::filesystem::path& path, std::size_t max_bytes) {
  std::optional<std::string> text = TextInput(path).read_all(max_bytes);
  if (!text) {
    throw InputError({"file-too-large", "{file} is larger than the limit of {limit:bytes}"}, path,
                     max_bytes);
  }
  return *std::move(text);
}

void write_file(const std::filesystem::path& path, std::string_view contents) {
  OutputFile file(path);
  file.write(contents);
  file.commit();
}

bool is_draft_of(const std::filesystem::path& file, const std::filesystem::path& path) {
  const std::string number = file.stem().extension();
  return file.extension() == ".tmp" && file.stem().stem() == path.filename() &&
         number.size() == 9 && number.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
}

void sync_folder(const std::filesystem::path& folder) {
  const Descriptor entries = open_file(folder, OpenTo::list);
  // A folder that may be written but not listed cannot be synced, nor can any on some file systems.
  if (entries ? !sync_file(entries) && errno != EINVAL : errno != EACCES) {
    throw MachineError(cannot_write, folder, last_system_error());
  }
}

}  // namespace bagh
