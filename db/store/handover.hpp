// What `bagh` hands to a command that is a program of its own: the game, the databases and the
// command's options, as pairs of words.
#pragma once

#include <filesystem>
#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/notation/catalog.hpp"

namespace bagh {

struct Handover {
  GameChoice games;
  std::filesystem::path root;
  std::map<std::string, std::string> options;  ///< The command's own, by their names with dashes.

  std::optional<std::string> option(const std::string& name) const;
};

std::vector<std::string> as_words(const Handover& handover);

/// Nothing if the words are not those of `as_words`, with options from among `names`.
std::optional<Handover> read_handover(std::span<const std::string> words,
                                      std::initializer_list<std::string_view> names);

}  // namespace bagh
