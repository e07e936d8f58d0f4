// How an oracle that reads over a network says "ask me again". It never waits: it takes note of
// what it lacks and throws, and its owner fetches that and starts the whole work again.
#pragma once

#include <exception>

namespace bagh {

/// It is no `Error`, so whoever makes do after a failure lets it pass.
class NotArrived final : public std::exception {
 public:
  const char* what() const noexcept override { return "a part of the pack has not arrived"; }
};

/// A plain loop, except that NotArrived is held back until every item has had its turn. So all
/// that they lack is fetched side by side, and not one round trip after another.
template <typename Items, typename Ask>
void ask_together(const Items& items, const Ask& ask) {
  bool lacks = false;
  for (const auto& item : items) {
    try {
      ask(item);
    } catch (const NotArrived&) {
      lacks = true;
    }
  }
  if (lacks) {
    throw NotArrived();
  }
}

}  // namespace bagh
