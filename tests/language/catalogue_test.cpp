// Holds the catalogues to each other, and to the source of every front end.
#include "language/catalogue.hpp"

#include <algorithm>
#include <map>
#include <regex>
#include <set>

#include <nlohmann/json.hpp>
#include <unicode/messagepattern.h>

#include "engine/notation/catalog.hpp"
#include "engine/notation/notation.hpp"
#include "engine/play/live_game.hpp"
#include "support/catch.hpp"
#include "support/places.hpp"
#include "support/words.hpp"

namespace bagh {
namespace {

using Names = std::set<std::string>;

/// Compared with this, a failure shows the names.
const Names none;
using Patterns = std::map<std::string, std::string>;

Patterns patterns_in(const std::string& tag) {
  Patterns patterns;
  const auto file =
      nlohmann::json::parse(bytes_of(source_folder() / "language/catalogues" / (tag + ".arb")));
  for (const auto& [key, pattern] : file.items()) {
    if (!key.starts_with('@')) {
      patterns[key] = pattern;
    }
  }
  return patterns;
}

Names keys_of(const Patterns& patterns) {
  Names keys;
  for (const auto& entry : patterns) {
    keys.insert(entry.first);
  }
  return keys;
}

Names without(const Names& names, const Names& others) {
  Names rest;
  std::ranges::set_difference(names, others, std::inserter(rest, rest.end()));
  return rest;
}

/// A pattern, as ICU takes it apart.
struct Parts {
  explicit Parts(const std::string& pattern) {
    UErrorCode status = U_ZERO_ERROR;
    const auto source = icu::UnicodeString::fromUTF8(pattern);
    const icu::MessagePattern parsed(source, nullptr, status);
    REQUIRE(U_SUCCESS(status));
    std::vector<bool> is_text;  // At each depth: a message, and not the syntax of a choice.
    for (int i = 0; i < parsed.countParts(); ++i) {
      const icu::MessagePattern::Part& part = parsed.getPart(i);
      const UMessagePatternPartType type = part.getType();
      if (!is_text.empty() && is_text.back()) {
        source.tempSubStringBetween(parsed.getPart(i - 1).getLimit(), part.getIndex())
            .toUTF8String(words);
      }
      if (type == UMSGPAT_PART_TYPE_MSG_START || type == UMSGPAT_PART_TYPE_ARG_START) {
        is_text.push_back(type == UMSGPAT_PART_TYPE_MSG_START);
      } else if (type == UMSGPAT_PART_TYPE_MSG_LIMIT || type == UMSGPAT_PART_TYPE_ARG_LIMIT) {
        is_text.pop_back();
      } else if (type == UMSGPAT_PART_TYPE_ARG_NAME) {
        std::string name;
        facts.insert(parsed.getSubstring(part).toUTF8String(name));
        if (parsed.getPart(i - 1).getArgType() == UMSGPAT_ARG_TYPE_NONE) {
          shown.insert(name);
        }
      }
    }
  }

  Names facts;
  Names shown;  ///< As they are, and not only by the choice of a form.
  std::string words;
};

std::string source_of(std::initializer_list<const char*> places,
                      const std::string& left_out = "^$") {
  const std::regex is_source(R"(.*\.([ch]pp|ts|html))");
  const std::regex is_left_out(left_out);
  std::string text;
  for (const char* place : places) {
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(source_folder() / place)) {
      const std::string file = entry.path().lexically_relative(source_folder());
      if (std::regex_match(file, is_source) && !std::regex_search(file, is_left_out)) {
        text += bytes_of(entry.path());
      }
    }
  }
  return text;
}

Patterns matches(const std::string& text, const std::string& pattern) {
  const std::regex regex(pattern);
  Patterns found;
  for (auto at = std::sregex_iterator(text.begin(), text.end(), regex);
       at != std::sregex_iterator(); ++at) {
    found[at->str(1)] = at->str(2);
  }
  return found;
}

/// By their keys, with their English. A pair of single words is a list, and no error.
Patterns errors_in(const std::string& source) {
  Patterns errors;
  for (const auto& [code, english] :
       matches(source, R"re(\{\s*"([a-z0-9-]+)",\s*(R"\(.*\)"|(?:"(?:[^"\\]|\\.)*"\s*)+)\})re")) {
    if (english.find_first_of(" {") != std::string::npos) {
      errors["error." + code] = english;
    }
  }
  return errors;
}

