// A game's forms as data, and the text that they give to rows.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "tablerules/core/detail/tallied.hpp"
#include "tablerules/core/domain.hpp"
#include "tablerules/core/one_of.hpp"
#include "tablerules/text/message.hpp"

namespace tablerules {
namespace detail {

// Tells types apart at run time, where engines often build without RTTI. It is not const, so that
// no linker folds two into one.
using TypeTag = const void*;

template <class T>
TypeTag type_tag() {
  static char tag = 0;
  return &tag;
}

}  // namespace detail

struct Parameter {
  std::string_view name;
  Domain domain;
  bool secret = false;             // may be `hidden`
  detail::TypeTag type = nullptr;  // for the library's own use

  // A plain number. Its domain is all that our own games need, but it may pass that.
  bool is_number() const { return domain == detail::sixteen_bits; }

  // What its placeholder stands for: `text`, unless the value is hidden.
  NamedValue named_value(int value, Message text) const {
    if (secret && value == hidden) return {name, term("", "a hidden " + std::string(name))};
    return {name, std::move(text), value};
  }
};

struct KindInfo : Form {
  std::vector<Parameter> parameters{};
  bool tallied = true;     // see is_tallied
  bool forgotten = false;  // see is_forgotten
};

// All the kinds of move, of event, of refusal or of prompt.
class Vocabulary {
 public:
  Vocabulary() = default;
  explicit Vocabulary(std::vector<KindInfo> kinds) : kinds_(std::move(kinds)) {}

  template <class List, class Rules>
  static Vocabulary of(const Rules& rules) {
    Vocabulary vocabulary;
    List::for_each([&]<class Kind>(const Kind& blank) {
      constexpr detail::FieldNames fields = detail::field_names(Kind::form);
      const KindInfo kind{Kind::form, {}, detail::is_tallied<Kind>, detail::is_forgotten<Kind>};
      auto& parameters = vocabulary.kinds_.emplace_back(kind).parameters;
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
      const int value = row.value(index++);
      if (parameter.is_number()) continue;
      if (value == hidden ? !parameter.secret : !parameter.domain.contains(value)) return false;
    }
    return true;
  }

  // With values as the notation writes them.
  std::string text(const Row& row) const {
    const KindInfo& kind = kind_of(row);
    const detail::FieldNames fields = detail::field_names(kind);
    std::string text;
    detail::fill(text, kind.wording, [&](detail::Placeholder at) {
      const std::size_t index = fields.index_of(at.name);
      const Parameter& about = kind.parameters[index];
      const int value = row.value(index);
      std::string name = about.domain.text(value);
      // Records are made of actions' text, so the usual case builds no message.
      const bool is_plain = at.style.empty() && value != hidden;
      text += is_plain ? name : english(say(at.whole, {about.named_value(value, verbatim(name))}));
    });
    return text;
  }

 private:
  template <class Field, class Rules>
  static Parameter parameter(const Rules& rules, std::string_view name) {
    if constexpr (detail::IsSecret<Field>) {
      Parameter secret = parameter<typename Field::secret_type>(rules, name);
      secret.secret = true;
      return secret;
    } else {
      return {name, detail::domain_of<Field>(rules), false, detail::type_tag<Field>()};
    }
  }

  std::vector<KindInfo> kinds_;
};

}  // namespace tablerules
