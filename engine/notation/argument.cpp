#include "engine/notation/argument.hpp"

#include <algorithm>
#include <filesystem>
#include <string_view>

#include "engine/notation/notation.hpp"
#include "io/text.hpp"

namespace bagh {
namespace {

bool looks_like_path(const std::string& text) {
  const std::string extension = std::filesystem::path(text).extension().string();
  if (extension.size() > 2 && std::ranges::all_of(extension.substr(1), is_letter)) {
    return true;
  }
  // A position has slashes too, and so has a record that ends in a draw.
  return text.find('/') != std::string::npos && text.find_first_of("[@") == std::string::npos &&
         std::ranges::none_of(split_words(text), looks_like_move);
}

}  // namespace

bool names_a_file(const std::string& argument) {
  std::error_code unreadable;
  const std::filesystem::file_status found = std::filesystem::status(argument, unreadable);
  return (exists(found) && !is_directory(found)) ||
         (looks_like_path(argument) && !looks_like_position(argument));
}

}  // namespace bagh
