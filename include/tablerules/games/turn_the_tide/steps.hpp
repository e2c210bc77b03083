// The three steps: for each, its moves, its refusals and its effect.
#pragma once

#include <optional>

#include "tablerules/core/detail/speed.hpp"
#include "tablerules/games/turn_the_tide/round.hpp"

namespace tablerules::turn_the_tide::detail {

using tablerules::detail::in_order;

// Deal

inline Player next_dealt(const Rules& rules, const Table& t) {
  return static_cast<Player>(t.dealt / rules.hand_size);
}

inline CardSet undealt(const PerPlayer<CardSet, 5>& hands) {
  CardSet cards = all_cards;
  for (const Player seat : all_seats(5)) cards -= hands[seat];
  return cards;
}

inline void deal(const Rules& rules, Position& p, Card card, auto& sink) {
  const Player player = next_dealt(rules, p);
  p.hands[player].insert(card);
  sink(events::Dealt{player, {card, {player}}});
  if (++p.dealt == rules.cards_dealt()) begin_round(rules, p, sink);
}

// Tide

inline void draw_tide(Position& p, Tide tide, auto& sink) {
  p.pile.erase(tide);
  sink(events::TideDrawn{tide});
  if (!p.low_tide) {
    p.low_tide = tide;
    return;
  }
  const auto [lower, higher] = in_order(*p.low_tide, tide);
  p.low_tide = lower;
  p.high_tide = higher;
  p.waiting = p.afloat;
  p.step = Step::play;
}

// Play. `at` is a position, or the sight of `seat`.

CardSet playable(const auto& at, Player seat) { return at.hands[seat] - at.played; }

std::optional<Refusal> refuse_play(const auto& at, Player seat, Card card) {
  if (!at.hands[seat].contains(card)) return refusals::NotInHand{card};
  if (at.played.contains(card)) return refusals::AlreadyPlayed{card};
  return std::nullopt;
}

inline void place_bid(Position& p, Player seat, Card card) {
  p.bids.fill(seat, card);
  p.in_play.insert(card);
}

inline void play(const Rules& rules, Position& p, Player seat, Card card, auto& sink) {
  place_bid(p, seat, card);
  p.waiting.erase(seat);
  sink(events::BidMade{seat, {card, {seat}}});
  if (p.waiting.empty()) settle_trick(rules, p, sink);
}

// The game's side of core/rules.hpp

inline Position opening(const Rules& /*rules*/) { return {}; }

inline PlayerSet waiting(const Rules& /*rules*/, const Table& t) { return t.waiting; }

inline Player mover(const Rules& /*rules*/, const Table& t) {
  if (t.step == Step::play) return t.waiting.lowest();
  return t.step == Step::over ? Player::over : Player::chance;
}

inline Prompt ask(const Rules& rules, const Table& t) {
  if (t.step == Step::deal) return prompts::Deal{next_dealt(rules, t)};
  if (t.step == Step::tide) return prompts::DrawTide{};
  if (t.step == Step::play) return prompts::Play{*t.low_tide, *t.high_tide};
  return prompts::Over{};
}

inline int score(const Rules& /*rules*/, const Table& t, Player player) { return t.scores[player]; }

inline void offer(const Rules& rules, const Position& p, Player seat, auto&& use) {
  if (p.step == Step::play) {
    return use(each<moves::Play>(counted(playable(p, seat), rules.hand_size - p.trick)));
  }
  if (p.step == Step::tide) return use(drawn_from<moves::DrawTide>(p.pile));
  return use(each<moves::Deal>(counted(undealt(p.hands), card_range.size() - p.dealt)));
}

inline std::optional<Refusal> refuse(const Rules& /*rules*/, const Position& p, Player seat,
                                     Move move) {
  if (p.step == Step::play) return refuse_play(p, seat, move.as<moves::Play>().card);
  if (p.step == Step::tide && move.is<moves::DrawTide>()) {
    const Tide tide = move.as<moves::DrawTide>().tide;
    if (p.pile.count(tide) == 0) return refusals::TideGone{tide};
  } else if (p.step == Step::deal && move.is<moves::Deal>()) {
    const Card card = move.as<moves::Deal>().card;
    if (!undealt(p.hands).contains(card)) return refusals::AlreadyDealt{card};
  } else {
    return tablerules::refusals::WrongStep{};
  }
  return std::nullopt;
}

inline void advance(const Rules& rules, Position& p, Player seat, Move move, auto& sink) {
  if (move.is<moves::Play>()) return play(rules, p, seat, move.as<moves::Play>().card, sink);
  if (move.is<moves::DrawTide>()) return draw_tide(p, move.as<moves::DrawTide>().tide, sink);
  return deal(rules, p, move.as<moves::Deal>().card, sink);
}

}  // namespace tablerules::turn_the_tide::detail
