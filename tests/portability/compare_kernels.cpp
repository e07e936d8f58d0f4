// Holds each vector kernel to its scalar twin, on seeded random values, and fails if one differs.

#include <algorithm>
#include <deque>
#include <iostream>
#include <numeric>
#include <random>
#include <string_view>
#include <vector>

#include "db/codec/prediction.hpp"
#include "db/kernel/fold.hpp"
#include "db/kernel/transpose.hpp"
#include "solver/tasks/tally.hpp"

namespace bagh {
namespace {

using Bytes = std::vector<ValueByte>;

std::uint32_t below(std::mt19937& random, std::size_t limit) {
  return static_cast<std::uint32_t>(random() % limit);
}

/// Followed by the slack. Their range is often narrow, so that many are alike.
Bytes random_bytes(std::mt19937& random, std::size_t size) {
  const std::uint32_t least = below(random, 256);
  const std::uint32_t range = 2U << below(random, 8);
  Bytes bytes(size + kernel_slack);
  std::ranges::generate(bytes,
                        [&] { return static_cast<ValueByte>(least + below(random, range)); });
  return bytes;
}

ColumnMap random_columns(std::mt19937& random, std::size_t from, std::size_t to) {
  const std::size_t fan = 1 + below(random, 3);
  std::vector<std::uint16_t> targets(from * fan, no_column);
  for (std::size_t column = 0; column < from; ++column) {
    std::generate_n(&targets[column * fan], below(random, 3) == 0 ? 0 : fan,
                    [&] { return static_cast<std::uint16_t>(below(random, to)); });
  }
  return {targets, fan};
}

bool folds_agree(std::mt19937& random) {
  const std::uint32_t rows = 1 + below(random, 70);
  const std::uint32_t columns = 1 + below(random, 70);
  std::vector<FoldSource> sources;
  std::deque<Bytes> values;
  std::deque<RowMap> row_maps;
  std::deque<ColumnMap> column_maps;
  for (std::uint32_t count = below(random, 7); count > 0; --count) {
    const bool moves_columns = below(random, 3) != 0;
    const std::size_t height = 1 + below(random, 40);
    const std::uint32_t width = moves_columns ? 1 + below(random, 70) : columns;
    RowMap& map = row_maps.emplace_back(rows);
    for (std::size_t row = 0; row < rows; ++row) {
      map[row] = below(random, 3) == 0 ? no_row : static_cast<std::uint16_t>(below(random, height));
    }
    const FoldSource source{
        values.emplace_back(random_bytes(random, height * width)).data(), width, width, map.data(),
        moves_columns ? &column_maps.emplace_back(random_columns(random, width, columns))
                      : nullptr};
    sources.insert(moves_columns ? sources.begin() : sources.end(), source);
  }
  const Side mover = below(random, 2) == 0 ? Side::tigers : Side::goats;
  const std::size_t size = std::size_t{rows} * columns;
  Bytes by_vector(size + kernel_slack);
  Bytes by_scalar(size);
  Bytes scratch;
  fold_vector(mover, {by_vector.data(), rows, columns}, sources, scratch);
  fold_scalar(mover, {by_scalar.data(), rows, columns}, sources);
  return std::ranges::equal(std::span(by_vector).first(size), by_scalar);
}

bool transpositions_agree(std::mt19937& random) {
  const Matrix matrix{.rows = 1 + below(random, 70), .columns = 1 + below(random, 70)};
  const Bytes values = random_bytes(random, matrix.end());
  Bytes by_vector(matrix.end() + kernel_slack);
  Bytes by_scalar(matrix.end());
  transpose_vector(matrix, values.data(), by_vector.data());
  transpose_scalar(matrix, values.data(), by_scalar.data());
  return std::ranges::equal(std::span(by_vector).first(matrix.end()), by_scalar);
}

bool differences_agree(std::mt19937& random) {
  const std::size_t length = 1 + below(random, 300);
  const Bytes runs = random_bytes(random, 2 * length);
  const auto restores = [&](const Predictor& encoder, const Predictor& decoder) {
    Bytes mask(mask_bytes(length) + kernel_slack);
    Bytes literals(length + kernel_slack);
    Bytes found(length + kernel_slack);
    encoder.subtract(&runs[length], runs.data(), length, {mask.data(), literals.data()});
    decoder.restore(found.data(), runs.data(), length, {mask.data(), literals.data()});
    return std::equal(&runs[length], &runs[2 * length], found.begin());
  };
  return restores(vector_predictor(), scalar_predictor()) &&
         restores(scalar_predictor(), vector_predictor());
}

bool likenesses_agree(std::mt19937& random) {
  // The vector kernel compares whole vectors only, and at most 128 values.
  const std::size_t length = std::size_t{32} * (1 + below(random, 4));
  const std::uint32_t candidates = 1 + below(random, 12);
  const Bytes runs = random_bytes(random, (candidates + 1) * length);
  const ValueByte* const last = &runs[candidates * length];
  Bytes backs(candidates);
  std::iota(backs.begin(), backs.end(), 1);
  return vector_predictor().find_alike(last, length, length, backs) ==
         scalar_predictor().find_alike(last, length, length, backs);
}

bool tallies_agree(std::mt19937& random) {
  const std::size_t size = below(random, below(random, 2) == 0 ? 100 : 10'000);
  const Bytes bytes = random_bytes(random, size);
  const std::span values = std::span(bytes).first(size);
  const auto fewest_kills = static_cast<int>(below(random, highest_forced_kills + 1));
  return tally_vector(values, fewest_kills) == tally_scalar(values);
}

bool always(std::string_view name, bool (*agree)(std::mt19937&)) {
  constexpr int cases = 300;
  std::mt19937 random(1);
  int passed = 0;
  for (int i = 0; i < cases; ++i) {
    passed += agree(random) ? 1 : 0;
  }
  std::cout << passed << " of " << cases << " " << name << " agree, with " << vector_instructions()
            << "\n";
  return passed == cases;
}

}  // namespace
}  // namespace bagh

int main() {
  using namespace bagh;
  const bool has_vectors = std::string_view(vector_instructions()) != "SCALAR";
  const bool agree = always("folds", folds_agree) &&
                     always("transpositions", transpositions_agree) &&
                     always("differences", differences_agree) &&
                     always("likenesses", likenesses_agree) && always("tallies", tallies_agree);
  return has_vectors && agree ? 0 : 1;
}
