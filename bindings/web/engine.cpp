#include "bindings/web/engine.hpp"

#include <array>

#include "bindings/web/calls.hpp"
#include "engine/rules/not_arrived.hpp"
#include "io/system_errors.hpp"

namespace bagh::web {
namespace {

Json open_pack_call(const Request& request, OpenPacks& packs) {
  return packs.open(static_cast<int>(request.number("blob", INT32_MAX)), request.number("size"));
}

Json close_pack_call(const Request& request, OpenPacks& packs) {
  packs.close(request.text("rules"));
  return {};
}

Json reach_pack_call(const Request& request, OpenPacks& packs) {
  packs.reach(request.text("rules"), static_cast<int>(request.number("blob", INT32_MAX)),
              request.number("size"));
  return {};
}

Json leave_pack_call(const Request& request, OpenPacks& packs) {
  packs.leave(request.text("rules"));
  return {};
}

struct NamedCall {
  std::string_view name;
  Call* answer;
};

constexpr std::array<NamedCall, 32> named_calls{{
    {"openPack", open_pack_call},
    {"closePack", close_pack_call},
    {"reachPack", reach_pack_call},
    {"leavePack", leave_pack_call},
    {"games", games_call},
    {"compose", compose_call},
    {"read", read_call},
    {"summarise", summarise_call},
    {"lessons", lessons_call},
    {"begin", begin_call},
    {"play", play_call},
    {"prepare", prepare_call},
    {"hint", hint_call},
    {"coach", coach_call},
    {"offerDraw", offer_draw_call},
    {"line", line_call},
    {"explore", explore_call},
    {"vary", vary_call},
    {"review", review_call},
    {"doubt", doubt_call},
    {"task", task_call},
    {"try", try_call},
    {"explain", explain_call},
    {"comment", comment_call},
    {"book", book_call},
    {"sound", sound_call},
    {"course", course_call},
    {"exercise", exercise_call},
    {"puzzle", puzzle_call},
    {"isForced", is_forced_call},
    {"practice", practice_call},
    {"training", training_call},
}};

Call* call_named(std::string_view name) {
  for (const NamedCall& call : named_calls) {
    if (call.name == name) {
      return call.answer;
    }
  }
  throw InputError(bad_request, "name");
}

std::string wrapped(const char* key, const Json& value) {
  return Json(JsonObject().add(key, value)).text();
}

}  // namespace

std::string Engine::call(std::string_view name, std::string_view request) {
  try {
    const auto parsed = nlohmann::json::parse(request, nullptr, false);
    return wrapped("answer", call_named(name)(Request(parsed, "request"), packs_));
  } catch (const NotArrived&) {
    return wrapped("not_arrived", true);
  } catch (const std::exception& thrown) {
    return wrapped("failure", json_of(as_error(thrown)));
  }
}

}  // namespace bagh::web
