// A war: each side draws a card, and the highest total decides what becomes of the blob.
#pragma once

#include <algorithm>
#include <optional>

#include "tablerules/games/blob_ball/turn.hpp"

namespace tablerules::blob_ball::detail {

inline Side next_to_draw(const War& war) {
  if (war.sides.contains(Side::lifter) && !war.lifter_card) return Side::lifter;
  if (war.sides.contains(Side::defender) && !war.defender_card) return Side::defender;
  return Side::physics;
}

// `p` is a Position, const or not.
inline auto& deck_of(auto& p, Side side) {
  return side == Side::physics ? p.physics_deck : p.decks[player_of(p, side)];
}

inline int total(const Position& p, Side side, Card card) {
  return to_int(card) + bonus_of(p, side);
}

// A deck that runs out is whole again at once.
inline CardSet deck_after(CardSet deck, Card drawn) {
  deck.erase(drawn);
  return deck.empty() ? whole_deck : deck;
}

inline auto card_menu(const Position& p) {
  return each<moves::Card>(deck_of(p, next_to_draw(p.war)));
}

inline std::optional<Refusal> refuse_card(const Position& p, Card card) {
  const Side side = next_to_draw(p.war);
  if (!deck_of(p, side).contains(card)) return refusals::CardGone{side, card};
  return std::nullopt;
}

// The card that a side has drawn in this round, but for the last side's.
inline auto& card_of(auto& war, Side side) {
  return side == Side::lifter ? war.lifter_card : war.defender_card;
}

void win_war(const Rules& rules, Position& p, Side winner, auto& sink) {
  p.war = {};
  sink(events::WarWon{winner});
  switch (winner) {
    case Side::lifter:
      drop_blob(p, sink);
      p.holder = p.player;
      sink(events::Lifted{p.player});
      return go_on(rules, p, sink);
    case Side::defender:
      return go_on(rules, p, sink);
    case Side::physics:
      drop_blob(p, sink);
      p.step = Step::direction;
  }
}

// If several sides share the highest total, only they draw again.
void settle_round(const Rules& rules, Position& p, Card last_card, auto& sink) {
  Map<Side, int, 3> totals;
  int highest = 0;
  for (const Side side : p.war.sides) {
    totals[side] =
        total(p, side, side == p.war.sides.highest() ? last_card : *card_of(p.war, side));
    highest = (std::max)(highest, totals[side]);
  }
  SideSet leaders;
  for (const Side side : p.war.sides) leaders.insert_if(totals[side] == highest, side);

  if (!leaders.several()) return win_war(rules, p, leaders.lowest(), sink);
  p.war = {leaders, {}, {}};
  sink(events::WarTied{highest});
}

void draw_card(const Rules& rules, Position& p, Card card, auto& sink) {
  const Side side = next_to_draw(p.war);
  sink(events::CardDrawn{side, card, total(p, side, card)});
  CardSet& deck = deck_of(p, side);
  deck = deck_after(deck, card);
  if (deck == whole_deck) sink(events::DeckRestored{side});

  if (side == p.war.sides.highest()) return settle_round(rules, p, card, sink);
  card_of(p.war, side) = card;
}

}  // namespace tablerules::blob_ball::detail
