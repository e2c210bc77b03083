// Text for people, in the form that gettext translates: a whole sentence, and its values by name.
//
//   say("You hold {cards} card{cards:s}.", {{"cards", rules.hand_size}})
//
// The wording is a Form's. docs/translating.md has the rest.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tablerules/core/detail/escape.hpp"

namespace tablerules {

struct Message {
  enum class Kind : std::uint8_t {
    verbatim,  // `id` is shown as it is
    plain,     // `id` is looked up, and its braces are only braces
    worded,    // `id` is looked up, and `values` go into its placeholders
    joined,    // `values`, one after another
  };

  Kind kind = Kind::verbatim;
  std::string id{};
  std::string context{};
  std::string plural{};  // if there is one, `count` chooses
  int count = 0;
  std::string name{};  // of its placeholder, where it is another message's value
  std::vector<Message> values{};
};

// A number, a code or a user's text, which is never looked up.
inline Message verbatim(std::string text) { return {Message::Kind::verbatim, std::move(text)}; }

// A name. Its context, such as "direction", parts it from other uses of the same word.
inline Message term(std::string_view context, std::string_view name) {
  if (name.empty()) return {};
  return {Message::Kind::plain, std::string(name), std::string(context)};
}

// Whole sentences, with `between` each two.
inline Message joined(std::string_view between, std::vector<Message> sentences) {
  Message all{Message::Kind::joined};
  for (Message& sentence : sentences) {
    if (!all.values.empty()) all.values.push_back(verbatim(std::string(between)));
    all.values.push_back(std::move(sentence));
  }
  return all;
}

// Gives a message plural forms for the languages that need them, where English has none.
inline Message counted(int count, Message message) {
  if (!message.plural.empty()) return message;
  message.plural = message.id;
  message.count = std::abs(count);
  return message;
}

// What a placeholder stands for.
struct NamedValue {
  NamedValue(std::string_view its_name, int its_number)
      : NamedValue(its_name, verbatim(std::to_string(its_number)), its_number) {}
  NamedValue(std::string_view its_name, Message its_text, std::optional<int> its_number = {})
      : text(std::move(its_text)), number(its_number) {
    text.name = its_name;
  }

