#include "io/errors.hpp"

#include "io/system_errors.hpp"
#include "support/catch.hpp"

namespace bagh {
namespace {

constexpr ErrorCode sample_code{
    "sample", "{text:quoted} has {goats:goat} of {most:commas} in {size:bytes}, {{so} {text}"};

TEST_CASE("An error's words come from its facts, and a user's text stays text") {
  const InputError error(sample_code, "a\x1b{goats}", 1, 65'536, 2e6);
  CHECK(std::string(error.what()) ==
        R"('a\x1b{goats}' has 1 goat of 65,536 in 2.0 MB, {so} a\x1b{goats})");
  CHECK(error.is(sample_code));
  CHECK(*error.fact<std::int64_t>("most") == 65'536);
  CHECK(*error.fact<std::string>("text") == "a\x1b{goats}");
  CHECK(error.fact<std::string>("most") == nullptr);
}

TEST_CASE("An error keeps its cause, its kind and its facts wherever it is passed") {
  const auto in_record = [](int goats) {
    return DamageError({"sample-context", "record {number}: {cause}"}, 3,
                       InputError(sample_code, "x", goats, 0, 0));
  };
  const Error kept = as_error(in_record(2));
  CHECK(kept.cause()->is(sample_code));
  CHECK((kept == in_record(2)));
  CHECK((kept != in_record(4)));
  CHECK_THAT(refusal<DamageError>([&] { kept.raise(); }), has("record 3: 'x' has 2 goats"));
  CHECK(as_error(std::bad_alloc()).kind() == ErrorKind::machine);
}

}  // namespace
}  // namespace bagh
