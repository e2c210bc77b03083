// The tides, and then a row for each player: its water, its buoys and its cards.
#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "tablerules/games/turn_the_tide/game.hpp"
#include "tablerules/text/drawing.hpp"

namespace tablerules::turn_the_tide::detail {

using kit::Anchor, kit::Canvas, kit::Group;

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
  canvas.text(0, 0, kit::number(level), {22, kit::ink, Anchor::middle, 700});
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

inline void paint_tides(const Table& t, Canvas& canvas) {
  const auto tide = [&](Tide value, const Group& at) {
    canvas.group(at, {{"tide", kit::number(value)}}, [&] { paint_water(canvas, to_int(value)); });
  };
  const auto drawn = [&](Maybe<Tide> value, int x, const char* id, const char* taker) {
    canvas.group({x, 114, 125}, {}, [&] { kit::card_slot(canvas); });
    canvas.text(x, 171, say(taker), {11, kit::dim});
    if (value) tide(*value, {x, 114, 125, 100, id});
  };
  canvas.box({16, 62, 1008, 124}, 12, {kit::panel});
  drawn(t.low_tide, 72, "low-tide", "highest card");
  drawn(t.high_tide, 164, "high-tide", "second");
  canvas.text(240, 86, say("tides to come"), kit::caption);
  for (int n = 0; n < t.pile.size(); ++n) tide(t.pile.nth(n), {255 + 32 * n, 126, 62});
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
  int x = 296 - step / 2;
  for (const Card card : held) paint_card(canvas, card, {x += step, top + 42, 2 * step}, seat);
  // A bid that is face down may be any card, known or not, so the hand keeps them all.
  for (int n = 0; n < unknown; ++n) {
    canvas.group({x += step, top + 42, 2 * step}, {}, [&] { kit::card_back(canvas); });
  }
  x = 282;
  for (const Card card : played) paint_card(canvas, card, {x += 26, top + 94, 50, 55}, seat);
  canvas.group({988, top + 50}, {}, [&] {
    has_bid ? kit::card_back(canvas) : kit::card_slot(canvas);
    canvas.text(0, 46, say("bid"), {11, kit::dim});
  });
  if (bid) paint_card(canvas, *bid, {988, top + 50}, seat);
}

// `at` is a sight or a position.
void paint(const Rules& rules, const auto& at, Player viewer, Canvas& canvas) {
  constexpr int row = 126;
  const int players = rules.options.players;
  const bool dealing = at.step == Step::deal;
  canvas.resize(1040, 202 + row * players);
  kit::banner(canvas, 1040, say(Rules::title.display),
              dealing
                  ? say("dealing")
                  : say("round {round} of {rounds}, tricks played: {tricks}",
                        {{"round", at.round + 1}, {"rounds", rules.rounds}, {"tricks", at.trick}}));
  paint_tides(at, canvas);
  for (const Player seat : rules.everyone) {
    const int top = 196 + row * to_int(seat);
    const bool out = !dealing && !at.afloat.contains(seat);
    kit::seat_panel(canvas, {16, top, 1008, 116}, seat, viewer, at.waiting);
    kit::points(canvas, 30, top + 54, at.scores[seat]);
    const kit::Grid buoys({24, top + 72, 188, 40}, at.starting_buoys[seat], 24, 24);
    for (int n = 0; n < at.starting_buoys[seat]; ++n) {
      Group buoy = buoys.place(n, "buoy-" + kit::number(seat) + '-' + kit::number(n));
      buoy.opacity = n < at.buoys[seat] ? 100 : 15;
      paint_buoy(canvas, buoy);
    }
    canvas.group({250, top + 50, 100, out ? 30 : 100}, {},
                 [&] { paint_water(canvas, at.water[seat]); });
    const bool sinking = highest_water(at).contains(seat);
    canvas.text(250, top + 96,
                say(out       ? "out"
                    : sinking ? "highest"
                              : "water"),
                {11, out || sinking ? buoy_red : kit::dim});
    paint_hand(rules, at, seat, at.hands[seat], bid_seen(at, seat, viewer), top, canvas);
  }
}

}  // namespace tablerules::turn_the_tide::detail
