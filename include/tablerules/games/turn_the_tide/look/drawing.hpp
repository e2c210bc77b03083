// The tides, and then a row for each player: its water, its buoys and its cards.
#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "tablerules/games/turn_the_tide/game.hpp"
#include "tablerules/text/drawing.hpp"

namespace tablerules::turn_the_tide::detail {

using kit::Anchor, kit::Box, kit::Canvas, kit::Group;

inline constexpr std::string_view sea = "#3d9be0";
inline constexpr std::string_view buoy_red = "#f2603f";

void describe_captions(const Rules& /*rules*/, auto& captions) {
  captions({"dealing", "round {round} of {rounds}, tricks played: {tricks}", "highest card",
            "second", "tides to come", "water", "highest", "out", "bid"});
}

inline Maybe<Card> bid_seen(const Position& p, Player seat, Player /*viewer*/) {
  return p.bids[seat];
}

inline Maybe<Card> bid_seen(const Sight& s, Player seat, Player viewer) {
  return seat == viewer ? s.bid : Maybe<Card>{};
}

// A card whose water stands as high as the level.
inline void paint_water(Canvas& canvas, int level) {
  kit::card_face(canvas, "#d9efff");
  if (level > 0) {
    canvas.path("M-21 30V" + kit::number(26 - level * 4) + "q5-5 10.5 0t10.5 0t10.5 0t10.5 0V30Z",
                {sea, {}, 0, 75});
  }
  canvas.text(0, 0, kit::number(level), {canvas.by_layout(22, 26), kit::ink, Anchor::middle, 700});
}

inline void paint_buoy(Canvas& canvas, const Group& at) {
  canvas.group(at, {}, [&] {
    canvas.disc(0, 0, 8, {"none", kit::chalk, 5});
    canvas.path("M-2-8h4M-2 8h4M-8-2v4M8-2v4", {"none", buoy_red, 5});
  });
}

// The weather worsens as the numbers rise. The buoy that a card brings is at its foot.
inline void paint_card(Canvas& canvas, Card card, Group at, Player holder) {
  constexpr std::array<std::string_view, 5> skies{"#ffe9a8", "#d5ecd2", "#c4e0f2", "#b3c0dd",
                                                  "#a39ec4"};
  constexpr std::string_view cloud = "M-9-13a4 4 0 0 1 1-8a6 6 0 0 1 11-2a5 5 0 0 1 5 10Z";
  const int weather = (to_int(card) - 1) / 12;
  at.id = "card-" + kit::number(card);
  canvas.group(at, {{"seat", kit::number(holder)}, {"card", kit::number(card)}}, [&] {
    kit::card_face(canvas, skies[static_cast<std::size_t>(weather)]);
    if (weather < 2) canvas.disc(4 * weather, -20, 6, {"#f5a623"});
    if (weather > 0) canvas.path(cloud, {weather < 3 ? "#ffffff" : "#4b5570"});
    if (weather == 4) canvas.path("M1-21l-4 6h5l-3 6", {"none", kit::gold});
    canvas.text(0, 2, kit::number(card), {20, kit::ink, Anchor::middle, 700});
    const int halves = half_buoys(CardSet{card});
    if (halves == 1) canvas.path("M-5 23a5 5 0 0 1 10 0", {"none", buoy_red, 3});
    if (halves == 2) canvas.disc(0, 21, 5, {"none", buoy_red, 3});
  });
}

inline void paint_tides(const Table& t, Box panel, Canvas& canvas) {
  const auto tide = [&](Tide value, const Group& at) {
    canvas.group(at, {{"tide", kit::number(value)}}, [&] { paint_water(canvas, to_int(value)); });
  };
  const auto drawn = [&](Maybe<Tide> value, int x, const char* id, const char* taker) {
    canvas.group({x, panel.y + 52, 125}, {}, [&] { kit::card_slot(canvas); });
    canvas.text(x, panel.y + 109, say(taker), {12, kit::dim});
    if (value) tide(*value, {x, panel.y + 52, 125, 100, id});
  };
  canvas.box(panel, 12, {kit::panel});
  drawn(t.low_tide, canvas.by_layout(72, 48), "low-tide", "highest card");
  drawn(t.high_tide, canvas.by_layout(164, 122), "high-tide", "second");
  canvas.text(canvas.by_layout(240, 164), panel.y + canvas.by_layout(24, 12), say("tides to come"),
              kit::caption);
  for (int n = 0; n < t.pile.size(); ++n) {
    tide(t.pile.nth(n), canvas.by_layout(Group{255 + 32 * n, 126, 62},
                                         Group{176 + n % 8 * 23, panel.y + 39 + n / 8 * 33, 47}));
  }
}

// A tall panel has the cards that are known in rows, the played ones last, and leaves out the
// backs.
inline constexpr int cards_in_row = 12;
inline int tall_height(CardSet hand) {
  return 80 + 42 * ((hand.size() + cards_in_row - 1) / cards_in_row);
}

// `hand` holds the cards that the viewer knows to be the seat's.
inline void paint_hand(const Rules& rules, const Table& t, Player seat, CardSet hand,
                       Maybe<Card> bid, int top, Canvas& canvas) {
  const bool has_bid = t.step == Step::play && (t.afloat - t.waiting).contains(seat);
  const CardSet played = hand & t.played;
  const CardSet held = bid ? hand - played - CardSet{*bid} : hand - played;
  const int dealt = std::clamp(t.dealt - to_int(seat) * rules.hand_size, 0, rules.hand_size);
  const int unknown = dealt - hand.size();
  const int step = (std::min)(50, 660 / rules.hand_size);
  int shown = 0;
  const auto show = [&](Card card, const Group& wide) {
    const Group tall{21 + shown % cards_in_row * 29, top + 96 + shown / cards_in_row * 42, 60,
                     wide.opacity};
    paint_card(canvas, card, canvas.by_layout(wide, tall), seat);
    ++shown;
  };
  int x = 296 - step / 2;
  for (const Card card : held) show(card, {x += step, top + 42, 2 * step});
  // A bid that is face down may be any card, known or not, so the hand keeps them all.
  for (int n = 0; n < unknown; ++n) {
    canvas.group({x += step, top + 42, canvas.by_layout(2 * step, 0)}, {},
                 [&] { kit::card_back(canvas); });
  }
  x = 282;
  for (const Card card : played) show(card, {x += 26, top + 94, 50, 55});
  const Group slot = canvas.by_layout(Group{988, top + 50}, Group{328, top + 31, 75});
  canvas.group(slot, {}, [&] { has_bid ? kit::card_back(canvas) : kit::card_slot(canvas); });
  canvas.text(slot.x, top + canvas.by_layout(96, 66), say("bid"), {12, kit::dim});
  if (bid) paint_card(canvas, *bid, slot, seat);
}

inline void paint_standing(const Table& t, Player seat, Box panel, Canvas& canvas) {
  const int top = panel.y;
  kit::points(canvas, panel.x + 14, top + 54, t.scores[seat]);
  const kit::Grid buoys(canvas.by_layout(Box{24, top + 72, 188, 40}, Box{150, top + 6, 100, 64}),
                        t.starting_buoys[seat], 24, 24);
  for (int n = 0; n < t.starting_buoys[seat]; ++n) {
    Group buoy = buoys.place(n, "buoy-" + kit::number(seat) + '-' + kit::number(n));
    buoy.opacity = n < t.buoys[seat] ? 100 : 15;
    paint_buoy(canvas, buoy);
  }
  const bool out = t.step != Step::deal && !t.afloat.contains(seat);
  const bool sinking = highest_water(t).contains(seat);
  Group water = canvas.by_layout(Group{250, top + 50}, Group{278, top + 31, 75});
  water.opacity = out ? 30 : 100;
  canvas.group(water, {}, [&] { paint_water(canvas, t.water[seat]); });
  canvas.text(water.x, top + canvas.by_layout(96, 66),
              say(out       ? "out"
                  : sinking ? "highest"
                            : "water"),
              {12, out || sinking ? buoy_red : kit::dim});
}

// `at` is a sight or a position.
void paint(const Rules& rules, const auto& at, Player viewer, Canvas& canvas) {
  constexpr int row = 126;
  canvas.offer_tall_layout();
  const int width = canvas.by_layout(1040, kit::tall_width);
  kit::Column column;
  kit::banner(canvas, width, say(Rules::title.display),
              at.step == Step::deal
                  ? say("dealing")
                  : say("round {round} of {rounds}, tricks played: {tricks}",
                        {{"round", at.round + 1}, {"rounds", rules.rounds}, {"tricks", at.trick}}));
  paint_tides(at, canvas.by_layout({16, 62, 1008, 124}, column.next(126)), canvas);
  for (const Player seat : kit::seats_from(viewer, rules.options.players)) {
    const Box panel = canvas.by_layout({16, 196 + row * to_int(seat), 1008, 116},
                                       column.next(tall_height(at.hands[seat])));
    kit::seat_panel(canvas, panel, seat, viewer, at.waiting);
    paint_standing(at, seat, panel, canvas);
    paint_hand(rules, at, seat, at.hands[seat], bid_seen(at, seat, viewer), panel.y, canvas);
  }
  canvas.resize(width, canvas.by_layout(202 + row * rules.options.players, column.bottom()));
}

}  // namespace tablerules::turn_the_tide::detail
