// The errors that library code throws. Each has a kind, a code and its facts:
//
//     throw InputError({"point-taken", "{point} is taken by a {piece}"}, "C3", "goat");
//
// Code that must tell errors apart looks at these, never at the words. A front end shows the
// English that comes with the code, or words of its own, and adds any advice.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <variant>
#include <vector>

namespace bagh {

/// The command line has one exit code for each.
enum class ErrorKind : std::uint8_t {
  machine = 1,  ///< The machine got in the way: disk, memory, a lock, a newer format.
  input,        ///< A position, move, record, game file or option that cannot be accepted.
  not_solved,   ///< The database does not exist, or does not reach that far yet.
  damage,       ///< The database is proven to have lost or changed something that it once held.
};

struct ErrorCode {
  std::string_view name;
  /// A lower-case clause with no full stop. It names each fact in braces, perhaps with a style:
  ///
  ///     {text:quoted}  'C9'      {limit:commas}  65,536      {left:goat}  1 goat, 2 goats
  ///     {size:bytes}   1.0 MB    {{              {
  std::string_view english;
};

class Error;

/// A number, some text, the system's reason, or the error that this one puts into context.
using FactValue =
    std::variant<std::int64_t, std::string, std::error_code, std::shared_ptr<const Error>>;

struct Fact {
  std::string_view name;
  FactValue value;
};

/// The different names in the braces of a wording, in the order of their first use.
struct FactNames {
  constexpr explicit FactNames(std::string_view wording) {
    for (std::size_t at = 0; (at = wording.find('{', at)) != std::string_view::npos; at += 2) {
      const std::string_view name =
          wording.substr(at + 1, wording.find_first_of(":}", at) - at - 1);
      if (!name.starts_with('{') && std::ranges::find(names, name) == names.end()) {
        names.at(count++) = name;
      }
    }
  }

  std::array<std::string_view, 12> names{};
  std::size_t count = 0;
};

/// A code that the compiler has checked to name just so many facts.
template <std::size_t facts>
struct CodeWith : ErrorCode {
  consteval CodeWith(ErrorCode code) : ErrorCode(code) {
    if (FactNames(english).count != facts) {
      throw std::logic_error("each fact needs one name in the wording");
    }
  }
  consteval CodeWith(std::string_view code, std::string_view wording)
      : CodeWith(ErrorCode{code, wording}) {}
};

class Error : public std::runtime_error {
 public:
  /// `values` are those of the code's `FactNames`.
  Error(ErrorKind kind, ErrorCode code, std::vector<FactValue> values);

  ErrorKind kind() const { return kind_; }
  std::string_view code() const { return code_; }
  bool is(ErrorCode code) const { return code_ == code.name; }
  const std::vector<Fact>& facts() const { return *facts_; }

  /// Null if there is no fact of that name and type.
  template <typename Type>
  const Type* fact(std::string_view name) const {
    for (const Fact& each : facts()) {
      if (each.name == name) {
        return std::get_if<Type>(&each.value);
      }
    }
    return nullptr;
  }

  /// The error that this one puts into context, if there is one.
  const Error* cause() const;

  /// Throws it as the class of its kind.
  [[noreturn]] void raise() const;

  /// The same code and the same facts.
  bool operator==(const Error& other) const;

  /// For a fact that the words leave out, and that a front end needs for its advice.
  void add_fact(std::string_view name, FactValue value);

 private:
  Error(ErrorKind kind, ErrorCode code, std::shared_ptr<const std::vector<Fact>> facts);

  ErrorKind kind_;
  std::string_view code_;
  std::shared_ptr<const std::vector<Fact>> facts_;  ///< Shared, so that a copy cannot throw.
};

template <typename Type>
FactValue fact_of(const Type& value) {
  if constexpr (std::is_arithmetic_v<Type>) {
    return static_cast<std::int64_t>(value);
  } else if constexpr (std::derived_from<Type, Error>) {
    return std::make_shared<const Error>(value);
  } else if constexpr (std::same_as<Type, std::error_code>) {
    return value;
  } else {
    return std::string(value);
  }
}

template <ErrorKind which>
class ErrorOf : public Error {
 public:
  template <typename... Facts>
  explicit ErrorOf(CodeWith<sizeof...(Facts)> code, const Facts&... facts)
      : Error(which, code, std::vector<FactValue>{fact_of(facts)...}) {}

 private:
  friend class Error;
  explicit ErrorOf(const Error* same) : Error(*same) {}
};

using MachineError = ErrorOf<ErrorKind::machine>;
using InputError = ErrorOf<ErrorKind::input>;
using NotSolvedError = ErrorOf<ErrorKind::not_solved>;
using DamageError = ErrorOf<ErrorKind::damage>;

/// Why the last system call failed, as a fact.
std::error_code last_system_error();

}  // namespace bagh
