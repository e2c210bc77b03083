// The ring of labs around the center, and under it the players, with a row for each open hand.
// The tall layout's ring is only a map, and the cards that are known in a lab lie on a shelf below.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "tablerules/games/jelly_monster_lab/look/components.hpp"
#include "tablerules/games/jelly_monster_lab/look/monsters.hpp"

namespace tablerules::jelly_monster_lab::detail {

void describe_captions(const Rules& /*rules*/, auto& captions) {
  captions({"turns played: {turns}, target: {target}", "center", "trail", "hand", "achieved"});
}

// The cards that are known, and one back for all the rest.
struct Spread {
  Pile known;
  int size = 0;

  int unknown() const { return size - known.size(); }
  int faces() const { return known.distinct().size() + to_int(unknown() > 0); }
  int tall_height() const { return 102 * ((faces() + 4) / 5); }  // in rows of five
  int captioned_height() const { return size > 0 ? tall_height() + 20 : 0; }
};

// What the viewer knows of one player.
struct Holdings {
  bool open = false;
  Spread hand;
  Spread achieved;
  std::optional<int> score;
};

inline Holdings holdings(const Rules& rules, const Position& p, Player seat, Player /*viewer*/) {
  return {true,
          {p.hands[seat], p.hand_sizes[seat]},
          {Pile(rules.deck.cards(p.achieved[seat])), p.achieved_sizes[seat]},
          score(rules, p, seat)};
}

inline Holdings holdings(const Rules& rules, const Sight& s, Player seat, Player viewer) {
  const bool own = seat == viewer;
  return {own,
          {own ? s.hand : Pile{}, s.hand_sizes[seat]},
          {own ? Pile(rules.deck.cards(s.achieved)) : Pile{}, s.achieved_sizes[seat]},
          seen_score(rules, s, seat)};
}

inline const Pile& known_in(const Position& p, Lab lab) { return p.labs[lab]; }
inline const Pile& known_in(const Sight& s, Lab lab) { return s.known[lab]; }

inline Box box_of(Slot slot, const Canvas& canvas) {
  const auto [x, y] = slot_places[static_cast<std::size_t>(slot)];
  return canvas.by_layout(Box{368 + 176 * x, 274 - 212 * y, 304, 196},
                          Box{128 + 62 * x, 134 - 102 * y, 104, 90});
}

inline void paint_spread(const Deck& deck, const Spread& spread, Box area, Canvas& canvas) {
  const kit::Grid grid(area, spread.faces(), 74, 108);
  const PartBag parts = deck.parts_in(spread.known);
  int index = 0;
  for (const Part part : parts.distinct()) {
    paint_part(deck, part, parts.count(part), grid.place(index++), canvas);
  }
  for (const Experiment experiment : deck.experiments_in(spread.known)) {
    paint_experiment(deck, experiment, grid.place(index++), canvas);
  }
  if (spread.unknown() <= 0) return;
  canvas.group(grid.place(index), {}, [&] {
    canvas.group({0, 0, 152}, {}, [&] { kit::card_back(canvas); });
    canvas.disc(0, 0, 23, {kit::panel, "#5d92b0", 1});
    canvas.text(0, 0, kit::number(spread.unknown()), {25, kit::chalk, Anchor::middle, 700});
  });
}

inline void paint_meeples(const Rules& rules, const Table& t, Place place, Box area,
                          Canvas& canvas) {
  constexpr std::string_view standing =
      "M0-16a6 6 0 0 1 5 10l9 4v5h-7l5 12h-9l-3-6l-3 6h-9l5-12h-7v-5l9-4a6 6 0 0 1 5-10Z";
  constexpr std::string_view lying =
      "M-16 0a6 6 0 0 1 10-5l4-9h5v7l12-5v9l-6 3l6 3v9l-12-5v7h-5l-4-9a6 6 0 0 1-10-5Z";
  PlayerSet here;
  for (const Player seat : rules.everyone) here.insert_if(t.meeples[seat] == place, seat);
  const kit::Grid grid(area, here.size(), 32, 34);
  int index = 0;
  for (const Player seat : here) {
    canvas.group(grid.place(index++, "meeple-" + kit::number(seat)),
                 {{"seat", kit::number(seat)}, {"place", std::string(name_of(place))}}, [&] {
                   canvas.path(t.lying.contains(seat) ? lying : standing,
                               {kit::seat_colour(seat), kit::ink, 1});
                   kit::seat_mark(canvas, seat, 0, 0, 4, {kit::ink});
                 });
  }
}

// A place's cards, face down, and its meeples. The areas are the wide layout's.
inline void paint_contents(const Rules& rules, const Table& t, Place place, Box at, Box cards,
                           Box meeples, Canvas& canvas) {
  const int size = place == Place::center ? t.center_size : t.lab_sizes[lab_at(place)];
  paint_spread(rules.deck, {{}, size}, canvas.by_layout(cards, {at.x + 8, at.y + 26, 40, 56}),
               canvas);
  paint_meeples(rules, t, place, canvas.by_layout(meeples, {at.x + 48, at.y + 26, 52, 58}), canvas);
}

inline constexpr std::string_view lab_floor = "#17384a";

inline Box floor_of(Box lab) { return {lab.x + 8, lab.y + 40, lab.width - 16, lab.height - 46}; }

inline void paint_lab(const Rules& rules, const Table& t, Lab lab, Box at, Canvas& canvas) {
  const std::string name(name_of(lab));
  const Maybe<Player> trail = t.trails[lab];
  const int y = canvas.by_layout(22, 15);
  canvas.group({.x = at.x, .y = at.y, .id = "lab-" + name}, {{"lab", name}, {"place", name}}, [&] {
    canvas.box({0, 0, at.width, at.height}, 18,
               {lab_floor, trail ? kit::seat_colour(*trail) : kit::raised, 3});
    canvas.text(16, y, label_of(lab), {16, kit::chalk, Anchor::start, 700});
    if (!trail) return;
    kit::seat_mark(canvas, *trail, 84, y, 6);
    canvas.text(95, y, say("trail"), {canvas.by_layout(12, 0), kit::dim, Anchor::start});
  });
  paint_contents(rules, t, place_of(lab), at, floor_of(at), {at.x + 136, at.y + 5, 160, 34},
                 canvas);
}

// The cards that are known in a lab. In the wide layout they cover its backs.
inline void paint_shelf(const Deck& deck, Lab lab, const Spread& spread, Box floor, Box shelf,
                        Canvas& canvas) {
  if (spread.known.empty()) return;
  canvas.box(canvas.by_layout(floor, shelf), 12, {lab_floor});
  canvas.text(shelf.x + 12, shelf.y + 15, label_of(lab),
              {canvas.by_layout(0, 14), kit::chalk, Anchor::start, 700});
  paint_spread(deck, spread,
               canvas.by_layout(floor, {shelf.x + 2, shelf.y + 28, 348, spread.tall_height()}),
               canvas);
}

inline void paint_center(const Rules& rules, const Table& t, Canvas& canvas) {
  const auto middle = [](Box box) {
    return kit::number(box.x + box.width / 2) + ' ' + kit::number(box.y + box.height / 2);
  };
  const Box at = canvas.by_layout(Box{400, 284, 240, 176}, Box{128, 134, 104, 90});
  std::string corridors;
  for (const Slot slot : all_slots) {
    const auto next = static_cast<Slot>((to_int(slot) + 1) % lab_count);
    corridors +=
        'M' + middle(at) + 'L' + middle(box_of(slot, canvas)) + 'L' + middle(box_of(next, canvas));
  }
  canvas.path(corridors, {"none", kit::raised, 14});
  canvas.group({at.x, at.y}, {{"place", "center"}}, [&] {
    canvas.box({0, 0, at.width, at.height}, at.height / 4, {"#2b2f55", kit::violet});
    canvas.text(at.width / 2, canvas.by_layout(20, 15), say("center"),
                {16, kit::chalk, Anchor::middle, 700});
  });
  paint_contents(rules, t, Place::center, at, {at.x, at.y + 36, at.width, 92},
                 {at.x, at.y + 133, at.width, 34}, canvas);
}

// The hand lies beside the achieved cards, or over them where they are open in a tall layout.
inline void paint_seat(const Rules& rules, const Table& t, Player seat, Player viewer,
                       const Holdings& held, Box at, Canvas& canvas) {
  const Player next = mover(rules, t);
  const bool stacked = canvas.tall() && held.open;
  kit::seat_panel(canvas, at, seat, viewer, is_seat(next) ? PlayerSet{next} : PlayerSet{});
  kit::points(canvas, at.x + (stacked ? 220 : 14), at.y + (stacked ? 22 : 53), held.score);
  const auto spread = [&](const char* name, const Spread& cards, Box area) {
    paint_spread(rules.deck, cards, area, canvas);
    if (cards.size == 0) return;
    canvas.text(area.x + area.width / 2, area.y + area.height + 9, say(name),
                {.size = 12, .colour = kit::dim, .room = area.width});
  };
  const int left = (std::min)(150, at.width - 80);
  const int width = (at.width - left - 8) / 2;
  const Box hand{at.x + left, at.y + 6, width, at.height - 26};
  const auto row = [&](int top, const Spread& cards) {
    return Box{at.x + 2, at.y + 40 + top, 348, cards.tall_height()};
  };
  canvas.group({.id = "hand-" + kit::number(seat)}, {{"seat", kit::number(seat)}},
               [&] { spread("hand", held.hand, stacked ? row(0, held.hand) : hand); });
  spread("achieved", held.achieved,
         stacked ? row(held.hand.captioned_height(), held.achieved)
                 : Box{hand.x + width, hand.y, width, hand.height});
}

// Gives the wide layout's height.
int paint_seats(const Rules& rules, const auto& at, Player viewer, kit::Column& column,
                Canvas& canvas) {
  const int players = rules.options.players;
  const int closed = viewer == Player::referee ? 0 : players - to_int(is_seat(viewer));
  int left = 16;
  int top = closed == 0 ? 698 : 786;
  for (const Player seat : kit::seats_from(viewer, players)) {
    const Holdings held = holdings(rules, at, seat, viewer);
    const int cards = held.hand.captioned_height() + held.achieved.captioned_height();
    const Box tall = column.next(held.open ? 44 + cards : 80);
    const Box wide =
        held.open ? Box{16, std::exchange(top, top + 144), 1008, 136}
                  : Box{std::exchange(left, left + 1016 / closed), 698, 1016 / closed - 8, 80};
    paint_seat(rules, at, seat, viewer, held, canvas.by_layout(wide, tall), canvas);
  }
  return top + 8;
}

// `at` is a sight or a position.
void paint(const Rules& rules, const auto& at, Player viewer, Canvas& canvas) {
  canvas.offer_tall_layout();
  const int width = canvas.by_layout(1040, kit::tall_width);
  kit::banner(canvas, width, say(Rules::title.display),
              say("turns played: {turns}, target: {target}",
                  {{"turns", at.turns}, {"target", rules.options.target}}));
  paint_center(rules, at, canvas);
  PerLab<Box> floors;
  for (const Slot slot : all_slots) {
    const Box box = box_of(slot, canvas);
    if (const Maybe<Lab> lab = at.ring[slot]) {
      paint_lab(rules, at, *lab, box, canvas);
      floors[*lab] = floor_of(box);
    } else {
      canvas.box(box, 18, {kit::panel});
    }
  }

  kit::Column column(4, 336);
  const auto spread_in = [&](Lab lab) { return Spread{known_in(at, lab), at.lab_sizes[lab]}; };
  const auto shelf_for = [&](Lab lab) {
    return known_in(at, lab).empty() ? Box{} : column.next(spread_in(lab).tall_height() + 32);
  };
  const auto shelve = [&](Lab lab, Box shelf) {
    paint_shelf(rules.deck, lab, spread_in(lab), floors[lab], shelf, canvas);
  };
  const LabSet choosing = at.step == Step::choose ? LabSet{current_lab(at)} : LabSet{};
  const Box first_shelf = choosing.empty() ? Box{} : shelf_for(current_lab(at));
  const int height = paint_seats(rules, at, viewer, column, canvas);
  canvas.group({.remembered = viewer != Player::referee}, {}, [&] {
    for (const Lab lab : at.ring.placed() - choosing) shelve(lab, shelf_for(lab));
  });
  // Of equal cards, a move means the one drawn last.
  for (const Lab lab : choosing) shelve(lab, first_shelf);
  canvas.resize(width, canvas.by_layout(height, column.bottom()));
}

}  // namespace tablerules::jelly_monster_lab::detail
