// The text picture, the drawing and the tables of components of a game that declares its secrets.
// A game's own `draw`, `paint` or `describe_components` is preferred to the one here.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "tablerules/core/secrets.hpp"
#include "tablerules/text/drawing.hpp"

namespace tablerules {
namespace detail {

// A table for each deck and each sort of dice, unless the game has its own.
template <DeclaresSecrets Rules>
void describe_components(const Rules& rules, auto& table) {
  std::vector<const void*> listed;
  bool has_cards = false;
  const auto list = [&]<class T>(declared::Zone, const char* name, const T&, auto is_dice) {
    const void* type = &card_type_tag<CardIn<T>>;
    if (std::find(listed.begin(), listed.end(), type) != listed.end()) return;
    listed.push_back(type);
    table(is_dice || std::exchange(has_cards, true) ? name : "card", CardIn<T>{},
          [](auto, auto&) {});
  };
  read_declaration(rules, {}, list);
}

// What a viewer sees, in words.
struct Scene {
  struct Card {
    std::string name{};   // empty if it is face down
    std::string note{};   // what it may be
    std::string place{};  // in a rack, its row in the table of places, if the game has one
  };
  struct Heap {
    std::string name;
    std::string table{};  // of components, for its cards
    std::vector<Card> cards{};
    bool is_open = false;
    bool is_deck = false;
    std::string note{};
    std::vector<std::pair<std::string, bool>> values{};  // each, and whether the heap may hold it
  };
  struct Area {
    std::vector<std::string> facts;
    std::vector<Heap> heaps;
  };

  Area& of(Player owner) { return is_seat(owner) ? seats[owner] : middle; }

  Area middle;
  PerPlayer<Area> seats;
};

inline void append_word(std::string& text, const std::string& word, const char* gap = " ") {
  text += (text.empty() ? "" : gap) + word;
}

template <class Rules>
class SceneBuilder {
  using Position = typename Rules::Position;

 public:
  SceneBuilder(const Rules& rules, const Position& at, Player viewer)
      : rules_(rules), at_(at), viewer_(viewer) {}

  Scene build() && {
    read_declaration(
        rules_, at_,
        [&](declared::Open, const char* name, const auto& field, Range) { (*this)(name, field); },
        [&](declared::Zone, const char* name, const auto& zone, auto) { add_zone(name, zone); },
        [&](declared::Secret, const char* name, const auto& field, const auto& /*terms*/) {
          for (const Player seat : field.filled()) {
            const auto value = field.known(seat);
            add_heap(name, seat, field.values).cards = {{value ? text(value) : ""}};
          }
        },
        [&](declared::Picks, const char* name, const auto& picks, const auto& /*hands*/) {
          for (const Player seat : seated(rules_)) {
            if (picks.size(seat) == 0) continue;
            add_heap(name, seat, picks.picked[seat])
                .cards.resize(static_cast<std::size_t>(picks.size(seat)));
          }
        });
    return std::move(scene_);
  }

  // An open field. A set of seats is a word on each one's panel.
  template <class T>
  void operator()(const char* name, const T& field, Range /*bounds*/ = {}) {
    if constexpr (std::is_same_v<T, PlayerSet>) {
      for (const Player seat : field) scene_.of(seat).facts.push_back(label(name));
    } else if constexpr (is_by_seat<T>) {
      for (const Player seat : seated(rules_)) add_fact(name, seat, field[seat]);
    } else {
      add_fact(name, Player::chance, field);
    }
  }

 private:
  static constexpr int most_listed = 13;  // values, beside a hand

  template <class T>
  static constexpr bool is_by_seat = requires {
    requires std::is_same_v<typename T::key_type, Player>;
  };

  static std::string label(std::string name) {
    std::replace(name.begin(), name.end(), '_', ' ');
    return name;
  }

  // For the `describe` of a struct within a field.
  struct Inner {
    const SceneBuilder& builder;
    std::string words{};

    void operator()(const char* name, const auto& field, Range /*bounds*/ = {}) {
      append_word(words, label(name) + ' ' + builder.text(field), ", ");
    }
  };

