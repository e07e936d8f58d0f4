// Writes JSON: compact, and in ASCII. Bytes that are not UTF-8 become U+FFFD.
//
// A value is its text from the start, as building a tree first would double the time of a batch.
#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace bagh {

class Json {
 public:
  // NOLINTBEGIN(*-explicit-*): a value is written as it is in C++.
  Json() : text_("null") {}
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}
  Json(bool flag) : text_(flag ? "true" : "false") {}
  Json(double number);
  template <std::integral Number>
  Json(Number number) : text_(std::to_string(number)) {}
  template <typename Type>
  Json(const std::optional<Type>& value) : Json(value ? Json(*value) : Json()) {}
  // NOLINTEND(*-explicit-*)

  template <typename Items, typename Form = std::identity>
  static Json list(const Items& items, const Form& form = {}) {
    std::string text;
    for (const auto& item : items) {
      text.append(1, text.empty() ? '[' : ',').append(Json(std::invoke(form, item)).text_);
    }
    return of_text(text.empty() ? "[]" : std::move(text += ']'));
  }

  const std::string& text() const { return text_; }
  /// With a newline.
  std::string line() const { return text_ + '\n'; }

 private:
  friend class JsonObject;

  static Json of_text(std::string text);

  std::string text_;
};

class JsonObject {
 public:
  /// The key is new to the object.
  JsonObject& add(std::string_view key, const Json& value);
  JsonObject& add(const JsonObject& more);

  operator Json() const;  // NOLINT(*-explicit-*)
  std::string line() const { return Json(*this).line(); }

 private:
  std::string fields_;  ///< Each after a comma.
};

}  // namespace bagh
