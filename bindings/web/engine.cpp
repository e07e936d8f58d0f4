#include "bindings/web/engine.hpp"

#include <array>

#include "bindings/web/calls.hpp"
#include "io/system_errors.hpp"

namespace bagh::web {
namespace {

Json open_pack_call(const Request& request, OpenPacks& packs) {
  return packs.open(static_cast<int>(request.number("blob", INT32_MAX)), request.number("size"));
}

Json close_pack_call(const Request& request, OpenPacks& packs) {
  packs.close(request.text("rules"));
  return nullptr;
}

struct NamedCall {
  std::string_view name;
  Call* answer;
};

constexpr std::array<NamedCall, 19> named_calls{{
    {"openPack", open_pack_call}, {"closePack", close_pack_call},
    {"games", games_call},        {"compose", compose_call},
    {"read", read_call},          {"summarise", summarise_call},
    {"lessons", lessons_call},    {"begin", begin_call},
    {"play", play_call},          {"hint", hint_call},
    {"coach", coach_call},        {"offerDraw", offer_draw_call},
    {"line", line_call},          {"explore", explore_call},
    {"vary", vary_call},          {"review", review_call},
    {"story", story_call},        {"refute", refute_call},
    {"slip", slip_call},
}};

Call* call_named(std::string_view name) {
  for (const NamedCall& call : named_calls) {
    if (call.name == name) {
      return call.answer;
    }
  }
  throw InputError(bad_request, "name");
}

/// A record's text need not be UTF-8, and JSON must.
std::string wrapped(const char* key, Json value) {
  Json whole;
  whole[key] = std::move(value);
  return whole.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

std::string Engine::call(std::string_view name, std::string_view request) {
  try {
    const Json parsed = Json::parse(request, nullptr, false);
    return wrapped("answer", call_named(name)(Request(parsed, "request"), packs_));
  } catch (const std::exception& thrown) {
    return wrapped("failure", json_of(as_error(thrown)));
  }
}

}  // namespace bagh::web
