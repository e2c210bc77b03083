// A game's options, declared once:
//
//   void describe(auto& option) {
//     option("players", players, Range{2, 5}, "seats at the table");
//     option("edition", edition, named(edition_names), "which rulebook");
//     option("chain", chain, "a bool");
//     option("parts", parts, "a std::string: a list of words, which the game parses");
//     option.added("prices", prices, "any of those, once the game's files are in use");
//   }
//
// Files leave an added option out while it has its default, so that they stay as they were. That
// default can never change.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "tablerules/core/domain.hpp"
#include "tablerules/core/result.hpp"
#include "tablerules/core/words.hpp"

namespace tablerules {

// One option and its value, as data.
struct Option {
  enum class Type : std::uint8_t { number, choice, flag, list };

  std::string name;
  Type type = Type::number;
  Domain domain;  // unused for a list
  std::string help;
  std::string value;
  bool stored = true;  // records, snapshots and views state it
};

// For the checks that a game makes beyond the ranges.
inline Error bad_option(std::string_view option, std::string_view why) {
  return {Cause::bad_option, std::string(option) + ": " + std::string(why), std::string(option)};
}

namespace detail {

inline std::optional<int> parse_value(const Domain& domain, std::string_view word) {
  if (domain.names.empty()) {
    const auto number = parse_number(word);
    return number && domain.contains(*number) ? number : std::nullopt;
  }
  for (int value = domain.min; value <= domain.max; ++value) {
    const std::string& name = domain.names[static_cast<std::size_t>(value - domain.min)];
    // The last letter rules out most names without a call.
    if (!word.empty() && name.ends_with(word.back()) && name == word) return value;
  }
  const std::string typed = tidy(word);
  for (int value = domain.min; value <= domain.max; ++value) {
    if (tidy(domain.text(value)) == typed) return value;
  }
  return std::nullopt;
}

// "a whole number from 1 to 13", or "basic or published".
inline std::string allowed_values(const Domain& domain) {
  if (domain.size() == 1) return domain.text(domain.min);
  if (domain.names.empty() || domain.size() > 10) {
    return (domain.names.empty() ? "a whole number from " : "from ") + domain.text(domain.min) +
           " to " + domain.text(domain.max);
  }
  std::string text = domain.names.front();
  for (int value = domain.min + 1; value <= domain.max; ++value) {
    text += (value == domain.max ? " or " : ", ") + domain.text(value);
  }
  return text;
}

// Calls use(option, field) for each option.
template <class Use>
struct OptionWalk {
  Use use;
  bool stored = true;

  void added(const char* name, auto& field, const auto&... rest) {
    OptionWalk{use, false}(name, field, rest...);
  }

  template <class T, class Values>
  void operator()(const char* name, T& field, const Values& values, const char* help) {
    const Domain domain = to_domain(values);
    const auto type = std::is_enum_v<T> ? Option::Type::choice : Option::Type::number;
    use(Option{name, type, domain, help, domain.text(to_int(field)), stored}, field);
  }
  void operator()(const char* name, bool& field, const char* help) {
    const Domain domain{{0, 1}, false, {"false", "true"}};
    use(Option{name, Option::Type::flag, domain, help, domain.text(to_int(field)), stored}, field);
  }
  void operator()(const char* name, std::string& field, const char* help) {
    use(Option{name, Option::Type::list, {}, help, tidy(field), stored}, field);
  }
};

template <class Options, class Use>
void for_each_option(Options& options, Use use) {
  OptionWalk<Use> walk{use};
  options.describe(walk);
}

template <class Options>
std::vector<Option> list_options(Options options) {
  std::vector<Option> list;
  for_each_option(options, [&](const Option& option, auto&) { list.push_back(option); });
  Options defaults;
  auto listed = list.begin();
  for_each_option(defaults, [&](const Option& option, auto&) {
    if (listed->value != option.value) listed->stored = true;
    ++listed;
  });
  return list;
}

// Sets the options from the text of their values, given in the order of list_options.
template <class Options>
Result<Options> read_options(const std::vector<Option>& list) {
  Options options;
  std::optional<Error> error;
  std::size_t index = 0;
  for_each_option(options, [&]<class T>(const Option& option, T& field) {
    const std::string text = tidy(list[index++].value);
    if constexpr (std::is_same_v<T, std::string>) {
      field = text;
    } else if (const auto value = parse_value(option.domain, text)) {
      field = static_cast<T>(*value);
    } else if (!error) {
      error = bad_option(option.name,
                         "must be " + allowed_values(option.domain) + ", not " + quote(text));
    }
  });
  if (error) return *error;
  return options;
}

inline std::uint64_t fingerprint(const std::vector<Option>& list) {
  std::uint64_t hash = 0;
  for (const Option& option : list) {
    for (const char c : option.value + '\n') hash = mix(hash, static_cast<unsigned char>(c));
  }
  return hash;
}

}  // namespace detail
}  // namespace tablerules
