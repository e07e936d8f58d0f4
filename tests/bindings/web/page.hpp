// The engine as the page calls it, with blobs that a test can harm.
#pragma once

#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "bindings/web/engine.hpp"
#include "engine/notation/game_file.hpp"
#include "engine/records/record.hpp"
#include "language/catalogue.hpp"
#include "support/catch.hpp"
#include "support/places.hpp"

namespace bagh::web {

using nlohmann::json;

/// The game of tests/fixtures/star.baghpack.
inline Game star_game() {
  return read_game_file(source_folder() / "tests/fixtures/star.json");
}

class Page {
 public:
  json answer(const std::string& name, const json& request) {
    const json reply = json::parse(engine_.call(name, request.dump()));
    INFO(name << " " << request << " gave " << reply);
    REQUIRE(reply.contains("answer"));
    return reply["answer"];
  }

  /// Null if the call is answered.
  json failure(const std::string& name, const json& request) {
    return json::parse(engine_.call(name, request.dump()))["failure"];
  }

  json opening_of(std::string bytes) {
    blobs.push_back(std::move(bytes));
    return {{"blob", blobs.size() - 1}, {"size", blobs.back().size()}};
  }

  /// Returns the key of its rules.
  json open_star_pack() {
    return answer("openPack",
                  opening_of(bytes_of(source_folder() / "tests/fixtures/star.baghpack")));
  }

  /// A `Play` at the start of the game.
  json begin(const Record& record, const json& person, const std::string& level) {
    const json saved = answer("begin", {{"record", format_record(record)},
                                        {"ply", record.moves.main_line().size()},
                                        {"seating", {{"person", person}, {"level", level}}},
                                        {"date", "2020-02-02 10:00"},
                                        {"afresh", false}});
    return answer("play", {{"saved", saved}, {"action", {{"kind", "look"}}}});
  }

  static json request_to(const json& play, const std::string& kind, json action = json::object()) {
    action["kind"] = kind;
    return {{"saved", play["saved"]}, {"action", action}};
  }

  json act(const json& play, const std::string& kind, const json& details = json::object()) {
    return answer("play", request_to(play, kind, details));
  }

  json reply(const json& play, int seed = 1) { return act(play, "reply", {{"seed", seed}}); }

  std::vector<std::string> blobs;
  bool is_storage_cleared = false;

 private:
  Engine engine_{[this](int blob, std::uint64_t offset, std::span<char> bytes) {
    return !is_storage_cleared &&
           blobs.at(blob).copy(bytes.data(), bytes.size(), offset) == bytes.size();
  }};
};

/// The request of the calls that take only the record of a `Play`.
inline json record_in(const json& play) {
  return {{"record", play["saved"]["record"]}};
}

/// It refers to the names in `told`.
inline Message message_of(const json& told) {
  if (!told.is_object()) {
    return told.is_number() ? Message(told.get<int>())
                            : Message(told.is_null() ? "" : told.get<std::string>());
  }
  Message message = say(told.at("key").get<std::string>());
  message.text = told.value("english", "");
  for (const auto& [name, fact] : told.at("facts").get_ref<const json::object_t&>()) {
    message.facts.push_back({name, message_of(fact)});
  }
  return message;
}

inline std::string said(const json& told) {
  return english().text_of(message_of(told));
}

}  // namespace bagh::web
