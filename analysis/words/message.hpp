// Something to say, in no language yet: a key of language/catalogues/en.arb, and its facts.
//
//     say("hint.wins", {{"move", "C3"s}, {"plies", 3}})
//
// What is said is chosen in this folder, once. A front end only asks a `Language` for the words.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/errors.hpp"

namespace bagh {

struct Message {
  struct Fact;

  /// Says nothing.
  Message() = default;
  /// Text that is the same in every language: notation, or users' text.
  Message(std::string as_it_is);       // NOLINT(*-explicit-*)
  Message(std::string_view as_it_is);  // NOLINT(*-explicit-*)
  /// So that a sentence cannot be written where its key belongs.
  Message(const char*) = delete;
  /// A catalogue chooses by a number's plural form, and by "yes" or "no" for a flag.
  template <std::integral Number>
  Message(Number count);  // NOLINT(*-explicit-*)

  bool empty() const { return key.empty() && text.empty() && !number; }
  bool operator==(const Message& other) const;

  std::string key;
  std::vector<Fact> facts;
  /// With no key, all that there is to say. With one, what to say if no catalogue has it.
  std::string text;
  std::optional<std::int64_t> number;
};

struct Message::Fact {
  /// If it starts with a capital, so will the fact's words.
  std::string_view name;
  Message value;

  bool operator==(const Fact&) const = default;
};

template <std::integral Number>
Message::Message(Number count) {
  if constexpr (std::same_as<Number, bool>) {
    text = count ? "yes" : "no";
  } else {
    number = static_cast<std::int64_t>(count);
  }
}

Message say(std::string_view key, std::vector<Message::Fact> facts = {});

/// The key and then the facts, with spaces between: "story.kill 2". Text with no key is its own.
std::string key_of(const Message& message);

/// A clause, with a capital.
Message heading(Message clause);
/// A clause, with a capital and a full stop.
Message sentence(Message clause);

// These leave out the empty ones.
Message sentences(const std::vector<Message>& each);
Message on_lines(const std::vector<Message>& each);
/// "a, b, c".
Message listed(const std::vector<Message>& each);

/// "a", "a, b or c", "a, b, c, d, e or 7 others".
Message any_of(const std::vector<Message>& each);

/// As a clause. An error that players do not meet has no translation, and keeps its English.
Message words_for(const std::exception& error);

/// The catalogues are in language/, above this layer, as they need a library that a solve does not.
class Language {
 public:
  virtual ~Language() = default;

  /// "hi".
  virtual std::string_view tag() const = 0;
  virtual std::string text_of(const Message& message) const = 0;
};

}  // namespace bagh