  Message text;
  std::optional<int> number;  // for {name:s} and {name:words}
};

namespace detail {

inline constexpr std::string_view number_context = "number";
inline constexpr std::array<std::string_view, 10> number_words{
    "none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};

struct Placeholder {
  std::string_view whole;  // {name:style}
  std::string_view name;
  std::string_view style;
};

// Copies a wording to `out` in one pass, but for its placeholders, which are left to `write`.
void fill(std::string& out, std::string_view wording, const auto& write) {
  for (auto close = wording.find('}'); close < wording.size(); close = wording.find('}')) {
    const std::size_t open = (std::min)(wording.rfind('{', close), close + 1);
    out += wording.substr(0, open);
    if (open < close) {
      const std::string_view inside = wording.substr(open + 1, close - open - 1);
      const std::size_t colon = (std::min)(inside.find(':'), inside.size());
      write(Placeholder{wording.substr(open, close + 1 - open), inside.substr(0, colon),
                        inside.substr((std::min)(colon + 1, inside.size()))});
    }
    wording.remove_prefix(close + 1);
  }
  out += wording;
}

// The names in a wording's placeholders.
inline std::vector<std::string_view> placeholders(std::string_view wording) {
  std::vector<std::string_view> names;
  std::string rest;
  fill(rest, wording, [&](Placeholder each) { names.push_back(each.name); });
  return names;
}

inline const Message* value_named(const Message& message, std::string_view name) {
  for (const Message& value : message.values) {
    if (value.name == name) return &value;
  }
  return nullptr;
}

constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

// Turns a wording into gettext's singular and plural, whose placeholders have no styles.
class MessageWriter {
 public:
  MessageWriter(std::string_view wording, const std::vector<NamedValue>& values) {
    fill(made_.id, wording, [&](Placeholder at) {
      const auto value = std::find_if(values.begin(), values.end(),
                                      [&](const auto& each) { return each.text.name == at.name; });
      if (value == values.end()) {
        made_.id += at.whole;
      } else if (at.style == "s") {
        add_ending(*value);
      } else if (at.style == "words") {
        const bool twice = wording.find('{' + value->text.name + '}') != std::string_view::npos;
        add(value->text.name + (twice ? "_words" : ""), spelt(*value));
      } else {
        add(value->text.name, value->text);
      }
    });
    if (!endings_.empty()) made_.plural = made_.id;
    for (; !endings_.empty(); endings_.pop_back()) made_.plural.insert(endings_.back(), 1, 's');

    // One that has no placeholder is a mistake, and is kept for `tablerules check` to find.
    const std::vector<std::string_view> used = placeholders(wording);
    for (const NamedValue& value : values) {
      const bool spare = std::find(used.begin(), used.end(), value.text.name) == used.end();
      if (spare) made_.values.push_back(value.text);
    }
  }

  Message take() { return std::move(made_); }

 private:
  static Message spelt(const NamedValue& value) {
    const auto index = static_cast<std::size_t>(value.number.value_or(-1));
    return index < number_words.size() ? term(number_context, number_words[index]) : value.text;
  }

  void add(const std::string& name, Message value) {
    made_.id += '{' + name + '}';
    value.name = name;
    if (value_named(made_, name) == nullptr) made_.values.push_back(std::move(value));
  }

  // A message has one count, so the noun of any other becomes a message of its own.
  void add_ending(const NamedValue& value) {
    const int count = std::abs(value.number.value_or(0));
    if (endings_.empty()) counter_ = value.text.name;
    if (value.text.name == counter_) {
      made_.count = count;
      endings_.push_back(made_.id.size());
      return;
    }
    std::size_t start = made_.id.size();
    while (start > endings_.back() && is_letter(made_.id[start - 1])) --start;
    const std::string noun = made_.id.substr(start);
    made_.id.resize(start);
    add(value.text.name + '_' + noun, {Message::Kind::plain, noun, "noun", noun + 's', count});
  }

  Message made_{Message::Kind::worded};
  std::string counter_;
  std::vector<std::size_t> endings_;  // where the plural has an s
};

// It has no character that XML or HTML would need escaped between single quotes.
inline std::string json_string(std::string_view text) {
  std::string json = "\"";
  while (!text.empty()) {
    const std::string_view next = text.substr(0, leading_character(text));
    if (next.empty()) {
      json += "\\ufffd";
    } else if (next == "\"" || next == "\\") {
      json.append("\\").append(next);
    } else if (next.find_first_of("'<>&") == 0 || printable(next) != next) {
      constexpr std::string_view hex = "0123456789abcdef";
      const auto code = static_cast<unsigned char>(next.back());
      json += {'\\', 'u', '0', '0', hex[code >> 4U], hex[code & 15U]};
    } else {
      json += next;
    }
    text.remove_prefix((std::max)(next.size(), std::size_t{1}));
  }
  return json + '"';
}

}  // namespace detail

// A whole sentence or phrase. The wording must be the same whatever the values are.
inline Message say(std::string_view wording, const std::vector<NamedValue>& values = {}) {
  return wording.empty() ? Message{} : detail::MessageWriter(wording, values).take();
}

// "red, blue and green"
inline Message listed(std::vector<Message> items) {
  if (items.empty()) return {};
  Message list = std::move(items.back());
  for (std::size_t at = items.size() - 1; at-- > 0;) {
    list = say(at + 2 == items.size() ? "{first} and {rest}" : "{first}, {rest}",
               {{"first", std::move(items[at])}, {"rest", std::move(list)}});
  }
  return list;
}

// What a host shows that has no translation.
inline std::string english(const Message& message) {
  std::string text;
  if (message.kind == Message::Kind::joined) {
    for (const Message& part : message.values) text += english(part);
    return text;
  }
  const bool is_plural = !message.plural.empty() && message.count != 1;
  detail::fill(text, is_plural ? message.plural : message.id, [&](detail::Placeholder at) {
    const Message* value = detail::value_named(message, at.name);
    text += value != nullptr ? english(*value) : std::string(at.whole);
  });
  return text;
}

// Written here, and not with the other JSON, because a module's drawings carry it.
inline std::string to_json(const Message& message) {
  using detail::json_string;
  if (message.kind == Message::Kind::verbatim) return json_string(message.id);
  const bool is_joined = message.kind == Message::Kind::joined;
  std::string values;
  for (const Message& value : message.values) {
    if (!values.empty()) values += ',';
    values += (is_joined ? "" : json_string(value.name) + ':') + to_json(value);
  }
  if (is_joined) return '[' + values + ']';

  std::string json = "{\"id\":" + json_string(message.id);
  if (!message.context.empty()) json += ",\"context\":" + json_string(message.context);
  if (!message.plural.empty()) {
    json += ",\"plural\":" + json_string(message.plural);
    json += ",\"count\":" + std::to_string(message.count);
  }
  return json + (values.empty() ? "}" : ",\"values\":{" + values + "}}");
}

}  // namespace tablerules