  template <class T>
  std::string text(const T& field) const {
    std::string words;
    if constexpr (std::is_same_v<T, Player>) {
      words = "player " + std::to_string(to_int(field));
    } else if constexpr (std::is_same_v<T, bool>) {
      words = field ? "yes" : "no";
    } else if constexpr (IsScalar<T>) {
      const auto values = values_of<T>(rules_);
      words = std::to_string(to_int(field));
      if constexpr (requires { values.name(0); }) words = values.name(to_int(field));
    } else if constexpr (IsMaybe<T> || IsBag<T> || IsPile<T>) {
      for_each_card(rules_, field, [&](auto value) { append_word(words, text(value)); });
    } else if constexpr (IsMap<T>) {
      const Range keys = values_of<typename T::key_type>(rules_);
      for (int number = keys.min; number <= keys.max; ++number) {
        const auto key = static_cast<typename T::key_type>(number);
        append_word(words, text(key) + ' ' + text(field[key]), ", ");
      }
    } else {
      Inner inner{*this};
      describe(rules_, const_cast<T&>(field), inner);
      words = inner.words;
    }
    return words.empty() ? "-" : words;
  }

  template <class T>
  void add_fact(const char* name, Player owner, const T& field) {
    if constexpr (std::is_same_v<T, bool>) {
      if (field) scene_.of(owner).facts.push_back(label(name));
    } else if (const std::string words = text(field); words != "-") {
      scene_.of(owner).facts.push_back(label(name) + ": " + words);
    }
  }

  // With the cards that are known to be in `zone`.
  template <class T>
  Scene::Heap& add_heap(const char* name, Player owner, const T& zone) {
    Scene::Heap& heap = scene_.of(owner).heaps.emplace_back(Scene::Heap{label(name)});
    const auto find_table = [&]<class Row>(const char* table, Row, const auto& /*fill*/) {
      if (std::is_same_v<Row, CardIn<T>>) heap.table = table;
    };
    describe_components(rules_, find_table);
    heap.is_open = !IsFaceDown<T>;
    for_each_card(rules_, zone, [&](auto card) { heap.cards.push_back({text(card)}); });
    return heap;
  }

  std::string place_name(int place) const {
    std::string name;
    const auto find_table = [&]<class Row>(std::string_view table, Row, const auto& /*fill*/) {
      if (table == "place") name = text(static_cast<Row>(values_of<Row>(rules_).min + place));
    };
    describe_components(rules_, find_table);
    return name;
  }

  // The shorter of what is ruled out and what is left.
  template <class Cards>
  std::string clue(const ValuesOf<Cards>& ruled_out) const {
    const ValuesOf<Cards> left = all_values<Cards>(rules_) - ruled_out;
    if (ruled_out.empty()) return {};
    return left.size() <= ruled_out.size() ? "one of " + text(left) : "not " + text(ruled_out);
  }

  template <class T>
  void add_zone(const char* name, const T& zone, Player owner = Player::chance) {
    if constexpr (is_by_seat<T>) {
      for (const Player seat : seated(rules_)) add_zone(name, zone[seat], seat);
    } else if constexpr (!IsFaceDown<T>) {
      add_heap(name, owner, zone);
    } else {
      using Cards = typename T::cards_type;
      Scene::Heap& heap = add_heap(name, owner, zone);
      heap.cards.resize(static_cast<std::size_t>(zone.size()));
      if constexpr (IsRack<T>) {
        for (int place = 0; place < zone.size(); ++place) {
          heap.cards[static_cast<std::size_t>(place)] = {
              zone.known(place) ? text(zone.known(place)) : "",
              zone.is_face_up(place) ? "" : clue<Cards>(zone.ruled_out_at(place)),
              place_name(place)};
        }
      } else if constexpr (IsZone<T>) {
        if (zone.exempt == 0) heap.note = clue<Cards>(zone.ruled_out);
        if (is_seat(owner) && viewer_ != Player::referee && !includes(zone.watchers, viewer_)) {
          list_values(zone, heap);
        }
      } else {
        heap.is_deck = true;
      }
    }
  }

  // A move that names a rival and a card is then one click.
  template <class Cards, int Seats>
  void list_values(const Zone<Cards, Seats>& zone, Scene::Heap& heap) const {
    const ValuesOf<Cards> all = all_values<Cards>(rules_);
    if (zone.empty() || all.size() > most_listed) return;
    ValuesOf<Cards> left = zone.exempt == 0 ? all - zone.ruled_out : all;
    read_declaration(rules_, at_, [&](declared::Cards, const Cards& deck) {
      const auto copies = unplaced(rules_, at_, deck);
      for (const auto value : all) {
        if (copies[static_cast<std::size_t>(value)] == 0) left.erase(value);
      }
    });
    for (const auto value : all) {
      const bool may = zone.known().count(value) > 0 || (zone.unseen > 0 && left.contains(value));
      heap.values.emplace_back(text(value), may);
    }
  }

