// Moves, events, refusals and prompts are plain structs, each with one line that describes it:
//
//   struct BuoyLost {
//     Player player;
//     int left;
//     static constexpr Form form{"buoy-lost", "player {player} has {left} left", "player left"};
//   };
//
// Text, JSON, rows of integers and action ids all follow from that line.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

namespace tablerules {

inline constexpr int max_arguments = 5;

struct Form {
  std::string_view code;  // stable, for programs

  // A move's notation, or a sentence. {n:words} spells a small number out, and {n:s} is the plural
  // ending that n calls for.
  std::string_view wording;

  // The names of the struct's fields, in order, with spaces between. Without this list they are
  // the placeholders as they first appear, and rewording the sentence would rename or swap them.
  std::string_view fields{};
};

namespace detail {

// Different names, in the order in which they were added. There is room for one too many.
struct FieldNames {
  std::array<std::string_view, max_arguments + 1> names{};
  std::size_t count = 0;

  constexpr std::size_t index_of(std::string_view name) const {
    std::size_t index = 0;
    while (index < count && names[index] != name) ++index;
    return index;
  }

  constexpr void add(std::string_view name) {
    if (count < names.size() && index_of(name) == count) names[count++] = name;
  }

  constexpr void add_placeholders(std::string_view wording) {
    for (std::size_t open = 0; open < wording.size(); ++open) {
      if (wording[open] != '{') continue;
      std::size_t end = open;
      while (end < wording.size() && wording[end] != ':' && wording[end] != '}') ++end;
      add(wording.substr(open + 1, end - open - 1));
    }
  }

  constexpr void add_words(std::string_view list) {
    for (std::size_t start = 0, end = 0; end <= list.size(); ++end) {
      if (end < list.size() && list[end] != ' ') continue;
      if (end > start) add(list.substr(start, end - start));
      start = end + 1;
    }
  }
};

constexpr FieldNames field_names(const Form& form) {
  FieldNames fields;
  fields.add_words(form.fields);
  fields.add_placeholders(form.wording);
  return fields;
}

constexpr bool fields_match_wording(const Form& form) {
  FieldNames listed;
  FieldNames worded;
  listed.add_words(form.fields);
  worded.add_placeholders(form.wording);
  const std::size_t together = field_names(form).count;
  return form.fields.empty() || (listed.count == together && worded.count == together);
}

// Each placeholder is closed before the next begins.
constexpr bool braces_pair_up(std::string_view wording) {
  bool open = false;
  bool stray = false;
  for (const char c : wording) {
    if (c == '{' && (open || stray)) return false;
    if (c == '}' && !open) stray = true;
    if (c == '{' || c == '}') open = c == '{';
  }
  return !open;
}

template <class Kind>
struct AnyFieldOf {
  template <class T>
  requires(!std::is_base_of_v<T, Kind>) operator T() const;
};

template <class Kind, std::size_t... Index>
constexpr bool takes_fields(std::index_sequence<Index...> /*count*/) {
  return requires { Kind{(static_cast<void>(Index), AnyFieldOf<Kind>{})...}; };
}

// A struct whose fields cannot be counted, for it has a constructor or an empty base, passes.
template <class Kind, std::size_t Count>
constexpr bool has_fields() {
  if constexpr (Count == 0 || std::is_empty_v<Kind>) {
    return Count == 0 && std::is_empty_v<Kind>;
  } else if constexpr (std::is_aggregate_v<Kind> && takes_fields<Kind>(std::index_sequence<0>{})) {
    return takes_fields<Kind>(std::make_index_sequence<Count>{}) &&
           !takes_fields<Kind>(std::make_index_sequence<Count + 1>{});
  } else {
    return true;
  }
}

template <class Kind>
inline constexpr std::size_t arity = field_names(Kind::form).count;

// Calls `use` on each field in order. A form that names too few or too many does not compile.
template <class Kind, class Use>
constexpr auto for_each_field([[maybe_unused]] Kind& value, [[maybe_unused]] Use use) {
  constexpr std::size_t fields = arity<std::remove_const_t<Kind>>;
  constexpr bool worded = braces_pair_up(Kind::form.wording) && fields_match_wording(Kind::form);
  constexpr bool named = has_fields<std::remove_const_t<Kind>, fields>();
  static_assert(
      worded,
      "a form's wording must have a {placeholder} for each field that it lists, and no other");
  static_assert(fields <= max_arguments, "a form has at most five fields");
  static_assert(named || !worded, "a form must name each field of its struct, and no more");
  if constexpr (fields == 0 || fields > max_arguments || !named) {
    return;
  } else if constexpr (fields == 1) {
    auto& [a] = value;
    use(a);
  } else if constexpr (fields == 2) {
    auto& [a, b] = value;
    use(a), use(b);
  } else if constexpr (fields == 3) {
    auto& [a, b, c] = value;
    use(a), use(b), use(c);
  } else if constexpr (fields == 4) {
    auto& [a, b, c, d] = value;
    use(a), use(b), use(c), use(d);
  } else {
    auto& [a, b, c, d, e] = value;
    use(a), use(b), use(c), use(d), use(e);
  }
}

}  // namespace detail

// A list of such structs. A struct's place in it is its kind.
template <class... Members>
struct Kinds {
  static constexpr int size = sizeof...(Members);

  template <class Kind>
  static constexpr bool has = (std::is_same_v<Kind, Members> || ...);

  template <class Kind>
  requires has<Kind>
  static constexpr int index_of = [] {
    int index = 0;
    static_cast<void>(((std::is_same_v<Kind, Members> || (++index, false)) || ...));
    return index;
  }();

  // Calls `use` with a blank value of each kind.
  template <class Use>
  static constexpr void for_each([[maybe_unused]] Use use) {
    (use(Members{}), ...);
  }

  template <class... More>
  static constexpr Kinds<Members..., More...> then(Kinds<More...> /*more*/) {
    return {};
  }
};

}  // namespace tablerules
