// The ring of labs around the center, and under it the players, with a row for each open hand.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "tablerules/games/jelly_monster_lab/look/components.hpp"
#include "tablerules/games/jelly_monster_lab/look/monsters.hpp"

namespace tablerules::jelly_monster_lab::detail {

void describe_captions(const Rules& /*rules*/, auto& captions) {
  captions({"turns played: {turns}, target: {target}", "center", "trail", "hand", "achieved"});
}

// What the viewer knows of one player.
struct Holdings {
  Pile hand;
  ExperimentSet achieved;
  std::optional<int> score;
};

inline Holdings holdings(const Rules& rules, const Position& p, Player seat, Player /*viewer*/) {
  return {p.hands[seat], p.achieved[seat], score(rules, p, seat)};
}

inline Holdings holdings(const Rules& rules, const Sight& s, Player seat, Player viewer) {
  if (seat == viewer) return {s.hand, s.achieved, seen_score(rules, s, seat)};
  return {{}, {}, seen_score(rules, s, seat)};
}

inline const Pile& known_in(const Position& p, Lab lab) { return p.labs[lab]; }
inline const Pile& known_in(const Sight& s, Lab lab) { return s.known[lab]; }

inline Box box_of(Slot slot) {
  const auto [x, y] = slot_places[static_cast<std::size_t>(slot)];
  return {368 + 176 * x, 274 - 212 * y, 304, 196};
}
inline constexpr Box center_box{400, 284, 240, 176};

// The cards that are known, and one back for all the rest of a pile of `size`.
inline void paint_pile(const Deck& deck, const Pile& known, int size, Box area, Canvas& canvas) {
  const int unknown = size - known.size();
  const kit::Grid grid(area, known.distinct().size() + to_int(unknown > 0), 78, 110);
  const PartBag parts = deck.parts_in(known);
  int index = 0;
  for (const Part part : parts.distinct()) {
    paint_part(deck, part, parts.count(part), grid.place(index++), canvas);
  }
  for (const Experiment experiment : deck.experiments_in(known)) {
    paint_experiment(deck, experiment, grid.place(index++), canvas);
  }
  if (unknown <= 0) return;
  canvas.group(grid.place(index), {}, [&] {
    canvas.group({0, 0, 152}, {}, [&] { kit::card_back(canvas); });
    canvas.disc(0, 0, 21, {kit::panel, "#5d92b0", 1});
    canvas.text(0, 0, kit::number(unknown), {20, kit::chalk, Anchor::middle, 700});
  });
}

inline void paint_meeples(const Rules& rules, const Table& t, Place place, int right, int y,
                          Canvas& canvas) {
  constexpr std::string_view standing =
      "M0-16a6 6 0 0 1 5 10l9 4v5h-7l5 12h-9l-3-6l-3 6h-9l5-12h-7v-5l9-4a6 6 0 0 1 5-10Z";
  constexpr std::string_view lying =
      "M-16 0a6 6 0 0 1 10-5l4-9h5v7l12-5v9l-6 3l6 3v9l-12-5v7h-5l-4-9a6 6 0 0 1-10-5Z";
  for (const Player seat : rules.everyone) {
    if (t.meeples[seat] != place) continue;
    canvas.group({right -= 32, y, 100, 100, "meeple-" + kit::number(seat)},
                 {{"seat", kit::number(seat)}, {"place", std::string(name_of(place))}}, [&] {
                   canvas.path(t.lying.contains(seat) ? lying : standing,
                               {kit::seat_colour(seat), kit::ink, 1});
                   kit::seat_mark(canvas, seat, 0, 0, 4, {kit::ink});
                 });
  }
}

inline void paint_lab(const Rules& rules, const Table& t, Lab lab, const Pile& known, Box at,
                      Canvas& canvas) {
  const std::string name(name_of(lab));
  const Maybe<Player> trail = t.trails[lab];
  canvas.group({.x = at.x, .y = at.y, .id = "lab-" + name}, {{"lab", name}, {"place", name}}, [&] {
    canvas.box({0, 0, at.width, at.height}, 18,
               {"#17384a", trail ? kit::seat_colour(*trail) : kit::raised, 3});
    canvas.text(16, 22, label_of(lab), {16, kit::chalk, Anchor::start, 700});
    if (!trail) return;
    kit::seat_mark(canvas, *trail, 84, 22, 6);
    canvas.text(95, 22, say("trail"), kit::caption);
  });
  paint_pile(rules.deck, known, t.lab_sizes[lab],
             {at.x + 8, at.y + 40, at.width - 16, at.height - 46}, canvas);
  paint_meeples(rules, t, place_of(lab), at.x + at.width + 6, at.y + 22, canvas);
}

inline void paint_center(const Rules& rules, const Table& t, Canvas& canvas) {
  const auto middle = [](Box at) {
    return kit::number(at.x + at.width / 2) + ' ' + kit::number(at.y + at.height / 2);
  };
  std::string corridors;
  for (const Slot slot : all_slots) {
    const auto next = static_cast<Slot>((to_int(slot) + 1) % lab_count);
    corridors += 'M' + middle(center_box) + 'L' + middle(box_of(slot)) + 'L' + middle(box_of(next));
  }
  canvas.path(corridors, {"none", kit::raised, 14});
  const Box at = center_box;
  canvas.group({at.x, at.y}, {{"place", "center"}}, [&] {
    canvas.box({0, 0, at.width, at.height}, 44, {"#2b2f55", kit::violet});
    canvas.text(at.width / 2, 20, say("center"), {16, kit::chalk, Anchor::middle, 700});
  });
  paint_pile(rules.deck, {}, t.center_size, {at.x, at.y + 36, at.width, 92}, canvas);
  paint_meeples(rules, t, Place::center, at.x + at.width / 2 + 16 * (rules.options.players + 1),
                at.y + 150, canvas);
}

inline void paint_seat(const Rules& rules, const Table& t, Player seat, Player viewer,
                       const Holdings& known, Box at, Canvas& canvas) {
  const Player next = mover(rules, t);
  kit::seat_panel(canvas, at, seat, viewer, is_seat(next) ? PlayerSet{next} : PlayerSet{});
  kit::points(canvas, at.x + 14, at.y + 53, known.score);
  const int left = (std::min)(150, at.width - 80);
  const int width = (at.width - left - 8) / 2;
  const auto pile = [&](const char* name, const Pile& cards, int size, int x) {
    paint_pile(rules.deck, cards, size, {x, at.y + 6, width, at.height - 26}, canvas);
    const kit::Lettering caption{.size = 10, .colour = kit::dim, .room = width};
    if (size > 0) canvas.text(x + width / 2, at.y + at.height - 11, say(name), caption);
  };
  pile("hand", known.hand, t.hand_sizes[seat], at.x + left);
  pile("achieved", Pile(rules.deck.cards(known.achieved)), t.achieved_sizes[seat],
       at.x + left + width);
}

// `at` is a sight or a position.
void paint(const Rules& rules, const auto& at, Player viewer, Canvas& canvas) {
  kit::banner(canvas, 1040, say(Rules::title.display),
              say("turns played: {turns}, target: {target}",
                  {{"turns", at.turns}, {"target", rules.options.target}}));
  paint_center(rules, at, canvas);
  const auto paint_slot = [&](Slot slot) {
    const Maybe<Lab> lab = at.ring[slot];
    if (lab) paint_lab(rules, at, *lab, known_in(at, *lab), box_of(slot), canvas);
    if (!lab) canvas.box(box_of(slot), 18, {kit::panel});
  };
  // Of equal cards, a move means the one drawn last: so the lab where a player chooses comes last.
  Maybe<Slot> choosing;
  for (const Slot slot : all_slots) {
    if (at.step == Step::choose && at.ring[slot] == current_lab(at)) {
      choosing = slot;
    } else {
      paint_slot(slot);
    }
  }

  const auto seat_at = [&](Player seat, Box box) {
    paint_seat(rules, at, seat, viewer, holdings(rules, at, seat, viewer), box, canvas);
  };
  PlayerSet open = is_seat(viewer) ? PlayerSet{viewer} : PlayerSet{};
  if (viewer == Player::referee) open = rules.everyone;
  const PlayerSet closed = rules.everyone - open;
  int left = 16;
  for (const Player seat : closed) {
    seat_at(seat, {left, 698, 1016 / closed.size() - 8, 80});
    left += 1016 / closed.size();
  }
  int top = closed.empty() ? 698 : 786;
  for (const Player seat : open) {
    seat_at(seat, {16, top, 1008, 136});
    top += 144;
  }
  if (choosing) paint_slot(*choosing);
  canvas.resize(1040, top + 8);
}

}  // namespace tablerules::jelly_monster_lab::detail
