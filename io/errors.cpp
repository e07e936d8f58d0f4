#include "io/errors.hpp"

#include <algorithm>
#include <cerrno>

#include "io/text.hpp"

namespace bagh {
namespace {

using Cause = std::shared_ptr<const Error>;

std::string number_in_style(std::int64_t number, std::string_view style) {
  if (style.empty()) {
    return std::to_string(number);
  }
  if (style == "bytes") {
    return format_bytes(static_cast<double>(number));
  }
  return style == "commas" ? with_commas(number) : count_of(number, style);
}

/// Any text may be a user's, so none reaches the words unless it is printable.
std::string fact_in_style(const FactValue& value, std::string_view style) {
  if (const auto* number = std::get_if<std::int64_t>(&value)) {
    return number_in_style(*number, style);
  }
  if (const auto* text = std::get_if<std::string>(&value)) {
    return style == "quoted" ? in_quotes(*text) : printable(*text);
  }
  const auto* reason = std::get_if<std::error_code>(&value);
  return reason != nullptr ? reason->message() : std::get<Cause>(value)->what();
}

std::string put_into_words(std::string_view wording, const std::vector<Fact>& facts) {
  std::string words;
  while (!wording.empty()) {
    if (!wording.starts_with('{') || wording.starts_with("{{")) {
      words += wording.front();
      wording.remove_prefix(wording.starts_with("{{") ? 2 : 1);
      continue;
    }
    const std::string_view field = wording.substr(1, wording.find('}') - 1);
    const std::string_view name = field.substr(0, field.find(':'));
    words += fact_in_style(std::ranges::find(facts, name, &Fact::name)->value,
                           field.substr(std::min(name.size() + 1, field.size())));
    wording.remove_prefix(field.size() + 2);
  }
  return words;
}

std::shared_ptr<const std::vector<Fact>> name_facts(ErrorCode code, std::vector<FactValue> values) {
  const FactNames named(code.english);
  std::vector<Fact> facts;
  facts.reserve(named.count);
  for (std::size_t i = 0; i < named.count; ++i) {
    facts.push_back({named.names.at(i), std::move(values.at(i))});
  }
  return std::make_shared<const std::vector<Fact>>(std::move(facts));
}

bool is_same_fact(const Fact& a, const Fact& b) {
  const auto* first = std::get_if<Cause>(&a.value);
  const auto* second = std::get_if<Cause>(&b.value);
  return first != nullptr && second != nullptr ? **first == **second : a.value == b.value;
}

}  // namespace

Error::Error(ErrorKind kind, ErrorCode code, std::vector<FactValue> values)
    : Error(kind, code, name_facts(code, std::move(values))) {}

Error::Error(ErrorKind kind, ErrorCode code, std::shared_ptr<const std::vector<Fact>> facts)
    : std::runtime_error(put_into_words(code.english, *facts)),
      kind_(kind),
      code_(code.name),
      facts_(std::move(facts)) {}

const Error* Error::cause() const {
  for (const Fact& each : facts()) {
    if (const auto* found = std::get_if<Cause>(&each.value)) {
      return found->get();
    }
  }
  return nullptr;
}

void Error::raise() const {
  switch (kind_) {
    case ErrorKind::input:
      throw InputError(this);
    case ErrorKind::not_solved:
      throw NotSolvedError(this);
    case ErrorKind::damage:
      throw DamageError(this);
    case ErrorKind::machine:
      break;
  }
  throw MachineError(this);
}

bool Error::operator==(const Error& other) const {
  return code_ == other.code_ && std::ranges::equal(facts(), other.facts(), is_same_fact);
}

void Error::add_fact(std::string_view name, FactValue value) {
  std::vector<Fact> more = facts();
  more.push_back({name, std::move(value)});
  facts_ = std::make_shared<const std::vector<Fact>>(std::move(more));
}

std::error_code last_system_error() {
  return {errno, std::generic_category()};
}

}  // namespace bagh
