// A game's forms as data, and the text that they give to rows.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "tablerules/core/domain.hpp"
#include "tablerules/core/one_of.hpp"

namespace tablerules {

struct Parameter {
  std::string_view name;
  Domain domain;
  bool secret = false;  // may be `hidden`
};

struct KindInfo : Form {
  std::vector<Parameter> parameters{};
};

// All the kinds of move, of event, of refusal or of prompt.
class Vocabulary {
 public:
  template <class List, class Rules>
  static Vocabulary of(const Rules& rules) {
    Vocabulary vocabulary;
    List::for_each([&]<class Kind>(const Kind& blank) {
      constexpr detail::FieldNames fields = detail::field_names(Kind::form);
      auto& parameters = vocabulary.kinds_.emplace_back(KindInfo{Kind::form}).parameters;
      detail::for_each_field(blank, [&]<class Field>(const Field&) {
        parameters.push_back(parameter<Field>(rules, fields.names[parameters.size()]));
      });
    });
    return vocabulary;
  }

  const std::vector<KindInfo>& kinds() const { return kinds_; }
  const KindInfo& kind_of(const Row& row) const {
    return kinds_[static_cast<std::size_t>(row.kind)];
  }

  // For rows from outside. The other functions need this to hold.
  bool contains(const Row& row) const {
    if (row.kind < 0 || static_cast<std::size_t>(row.kind) >= kinds_.size()) return false;
    std::size_t index = 0;
    for (const Parameter& parameter : kind_of(row).parameters) {
      const int value = row.arguments[index++];
      if (value == hidden ? !parameter.secret : !parameter.domain.contains(value)) return false;
    }
    return true;
  }

  std::string text(const Row& row) const {
    const KindInfo& kind = kind_of(row);
    const detail::FieldNames fields = detail::field_names(kind);
    std::string text;
    std::string_view rest = kind.wording;
    for (auto open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
      const auto close = rest.find('}');
      const std::string_view inside = rest.substr(open + 1, close - open - 1);
      const std::size_t index = fields.index_of(inside.substr(0, inside.find(':')));
      text += rest.substr(0, open);
      text += fill(inside, kind.parameters[index], row.arguments[index]);
      rest.remove_prefix(close + 1);
    }
    return text += rest;
  }

 private:
  template <class Field, class Rules>
  static Parameter parameter(const Rules& rules, std::string_view name) {
    if constexpr (detail::IsSecret<Field>) {
      return {name, detail::domain_of<typename Field::secret_type>(rules), true};
    } else {
      return {name, detail::domain_of<Field>(rules)};
    }
  }

  static std::string fill(std::string_view placeholder, const Parameter& parameter, int value) {
    constexpr std::array<std::string_view, 10> words{"none", "one", "two",   "three", "four",
                                                     "five", "six", "seven", "eight", "nine"};
    if (placeholder.ends_with(":s")) return value == 1 ? "" : "s";
    if (value == hidden) return "a hidden " + std::string(parameter.name);
    if (placeholder.ends_with(":words") && Range{0, 9}.contains(value)) {
      return std::string(words[static_cast<std::size_t>(value)]);
    }
    return parameter.domain.text(value);
  }

  std::vector<KindInfo> kinds_;
};

}  // namespace tablerules
