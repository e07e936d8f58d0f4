#include "analysis/words/message.hpp"

#include "io/text.hpp"

namespace bagh {
namespace {

Message joined(std::string_view key, const std::vector<Message>& each) {
  Message all;
  for (const Message& next : each) {
    if (!next.empty()) {
      all = all.empty() ? next : say(key, {{"first", all}, {"next", next}});
    }
  }
  return all;
}

Message words_for_fact(const Fact& fact) {
  if (const auto* number = std::get_if<std::int64_t>(&fact.value)) {
    return *number;
  }
  if (const auto* text = std::get_if<std::string>(&fact.value)) {
    return fact.name == "text" ? excerpt(*text) : printable(*text);
  }
  if (const auto* reason = std::get_if<std::error_code>(&fact.value)) {
    return reason->message();
  }
  return words_for(*std::get<std::shared_ptr<const Error>>(fact.value));
}

}  // namespace

Message::Message(std::string as_it_is) : text(std::move(as_it_is)) {}

Message::Message(std::string_view as_it_is) : text(as_it_is) {}

bool Message::operator==(const Message& other) const = default;

Message say(std::string_view key, std::vector<Message::Fact> facts) {
  Message message;
  message.key = key;
  message.facts = std::move(facts);
  return message;
}

std::string key_of(const Message& message) {
  if (message.key.empty()) {
    return message.number ? std::to_string(*message.number) : message.text;
  }
  std::string key = message.key.starts_with("join.") ? "" : message.key;
  for (const Message::Fact& fact : message.facts) {
    key += (key.empty() ? "" : " ") + key_of(fact.value);
  }
  return key;
}

Message heading(Message clause) {
  return clause.empty() ? clause : say("join.heading", {{"Clause", std::move(clause)}});
}

Message sentence(Message clause) {
  if (clause.empty() || clause.text.ends_with('?') || clause.text.ends_with('.')) {
    return heading(std::move(clause));
  }
  return say("join.sentence", {{"Clause", std::move(clause)}});
}

Message sentences(const std::vector<Message>& each) {
  return joined("join.sentences", each);
}

Message on_lines(const std::vector<Message>& each) {
  return joined("join.lines", each);
}

Message listed(const std::vector<Message>& each) {
  return joined("join.list", each);
}

Message any_of(const std::vector<Message>& each) {
  constexpr int most = 6;
  if (each.size() < 2) {
    return listed(each);
  }
  if (each.size() <= most) {
    return say("join.or",
               {{"list", listed({each.begin(), each.end() - 1})}, {"last", each.back()}});
  }
  return say("join.or-others", {{"list", listed({each.begin(), each.begin() + most - 1})},
                                {"count", each.size() - most + 1}});
}

Message words_for(const std::exception& error) {
  Message message = printable(error.what());
  if (const auto* const ours = dynamic_cast<const Error*>(&error)) {
    message.key = "error." + std::string(ours->code());
    for (const Fact& fact : ours->facts()) {
      message.facts.push_back({fact.name, words_for_fact(fact)});
    }
  }
  return message;
}

}  // namespace bagh
