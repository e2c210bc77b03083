// Finds what a game declares, under one set of options, that its own types or ours cannot hold.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "tablerules/core/cells.hpp"
#include "tablerules/core/rules.hpp"
#include "tablerules/core/state.hpp"

namespace tablerules::detail {

// Asked before the rules are made, since they may build a set of the seats.
inline std::optional<Error> unseatable(int players) {
  if (players >= 1 && players <= max_players) return std::nullopt;
  return Error{Cause::over_limit, "a game seats 1 to 8 players, not " + std::to_string(players),
               "players"};
}

// What a number or an enum holds, as far as a cell does too.
template <class T>
constexpr Range storable_in() {
  if constexpr (std::is_enum_v<T>) {
    return storable_in<std::underlying_type_t<T>>();
  } else if constexpr (sizeof(T) == 1) {
    return std::is_signed_v<T> ? Range{-128, 127} : Range{0, 255};
  } else {
    return {std::is_signed_v<T> ? -32768 : 0, sixteen_bits.max};
  }
}

inline std::optional<Error> overflow(const std::string& subject, Range values, Range room,
                                     std::string_view holder) {
  if (values.max < values.min || (room.contains(values.min) && room.contains(values.max))) {
    return std::nullopt;
  }
  const auto text = [](Range range) {
    return std::to_string(range.min) + " to " + std::to_string(range.max);
  };
  return Error{Cause::over_limit, subject + " takes " + text(values) + ", but " +
                                      std::string(holder) + " holds " + text(room)};
}

template <class Options>
std::optional<Error> find_narrow_option(Options options) {
  std::optional<Error> error;
  for_each_option(options, [&]<class T>(const Option& option, const T& /*field*/) {
    if constexpr (sizeof(T) == 1) {
      if (error) return;
      error = overflow("the option " + option.name, option.domain, storable_in<T>(), "its type");
    }
  });
  return error;
}

template <class Rules>
class LimitFinder {
 public:
  explicit LimitFinder(const Rules& rules) : rules_(rules) {}

  // The first one that is passed.
  std::optional<Error> find() && {
    error_ = find_narrow_option(rules_.options);
    forms<typename Rules::Move::All>("the move ", Range{0, 255});
    forms<typename Rules::Event::All>("the event ");
    forms<typename Game<Rules>::Refusal::All>("the refusal ");
    forms<typename Rules::Prompt::All>("the prompt ");
    if constexpr (HasPayoffs<Rules>) {
      subject_ = "the payoff";
      limit(payoff_scale(rules_).range, {-max_payoff, max_payoff}, "a payoff");
    }
    walk<typename Rules::Position>({});
    if constexpr (HasSecrets<Rules>) walk<typename Rules::Sight>({});
    return std::move(error_);
  }

  // For `describe`.
  template <class T>
  void operator()(const char* name, const T& /*field*/, Range bounds = {0, 1}) {
    if (!error_ && std::find(names_.begin(), names_.end(), name) != names_.end()) {
      error_ = Error{Cause::over_limit, std::string("two fields are named ") + name};
    }
    names_.emplace_back(name);
    subject_ = std::string("the field ") + name;
    walk<T>(bounds);
  }

 private:
  static constexpr int max_payoff = 1'000'000;

  template <class Kinds>
  void forms(const char* sort, std::optional<Range> in_move = {}) {
    Kinds::for_each([&]<class Kind>(const Kind& blank) {
      subject_ = sort + std::string(Kind::form.code);
      for_each_field(blank, [&]<class Field>(const Field&) {
        if constexpr (IsSecret<Field>) {
          limit(values_of<typename Field::secret_type>(rules_), sixteen_bits, "a Secret");
        } else if (in_move || std::is_enum_v<Field>) {
          if (in_move) limit(values_of<Field>(rules_), *in_move, "a move's argument");
          scalar<Field>(values_of<Field>(rules_));
        }
      });
    });
  }

  template <class T>
  void walk(Range bounds) {
    if constexpr (std::is_enum_v<T>) {
      scalar<T>(values_of<T>(rules_));
    } else if constexpr (std::is_integral_v<T>) {
      scalar<T>(bounds);
    } else if constexpr (IsMaybe<T>) {
      limit(values_of<typename T::maybe_type>(rules_), {0, 254}, "a Maybe");
      walk<typename T::maybe_type>({});
    } else if constexpr (IsBag<T>) {
      container<T, typename T::element_type>();
      limit(bounds, sixteen_bits, "a cell");
    } else if constexpr (IsMap<T>) {
      container<T, typename T::key_type>();
      walk<std::remove_cvref_t<decltype(T{}[typename T::key_type{}])>>(bounds);
    } else {
      static_assert(
          requires(T & fields) { describe(rules_, fields, *this); },
          "a field is a number, an enum, one of the library's containers, or a struct with its "
          "own describe");
      T blank{};
      std::vector<std::string> outer = std::exchange(names_, {});
      describe(rules_, blank, *this);
      names_ = std::move(outer);
    }
  }

  template <class T, class Index>
  void container() {
    walk<Index>({});
    if constexpr (requires { Range{T::storable}; }) {
      limit(values_of<Index>(rules_), T::storable, IsBag<T> ? "its set" : "its table");
    }
  }

  template <class T>
  void scalar(Range values) {
    limit(values, {-32768, sixteen_bits.max}, "a cell");
    limit(values, storable_in<T>(), "its type");
  }

  void limit(Range values, Range room, std::string_view holder) {
    if (!error_) error_ = overflow(subject_, values, room, holder);
  }

  const Rules& rules_;
  std::string subject_;
  std::vector<std::string> names_;  // so far, in the struct that is being walked
  std::optional<Error> error_;
};

}  // namespace tablerules::detail
