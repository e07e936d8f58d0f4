// What a command of `bagh` is: it declares its arguments, and then runs.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/printing/console.hpp"
#include "engine/notation/catalog.hpp"

namespace bagh {

class BlockSource;
class Tablebase;

enum class ExitCode : std::uint8_t { done, machine, bad_input, not_solved, damaged };

ExitCode exit_code_of(const std::exception& error);

/// A name with dashes ("--json", "-o,--output") is an option; one without is positional.
/// Each value is stored in a variable that must outlive the parse.
class Arguments {
 public:
  virtual ~Arguments() = default;

  virtual void flag(const std::string& name, bool& value, const std::string& help) = 0;
  /// `placeholder` stands for the value in the help, as in "FILE".
  virtual void text(const std::string& name, const std::string& placeholder,
                    std::optional<std::string>& value, const std::string& help) = 0;
  /// All the positional words that are left, so that a position needs no quotes.
  virtual void words(const std::string& name, std::vector<std::string>& values,
                     const std::string& help) = 0;
  /// Accepts any letter case, and stores the choice as it is spelt in `choices`.
  virtual void choice(const std::string& name, const std::vector<std::string>& choices,
                      std::optional<std::string>& value, const std::string& help) = 0;
  virtual void required(const std::string& name) = 0;
  virtual void exclusive(const std::string& first, const std::string& second) = 0;

  /// A whole number from `least` to `most`, neither of them negative.
  template <typename Number>
  void number(const std::string& name, std::optional<Number>& value, const std::string& help,
              std::type_identity_t<Number> least = 0,
              std::type_identity_t<Number> most = std::numeric_limits<Number>::max()) {
    whole_number(name, help, least, most,
                 [&value](std::uint64_t given) { value = static_cast<Number>(given); });
  }

 private:
  virtual void whole_number(const std::string& name, const std::string& help, std::uint64_t least,
                            std::uint64_t most, std::function<void(std::uint64_t)> store) = 0;
};

/// What every command is given: the options that they all share, and the standard streams.
struct Context {
  GameChoice games;
  std::optional<std::string> db_option;
  Console& console;

  const Game& game() const { return games.game(); }
  std::filesystem::path root() const;

  /// Says once how to get forced kills, if the source has none.
  void note_if_older(const BlockSource& source) const;
  /// The solution under the root, with that note.
  Tablebase open(const Game& solved) const;
};

class Command {
 public:
  struct Help {
    std::string name;
    std::string summary;
    std::string example;
  };

  virtual ~Command() = default;

  virtual Help help() const = 0;
  virtual void declare(Arguments& arguments) = 0;
  /// If so, and --db is a pack and no game is named, the game is the pack's.
  virtual bool takes_packs() const { return true; }

  /// Failures are thrown as the errors of io/errors.hpp.
  virtual ExitCode run(const Context& context) = 0;
};

using Commands = std::span<std::unique_ptr<Command> (*const)()>;

}  // namespace bagh
