// What a call is given, read with no trust: it may come from a link, or from storage.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "analysis/training/drills.hpp"
#include "engine/play/seating.hpp"
#include "engine/records/record.hpp"
#include "io/errors.hpp"

namespace bagh::web {

inline constexpr ErrorCode bad_request{"bad-request", "the page's request has a bad {field}"};

/// The answers about a longer record would not fit a phone's memory.
inline constexpr std::size_t max_record_bytes_on_page = 200'000;

/// Throws InputError if the record of that number is longer.
void check_fits_page(std::string_view record, std::int64_t number = 1);

/// The position after so many plies of a record's main line.
struct Moment {
  Record record;
  NodeId node;

  const Position& position() const { return record.moves[node].position; }
};

/// The points of a move that a person asks for; `from` is `no_point` for a placement.
struct Proposal {
  Point from;
  Point to;
};

/// A view of a JSON object. All of it throws InputError that names the field.
class Request {
 public:
  /// The whole numbers that JavaScript holds exactly.
  static constexpr std::uint64_t largest_number = (std::uint64_t{1} << 53U) - 1;

  Request(const nlohmann::json& object, const char* name);

  /// False if it is left out, or null.
  bool has(const char* key) const;
  Request part(const char* key) const;
  std::vector<Request> parts(const char* key) const;
  const std::string& text(const char* key) const;
  std::vector<std::string> texts(const char* key) const;
  /// Nothing if it is left out, null or empty.
  std::optional<std::string> optional_text(const char* key) const;
  std::uint64_t number(const char* key, std::uint64_t most = largest_number) const;
  /// False if it is left out.
  bool flag(const char* key) const;
  /// The one of these that it names.
  template <typename Choices>
  Choices::value_type choice(const char* key, const Choices& choices) const {
    for (const auto each : choices) {
      if (text(key) == name_of(each)) {
        return each;
      }
    }
    throw InputError(bad_request, key);
  }
  Side side(const char* key) const { return choice(key, std::array{Side::tigers, Side::goats}); }

  // The shapes of protocol.ts.

  Record record() const;
  Moment moment() const;
  Proposal proposal(const Board& board) const;
  /// The move that this proposes after that node: legal, and not banned.
  Move move(const Record& record, NodeId node) const;
  Seating seating() const;
  /// "now", in seconds since 1970.
  WallTime now() const;
  /// `draw` if it is left out.
  Repetition repetition() const;

 private:
  const nlohmann::json& field(const char* key, bool (nlohmann::json::*has_type)() const) const;

  const nlohmann::json* object_;
};

}  // namespace bagh::web
