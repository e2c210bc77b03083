// The prizes, and then a row for each player.
#pragma once

#include <string>

#include "tablerules/games/goofspiel/game.hpp"
#include "tablerules/text/drawing.hpp"

namespace tablerules::goofspiel::detail {

using kit::Box, kit::Canvas, kit::Group;

void describe_captions(const Rules& /*rules*/, auto& captions) {
  captions({"rounds left: {rounds}", "prizes to come", "bid"});
}

inline Maybe<Card> bid_seen(const Position& p, Player seat, Player /*viewer*/) {
  return p.bids[seat];
}

inline Maybe<Card> bid_seen(const Sight& s, Player seat, Player viewer) {
  return seat == viewer ? s.bid : Maybe<Card>{};
}

// Each card keeps its own column in a panel, so gaps show what has gone.
inline Group place_of(Card card, Box panel, const Canvas& canvas) {
  return canvas.by_layout(Group{150 + 53 * to_int(card), panel.y + panel.height / 2},
                          Group{26 * to_int(card) - 2, panel.y + panel.height - 24, 55});
}

inline void paint_prizes(const Table& t, Box panel, Canvas& canvas) {
  const auto prize = [&](Card card, Group at) {
    at.id = "prize-" + kit::number(card);
    canvas.group(at, {{"card", kit::number(card)}},
                 [&] { kit::number_card(canvas, to_int(card), kit::gold); });
  };
  const Group turned_up = canvas.by_layout(Group{92, 124, 150}, Group{312, panel.y + 40});
  canvas.box(panel, 12, {kit::panel});
  canvas.text(canvas.by_layout(182, 14), panel.y + canvas.by_layout(16, 66), say("prizes to come"),
              kit::caption);
  canvas.group(turned_up, {}, [&] { kit::card_slot(canvas); });
  for (const Card card : t.prizes) prize(card, place_of(card, panel, canvas));
  if (t.prize) prize(*t.prize, turned_up);
}

// `at` is a sight or a position.
void paint(const Rules& rules, const auto& at, Player viewer, Canvas& canvas) {
  constexpr int row = 100;
  canvas.offer_tall_layout();
  const int width = canvas.by_layout(960, kit::tall_width);
  kit::Column column;
  kit::banner(canvas, width, say(Rules::title.display),
              say("rounds left: {rounds}", {{"rounds", at.rounds_left}}));
  paint_prizes(at, canvas.by_layout({16, 62, 928, 124}, column.next(124)), canvas);
  for (const Player seat : kit::seats_from(viewer, rules.options.players)) {
    const Box panel = canvas.by_layout({16, 196 + row * to_int(seat), 928, 90}, column.next(96));
    const Group bid = canvas.by_layout(Group{906, panel.y + 45}, Group{328, panel.y + 27, 64});
    const auto card = [&](Card value, Group place) {
      place.id = "card-" + kit::number(seat) + '-' + kit::number(value);
      canvas.group(place, {{"seat", kit::number(seat)}, {"card", kit::number(value)}},
                   [&] { kit::number_card(canvas, to_int(value), kit::seat_colour(seat)); });
    };
    kit::seat_panel(canvas, panel, seat, viewer, at.waiting);
    kit::points(canvas, canvas.by_layout(30, 180), panel.y + canvas.by_layout(60, 22),
                at.scores[seat]);
    for (const Card value : at.hands[seat]) card(value, place_of(value, panel, canvas));
    canvas.group(bid, {}, [&] {
      kit::card_slot(canvas);
      canvas.text(0, 0, say("bid"), {canvas.by_layout(12, 19), kit::dim});
    });
    if (const Maybe<Card> seen = bid_seen(at, seat, viewer)) {
      card(*seen, bid);
    } else if (has_bid(rules, at).contains(seat)) {
      canvas.group(bid, {}, [&] { kit::card_back(canvas); });
    }
  }
  canvas.resize(width, canvas.by_layout(202 + row * rules.options.players, column.bottom()));
}

}  // namespace tablerules::goofspiel::detail