  const Rules& rules_;
  const Position& at_;
  Player viewer_;
  Scene scene_;
};

inline std::string write_area(const Scene::Area& area) {
  std::string line;
  for (const Scene::Heap& heap : area.heaps) {
    std::string cards;
    for (const Scene::Card& card : heap.cards) {
      append_word(cards, card.name.empty() ? "?" : card.name);
      if (!card.note.empty()) cards += " (" + card.note + ')';
    }
    if (heap.is_deck && !heap.cards.empty() && heap.cards.front().name.empty()) {
      cards = std::to_string(heap.cards.size()) + " face down";
    }
    if (!heap.note.empty()) cards += " (" + heap.note + ')';
    append_word(line, heap.name + ": " + (cards.empty() ? "-" : cards), "    ");
  }
  for (const std::string& fact : area.facts) append_word(line, fact, "    ");
  return line;
}

// Adds lines of fewer than so many letters, where the words allow.
inline void wrap(const std::string& text, std::size_t letters, std::vector<std::string>& lines) {
  lines.emplace_back();
  for (const std::string_view word : split(text, ' ')) {
    if (!lines.back().empty() && lines.back().size() + word.size() >= letters) lines.emplace_back();
    append_word(lines.back(), std::string(word));
  }
}

// A panel's facts are on its left, and its heaps share the rest by their sizes.
class AreaPainter {
 public:
  static constexpr int width = 928;

  AreaPainter(const Scene::Area& area, Player owner, kit::Canvas& canvas)
      : area_(area), owner_(owner), canvas_(canvas) {
    for (const std::string& fact : area.facts) wrap(fact, area.heaps.empty() ? 120 : 22, lines_);
  }

  int height() const {
    return (std::max)(area_.heaps.empty() ? 0 : 132, top() + 22 + 17 * to_int(lines_.size()));
  }

  void paint(int x, int y) const {
    int middle = y + top();
    for (const std::string& line : lines_) {
      canvas_.text(x + 14, middle += 17, line, {12, kit::chalk, kit::Anchor::start});
    }
    int wanted = 1;
    for (const Scene::Heap& heap : area_.heaps) wanted += span(heap);

    // Of like pieces a client takes the last drawn, so the open ones go first.
    for (const bool open : {true, false}) {
      int left = x + margin;
      for (const Scene::Heap& heap : area_.heaps) {
        const int share = span(heap) * (std::min)(wanted, width - margin) / wanted;
        if (heap.is_open == open) paint_heap(heap, {left, y + 24, share - gap, 92});
        left += share;
      }
    }
  }

 private:
  static constexpr int margin = 170;
  static constexpr int gap = 20;
  static constexpr int card_width = 68;
  static constexpr int chip_width = 74;

  int top() const { return is_seat(owner_) ? 28 : 5; }  // below the seat's name

  static bool is_stack(const Scene::Heap& heap) {
    return heap.is_deck && !heap.cards.empty() && heap.cards.front().name.empty();
  }
  static int cards_span(const Scene::Heap& heap) {
    return card_width * (is_stack(heap) ? 1 : std::clamp(to_int(heap.cards.size()), 1, 13));
  }
  static int chip_columns(const Scene::Heap& heap) { return (to_int(heap.values.size()) + 3) / 4; }
  static int span(const Scene::Heap& heap) {
    return cards_span(heap) + chip_width * chip_columns(heap) + gap;
  }

  void piece(const kit::Group& at, std::string_view table, const std::string& name,
             const auto& shapes) const {
    if (name.empty() || table.empty()) return canvas_.group(at, {}, shapes);
    if (!is_seat(owner_)) return canvas_.group(at, {{table, name}}, shapes);
    canvas_.group(at, {{table, name}, {"seat", kit::number(owner_)}}, shapes);
  }

  void paint_card(const Scene::Card& card) const {
    canvas_.group({.scale = 130}, {}, [&] {
      if (card.name.empty()) return kit::card_back(canvas_);
      kit::card_face(canvas_, kit::chalk);
      canvas_.text(0, 0, card.name,
                   {card.name.size() > 2 ? 10 : 20, kit::ink, kit::Anchor::middle, 700, 40});
    });
    if (!card.note.empty()) paint_note(card.note);
  }

