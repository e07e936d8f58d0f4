#include <new>
#include <string>

#include "boundary.hpp"
#include "io/system_errors.hpp"

struct bagh_error {
  explicit bagh_error(const bagh::Error& error)
      : kind(static_cast<int>(error.kind())), code(error.code()), message(error.what()) {}

  int kind;
  std::string code;
  std::string message;
};

namespace bagh {
namespace {

static_assert(static_cast<int>(ErrorKind::machine) == BAGH_ERROR_MACHINE &&
              static_cast<int>(ErrorKind::input) == BAGH_ERROR_INPUT &&
              static_cast<int>(ErrorKind::not_solved) == BAGH_ERROR_NOT_SOLVED &&
              static_cast<int>(ErrorKind::damage) == BAGH_ERROR_DAMAGE);

/// Made when the library is loaded, while there is still memory. It is never freed.
const bagh_error spare_error(as_error(std::bad_alloc()));

}  // namespace

bagh_error* error_for_c(const std::exception& thrown) noexcept {
  try {
    return new bagh_error(as_error(thrown));
  } catch (const std::exception&) {
    return const_cast<bagh_error*>(&spare_error);
  }
}

}  // namespace bagh

int bagh_error_kind(const bagh_error* error) {
  return error != nullptr ? error->kind : 0;
}

const char* bagh_error_code(const bagh_error* error) {
  return error != nullptr ? error->code.c_str() : nullptr;
}

const char* bagh_error_message(const bagh_error* error) {
  return error != nullptr ? error->message.c_str() : nullptr;
}

void bagh_error_free(bagh_error* error) {
  if (error != &bagh::spare_error) {
    delete error;
  }
}
