// The prizes, and then a row for each player.
#pragma once

#include <string>

#include "tablerules/games/goofspiel/game.hpp"
#include "tablerules/text/drawing.hpp"

namespace tablerules::goofspiel::detail {

using kit::Canvas;

void describe_captions(const Rules& /*rules*/, auto& captions) {
  captions({"rounds left: {rounds}", "prizes to come", "bid"});
}

inline Maybe<Card> bid_seen(const Position& p, Player seat, Player /*viewer*/) {
  return p.bids[seat];
}

inline Maybe<Card> bid_seen(const Sight& s, Player seat, Player viewer) {
  return seat == viewer ? s.bid : Maybe<Card>{};
}

// Each card keeps its own column, so gaps show what has gone.
inline int column_of(Card card) { return 150 + 53 * to_int(card); }

inline void paint_prizes(const Table& t, Canvas& canvas) {
  const auto prize = [&](Card card, int x, int scale) {
    canvas.group({x, 124, scale, 100, "prize-" + kit::number(card)}, {{"card", kit::number(card)}},
                 [&] { kit::number_card(canvas, to_int(card), kit::gold); });
  };
  canvas.box({16, 62, 928, 124}, 12, {kit::panel});
  canvas.text(182, 82, say("prizes to come"), kit::caption);
  canvas.group({92, 124, 150}, {}, [&] { kit::card_slot(canvas); });
  for (const Card card : t.prizes) prize(card, column_of(card), 80);
  if (t.prize) prize(*t.prize, 92, 150);
}

// `at` is a sight or a position.
void paint(const Rules& rules, const auto& at, Player viewer, Canvas& canvas) {
  constexpr int row = 100;
  canvas.resize(960, 202 + row * rules.options.players);
  kit::banner(canvas, 960, say(Rules::title.display),
              say("rounds left: {rounds}", {{"rounds", at.rounds_left}}));
  paint_prizes(at, canvas);
  for (const Player seat : rules.everyone) {
    const int top = 196 + row * to_int(seat);
    const auto card = [&](Card value, int x) {
      canvas.group({x, top + 45, 100, 100, "card-" + kit::number(seat) + '-' + kit::number(value)},
                   {{"seat", kit::number(seat)}, {"card", kit::number(value)}},
                   [&] { kit::number_card(canvas, to_int(value), kit::seat_colour(seat)); });
    };
    kit::seat_panel(canvas, {16, top, 928, 90}, seat, viewer, at.waiting);
    kit::points(canvas, 30, top + 60, at.scores[seat]);
    for (const Card value : at.hands[seat]) card(value, column_of(value));
    canvas.group({906, top + 45}, {}, [&] {
      kit::card_slot(canvas);
      canvas.text(0, 0, say("bid"), {12, kit::dim});
    });
    if (const Maybe<Card> bid = bid_seen(at, seat, viewer)) {
      card(*bid, 906);
    } else if (has_bid(rules, at).contains(seat)) {
      canvas.group({906, top + 45}, {}, [&] { kit::card_back(canvas); });
    }
  }
}

}  // namespace tablerules::goofspiel::detail