TEST_CASE("No message is missing that the source says, and none is there that it does not") {
  const std::string source =
      source_of({"analysis", "bindings/web", "cli", "viewer", "web/src", "web/tools"}) +
      bytes_of(source_folder() / "web/index.html");
  const Names keys = keys_of(patterns_in("en"));
  const auto has_group = [&](const std::string& name) {
    const auto first = keys.lower_bound(name.substr(0, name.find('.') + 1));
    return first != keys.end() && first->starts_with(name.substr(0, name.find('.') + 1));
  };
  Names written = keys_of(matches(source, R"re((?:"|\{\{)([a-z]+\.[a-z0-9-]+)(?:"|\}\}))re"));
  std::erase_if(
      written, [&](const std::string& name) { return !has_group(name) || name.ends_with(".png"); });
  written.merge(keys_of(matches(source, R"re(say\(\s*"([^"]*[^."])")re")));
  CHECK(without(written, keys) == none);

  // A key that is put together starts with its group: "level." + name, or `level.${name}`.
  const Patterns groups = matches(source, R"re(["`]([a-z]+\.)(" \+|\$\{))re");
  Names unused = without(keys, written);
  std::erase_if(unused, [&](const std::string& key) {
    return groups.contains(key.substr(0, key.find('.') + 1));
  });
  CHECK(unused == none);
}

TEST_CASE("Every language has the messages of the English, with their facts, in its own script") {
  // What is typed or shown just so in any language: commands, names, keys and tags.
  const std::regex kept(
      "`.*`|Chrome|Firefox|Safari|JavaScript|WebAssembly|Enter|Tab|Game|Position|SetUp|Tigers|"
      "Variant");
  const std::regex latin_word("[A-Za-z][a-z]");
  const Patterns in_english = patterns_in("en");
  REQUIRE(language_tags().size() >= 8);
  for (const std::string& tag : language_tags()) {
    const Patterns patterns = patterns_in(tag);
    CAPTURE(tag);
    CHECK(without(keys_of(patterns), keys_of(in_english)) == none);
    REQUIRE(without(keys_of(in_english), keys_of(patterns)) == none);
    for (const auto& [key, pattern] : in_english) {
      CAPTURE(key);
      const Parts source(pattern);
      const Parts parts(patterns.at(key));
      CHECK(without(parts.facts, source.facts) == none);
      // An error's translation leaves out the facts that are themselves in English.
      CHECK((key.starts_with("error.") || without(source.shown, parts.facts).empty()));
      CHECK((tag == "en" ||
             !std::regex_search(std::regex_replace(parts.words, kept, ""), latin_word)));
    }
  }
}

TEST_CASE("Each error that a player can meet has a message, which has that error's facts") {
  const Patterns patterns = patterns_in("en");
  // The page has no disk, starts no program and speaks no UGI.
  const Patterns on_page = errors_in(source_of(
      {"bindings/web", "db/pack", "db/probe", "engine", "io"},
      "^io/(system/|child|errors|file|folders|output)|/(ugi|player_kind|oracle_link)\\."));
  REQUIRE(on_page.contains("error.goat-jumps"));
  CHECK(without(keys_of(on_page), keys_of(patterns)) == none);

  Patterns errors =
      errors_in(source_of({"analysis", "bindings/web", "db", "engine", "io", "viewer"}));
  errors["error.engine-failed"] = "";  // The page's own.
  for (const auto& [key, pattern] : patterns) {
    if (key.starts_with("error.")) {
      CAPTURE(key);
      REQUIRE(errors.contains(key));
      CHECK(Parts(pattern).facts == keys_of(matches(errors[key], R"(\{(\w+)[:}])")));
    }
  }
}

TEST_CASE("Each built-in game has a title and a region, and a game from elsewhere keeps its name") {
  const Catalogue nepali("ne");
  Names games;
  for (const CatalogEntry& entry : catalog()) {
    games.insert({"game." + std::string(entry.name), "region." + std::string(entry.name)});
  }
  Names keys = keys_of(patterns_in("en"));
  std::erase_if(keys, [](const std::string& key) {
    return !key.starts_with("game.") && !key.starts_with("region.");
  });
  CHECK(keys == games);

  const Game game = built_in_game("bagh-chal");
  Rules rules = game.rules();
  ++rules.captures_to_win;
  CHECK(nepali.text_of(title_of(game)) == "बाघचाल");
  CHECK(said(title_of(game.with_rules(rules), Repetition::ban)) ==
        "Bagh-Chal (varied), no repeats");
}

TEST_CASE("What records and programs are told of values and endings is what the English says") {
  const Game game = built_in_game("bagh-chal");
  for (const Value value :
       {Value::draw(), Value::draw(0), Value::draw(1), Value::draw(3), Value{Winner::goats},
        Value::win(Side::tigers, 1), Value::win(Side::goats, 35)}) {
    CHECK(said(heading(words_for(value))) == describe(value));
  }
  for (int cause = 0; cause <= static_cast<int>(GameResult::Cause::stated); ++cause) {
    const GameResult result{Winner::goats, static_cast<GameResult::Cause>(cause)};
    CHECK(said(cause_of(game, result)) == describe_cause(game, result));
  }
}

TEST_CASE("A count or a side picks the form that agrees with it, and digits stay Latin") {
  const Catalogue hindi("hi");
  CHECK(hindi.text_of(words_for(Value::win(Side::tigers, 1))) == "1 चाल में बाघों की जीत");
  CHECK(hindi.text_of(words_for(Value::win(Side::goats, 12))) == "12 चालों में बकरियों की जीत");
  CHECK(Catalogue("ne").text_of(words_for(Value::win(Side::goats, 12))) == "12 चालमा बाख्राको जित");
}

TEST_CASE("An error is translated with its cause, and users' text in it stays text") {
  const InputError cause({"not-a-move", "{text:quoted} is no move"}, "{number} \x1b");
  const InputError error({"at-move-number", "at {number}: {cause}"}, "1.", cause);
  CHECK(Catalogue("hi").text_of(sentence(words_for(error))) ==
        "चाल 1.: “{number} \\x1b” कोई चाल नहीं है।");
  CHECK(said(sentence(words_for(error))) == "At 1.: '{number} \\x1b' is no move.");
  CHECK(Catalogue("hi").text_of(words_for(InputError({"brand-new", "it is new"}))) == "it is new");
}

TEST_CASE("The language is the first that is asked for and spoken, or else English") {
  using Wanted = std::vector<std::string>;
  CHECK(choose_language(Wanted{"", "xx_IN", "hi_IN.UTF-8", "en"}) == "hi");
  CHECK(choose_language(Wanted{"NE-np", "hi"}) == "ne");
  CHECK(choose_language(Wanted{"C", "new", "hil"}) == "en");
  CHECK_THROWS_AS(Catalogue("xx"), InputError);
}

}  // namespace
}  // namespace bagh
