// The languages that Bagh speaks. Each is a file of catalogues/, which README.md there describes.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/words/message.hpp"

namespace bagh {

/// In the order of the alphabet: "bn", "en", "hi" and so on.
std::vector<std::string> language_tags();

/// The first of these, such as "hi-IN" or "ne_NP.UTF-8", that Bagh speaks; or else English.
std::string choose_language(std::span<const std::string> wanted);

/// What the person's desktop asks for, by the usual variables of the environment.
std::string desktop_language();

/// For one thread at a time, as each message is compiled when it is first said.
class Catalogue final : public Language {
 public:
  /// Throws InputError unless it is one of `language_tags`.
  explicit Catalogue(std::string_view tag);
  Catalogue(Catalogue&&) noexcept;
  Catalogue& operator=(Catalogue&&) noexcept;
  ~Catalogue() override;

  std::string_view tag() const override;
  /// Throws std::logic_error for a key that it lacks, unless the message has words of its own.
  std::string text_of(const Message& message) const override;

 private:
  struct Entries;
  std::unique_ptr<Entries> entries_;
};

/// The terminal's language. Each thread has its own.
const Language& english();

}  // namespace bagh
