#include "io/json.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace bagh {
namespace {

void append_string(std::string& json, std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, is_plain)) {
    json.reserve(json.size() + text.size() + 2);
    json.append(1, '"').append(text).append(1, '"');
  } else {
    json += nlohmann::json(text).dump(-1, ' ', /*ensure_ascii=*/true,
                                      nlohmann::json::error_handler_t::replace);
  }
}

}  // namespace

Json::Json(std::string_view text) {
  append_string(text_, text);
}

Json::Json(double number) : text_(nlohmann::json(number).dump()) {}

Json Json::of_text(std::string text) {
  Json json;
  json.text_ = std::move(text);
  return json;
}

JsonObject& JsonObject::add(std::string_view key, const Json& value) {
  constexpr std::size_t usual_bytes = 160;
  fields_.reserve(usual_bytes);
  append_string(fields_ += ',', key);
  fields_.append(1, ':').append(value.text_);
  return *this;
}

JsonObject& JsonObject::add(const JsonObject& more) {
  fields_ += more.fields_;
  return *this;
}

JsonObject::operator Json() const {
  std::string text;
  text.reserve(fields_.size() + 2);
  text.append(1, '{').append(fields_, fields_.empty() ? 0 : 1).append(1, '}');
  return Json::of_text(std::move(text));
}

}  // namespace bagh
