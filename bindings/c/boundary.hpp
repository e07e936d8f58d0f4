// What every call from C goes through: its pointers are checked, and what it throws is returned.
#pragma once

#include <exception>
#include <string_view>

#include "bagh.h"
#include "io/errors.hpp"

namespace bagh {

/// The caller's to free. If there is no memory for it, the error says that instead.
bagh_error* error_for_c(const std::exception& thrown) noexcept;

template <typename Call>
bagh_error* guarded(const Call& call) noexcept {
  try {
    call();
    return nullptr;
  } catch (const std::exception& thrown) {
    return error_for_c(thrown);
  } catch (...) {
    return error_for_c(std::exception());
  }
}

/// The argument that bagh.h calls `name`. Throws InputError if it is null.
template <typename Type>
Type* required(Type* pointer, std::string_view name) {
  if (pointer == nullptr) {
    throw InputError({"null-argument", "the argument {name:quoted} is null"}, name);
  }
  return pointer;
}

/// Sets the argument `out` to the pointer that `make` returns, or to null if that throws.
template <typename Type, typename Make>
bagh_error* give(Type** out, std::string_view name, const Make& make) noexcept {
  return guarded([&] {
    *required(out, name) = nullptr;
    *out = make();
  });
}

}  // namespace bagh
