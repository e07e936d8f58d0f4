#include "language/catalogue.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <sstream>
#include <stdexcept>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>
#include <unicode/msgfmt.h>

#include "io/text.hpp"

namespace bagh {
namespace {

using namespace std::string_view_literals;

struct CatalogueFile {
  std::string_view tag;
  std::string_view json;
};

constexpr auto catalogue_files = std::to_array<CatalogueFile>({

#include "catalogues.inc"
});

void check(UErrorCode status, const std::string& key) {
  if (U_FAILURE(status) != 0) {
    throw std::logic_error("the message " + key + " is wrong: " + u_errorName(status));
  }
}

}  // namespace

std::vector<std::string> language_tags() {
  std::vector<std::string> tags(catalogue_files.size());
  std::ranges::transform(catalogue_files, tags.begin(), &CatalogueFile::tag);
  return tags;
}

std::string choose_language(std::span<const std::string> wanted) {
  for (const std::string& locale : wanted) {
    std::string tag = icu::Locale(locale.c_str()).getLanguage();
    if (std::ranges::count(catalogue_files, tag, &CatalogueFile::tag) > 0) {
      return tag;
    }
  }
  return "en";
}

std::string desktop_language() {
  // ICU reads LC_ALL, LC_MESSAGES and LANG. Desktops put a list before those, in LANGUAGE.
  const char* const list = std::getenv("LANGUAGE");
  std::istringstream names(list == nullptr ? "" : list);
  std::vector<std::string> wanted;
  for (std::string name; std::getline(names, name, ':');) {
    wanted.push_back(name);
  }
  wanted.emplace_back(icu::Locale::getDefault().getName());
  return choose_language(wanted);
}

struct Catalogue::Entries {
  explicit Entries(std::string name) : tag(std::move(name)) {}

  std::string tag;
  /// Digits are Latin in every language, as those of the notation are.
  icu::Locale locale{(tag + "@numbers=latn").c_str()};
  nlohmann::json patterns =
      nlohmann::json::parse(std::ranges::find(catalogue_files, tag, &CatalogueFile::tag)->json);
  std::map<std::string, icu::MessageFormat> compiled;

  const icu::MessageFormat& format_of(const std::string& key) {
    auto found = compiled.find(key);
    if (found == compiled.end()) {
      UErrorCode status = U_ZERO_ERROR;
      const auto pattern = icu::UnicodeString::fromUTF8(patterns.at(key).get<std::string>());
      found = compiled.try_emplace(key, pattern, locale, status).first;
      check(status, key);
    }
    return found->second;
  }
};

Catalogue::Catalogue(std::string_view tag) {
  const std::vector<std::string> tags = language_tags();
  if (std::ranges::count(tags, to_lower(tag)) == 0) {
    throw InputError({"unknown-language", "{text:quoted} is not a language of Bagh's: {tags}"}, tag,
                     fmt::to_string(fmt::join(tags, ", ")));
  }
  entries_ = std::make_unique<Entries>(to_lower(tag));
}

Catalogue::Catalogue(Catalogue&&) noexcept = default;
Catalogue& Catalogue::operator=(Catalogue&&) noexcept = default;
Catalogue::~Catalogue() = default;

std::string_view Catalogue::tag() const {
  return entries_->tag;
}

std::string Catalogue::text_of(const Message& message) const {
  // An error comes with its English, which is fuller than a translator needs it.
  const bool has_own_words = !message.text.empty() && tag() == "en";
  if (has_own_words || !entries_->patterns.contains(message.key)) {
    if (!message.key.empty() && message.text.empty()) {
      throw std::logic_error("there is no message " + message.key);
    }
    return message.number ? std::to_string(*message.number) : message.text;
  }
  std::vector<icu::UnicodeString> names;
  std::vector<icu::Formattable> values;
  for (const auto& [name, value] : message.facts) {
    names.push_back(icu::UnicodeString::fromUTF8(name));
    if (value.number) {
      values.emplace_back(*value.number);
    } else {
      const std::string text = text_of(value);
      values.emplace_back(
          icu::UnicodeString::fromUTF8(name == capitalised(name) ? capitalised(text) : text));
    }
  }
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString words;
  entries_->format_of(message.key)
      .format(names.data(), values.data(), static_cast<int>(names.size()), words, status);
  check(status, message.key);
  std::string text;
  return words.toUTF8String(text);
}

const Language& english() {
  thread_local const Catalogue catalogue("en");
  return catalogue;
}

}  // namespace bagh