  // Under a card, in as many lines as it takes.
  void paint_note(const std::string& note) const {
    const std::size_t letters = note.size() > 36 ? 18 : 12;
    std::vector<std::string> lines;
    wrap(note, letters, lines);
    const int step = letters == 12 ? 10 : 7;
    int y = 46 - step * to_int(lines.size());
    canvas_.box({-31, y - 2, 62, 50 - y}, 4, {kit::raised});
    for (const std::string& line : lines) {
      canvas_.text(0, (y += step) - step / 2, line,
                   {step - 1, kit::gold, kit::Anchor::middle, 400, 60});
    }
  }

  void paint_heap(const Scene::Heap& heap, kit::Box box) const {
    const bool has_note = heap.values.empty() && !heap.note.empty();
    canvas_.text(box.x + 3, box.y - 9, heap.name + (has_note ? ", " + heap.note : ""),
                 {12, kit::dim, kit::Anchor::start, 400, box.width + gap});
    kit::Box rest = box;
    box.width = box.width * cards_span(heap) / (span(heap) - gap);
    rest.x += box.width, rest.width -= box.width;

    const int count = is_stack(heap) ? 1 : to_int(heap.cards.size());
    const kit::Grid grid(box, (std::max)(count, 1), card_width, box.height);
    if (count == 0) {
      canvas_.group(grid.place(0), {},
                    [&] { canvas_.group({.scale = 130}, {}, [&] { kit::card_slot(canvas_); }); });
    }
    for (int index = 0; index < count; ++index) {
      const Scene::Card& card = heap.cards[static_cast<std::size_t>(index)];
      piece(grid.place(index), "place", card.place, [&] {
        piece({}, heap.table, card.name, [&] { paint_card(card); });
        if (is_stack(heap)) kit::token(canvas_, 24, 36, to_int(heap.cards.size()), kit::gold);
      });
    }

    const kit::Grid chips(rest, to_int(heap.values.size()), chip_width, 23);
    for (std::size_t index = 0; index < heap.values.size(); ++index) {
      const auto& value = heap.values[index];
      kit::Group at = chips.place(to_int(index));
      at.opacity = value.second ? 100 : 30;
      piece(at, heap.table, value.first, [&] {
        canvas_.box({-35, -10, 70, 20}, 10, {kit::raised});
        canvas_.text(0, 0, value.first, {11, kit::chalk, kit::Anchor::middle, 400, 60});
      });
    }
  }

  const Scene::Area& area_;
  Player owner_;
  kit::Canvas& canvas_;
  std::vector<std::string> lines_;
};

}  // namespace detail

// A line for the middle of the table, and one for each seat.
template <DeclaresSecrets Rules>
std::string draw(const Rules& rules, const typename Rules::Position& at,
                 detail::Fallback<Player> viewer) {
  const detail::Scene scene = detail::SceneBuilder(rules, at, viewer.value).build();
  std::string text = detail::write_area(scene.middle) + '\n';
  for (const Player seat : detail::seated(rules)) {
    text += "player " + kit::number(seat) + "    " + detail::write_area(scene.seats[seat]) + '\n';
  }
  return text;
}

// The same in panels. Each card that is seen has its table's tag and its owner's, for clicks.
template <DeclaresSecrets Rules>
void paint(const Rules& rules, const typename Rules::Position& at, detail::Fallback<Player> viewer,
           kit::Canvas& canvas) {
  constexpr int width = detail::AreaPainter::width;
  const detail::Scene scene = detail::SceneBuilder(rules, at, viewer.value).build();
  PlayerSet movers;
  if constexpr (requires { waiting(rules, at); }) {
    movers = waiting(rules, at);
  } else if (is_seat(mover(rules, at))) {
    movers = {mover(rules, at)};
  }

  kit::banner(canvas, width + 32, say(Rules::title.display), "");
  int y = 60;
  const auto paint_area = [&](const detail::Scene::Area& area, Player owner) {
    const detail::AreaPainter painter(area, owner, canvas);
    const kit::Box box{16, y, width, painter.height()};
    is_seat(owner) ? kit::seat_panel(canvas, box, owner, viewer.value, movers)
                   : canvas.box(box, 12, {kit::panel});
    painter.paint(box.x, box.y);
    y += box.height + 8;
  };
  paint_area(scene.middle, Player::chance);
  for (const Player seat : detail::seated(rules)) paint_area(scene.seats[seat], seat);
  canvas.resize(width + 32, y + 8);
}

}  // namespace tablerules
