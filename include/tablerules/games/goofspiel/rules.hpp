// Goofspiel, the Game of Pure Strategy: a traditional game. The rules are in docs/games.
#pragma once

#include <optional>

#include "tablerules/core/rules.hpp"
#include "tablerules/games/goofspiel/events.hpp"
#include "tablerules/games/goofspiel/moves.hpp"
#include "tablerules/games/goofspiel/options.hpp"

namespace tablerules::goofspiel::detail {

struct Rules {
  using Options = goofspiel::Options;
  using Position = goofspiel::Position;
  using Sight = goofspiel::Sight;
  using Move = goofspiel::Move;
  using Event = goofspiel::Event;
  using Refusal = goofspiel::Refusal;
  using Prompt = goofspiel::Prompt;
  class Sampler;

  static constexpr Title title{"goofspiel", "Goofspiel", "bid for prizes, all at once"};
  static constexpr int max_moves = 13;  // a whole hand, or the whole prize pile
  // The last bid, five cards shown and the outcome; then the same for the round that plays itself.
  static constexpr int max_events = 2 * (1 + 5 + 1);

  Options options;
  PlayerSet everyone = all_seats(options.players);
};

inline Range domain(const Rules& rules, Card /*type*/) { return {1, rules.options.cards}; }

inline Bounds bounds(const Rules& rules) {
  const auto [players, cards] = rules.options;
  return {.score = {0, cards * (cards + 1) / 2},
          .player_steps = players * (cards - 1),
          .chance_steps = cards - 1};
}

inline Position opening(const Rules& rules) {
  Position p;
  p.rounds_left = static_cast<std::uint8_t>(rules.options.cards);
  p.prizes = CardSet::of(domain(rules, Card{}));
  for (const Player player : rules.everyone) p.hands[player] = p.prizes;
  return p;
}

inline PlayerSet waiting(const Rules& /*rules*/, const Table& t) { return t.waiting; }

inline PlayerSet has_bid(const Rules& rules, const Table& t) {
  return t.prize ? rules.everyone - t.waiting : PlayerSet{};
}

inline Player mover(const Rules& /*rules*/, const Table& t) {
  if (!t.waiting.empty()) return t.waiting.lowest();
  return t.prizes.empty() ? Player::over : Player::chance;
}

inline Prompt ask(const Rules& /*rules*/, const Table& t) {
  if (t.prize) return prompts::Bid{*t.prize};
  if (!t.prizes.empty()) return prompts::Prize{};
  return prompts::Over{};
}

inline int score(const Rules& /*rules*/, const Table& t, Player player) { return t.scores[player]; }

// `t` is a position, or the sight of `seat`.
inline void offer(const Rules& /*rules*/, const auto& t, Player seat, auto&& use) {
  if (seat == Player::chance) return use(each<moves::Prize>(counted(t.prizes, t.rounds_left)));
  return use(each<moves::Bid>(counted(t.hands[seat], t.rounds_left)));
}

inline std::optional<Refusal> refuse(const Rules& /*rules*/, const auto& t, Player seat,
                                     Move move) {
  if (seat == Player::chance) {
    const Card card = move.as<moves::Prize>().card;
    if (!t.prizes.contains(card)) return refusals::PrizeGone{card};
  } else {
    const Card card = move.as<moves::Bid>().card;
    if (!t.hands[seat].contains(card)) return refusals::AlreadyBid{card};
  }
  return std::nullopt;
}

inline void turn_up(Position& p, Card prize, auto& sink) {
  p.prizes.erase(prize);
  p.prize = prize;
  sink(events::PrizeTurned{prize});
}

inline void place_bid(Position& p, Player player, Card card) {
  p.hands[player].erase(card);
  p.bids.fill(player, card);
  p.bidding.enter(player, to_int(card));
}

// The highest bid scores the prize, unless several share it.
inline void settle(const Rules& rules, Position& p, auto& sink) {
  for (const Player player : rules.everyone) sink(events::BidRevealed{player, *p.bids[player]});
  const Card prize = *p.prize;
  if (p.bidding.tied()) {
    sink(events::PrizeTied{prize});
  } else {
    p.scores.add(p.bidding.leader(), to_int(prize));
    sink(events::PrizeWon{p.bidding.leader(), prize});
  }
  p.prize = {};
  p.bids = {};
  p.bidding = {};
  --p.rounds_left;
}

// The last round leaves no choice, so it plays itself.
inline void play_last_round(const Rules& rules, Position& p, auto& sink) {
  turn_up(p, p.prizes.lowest(), sink);
  for (const Player player : rules.everyone) place_bid(p, player, p.hands[player].lowest());
  settle(rules, p, sink);
}

inline void bid(const Rules& rules, Position& p, Player seat, Card card, auto& sink) {
  place_bid(p, seat, card);
  p.waiting.erase(seat);
  sink(events::BidMade{seat, {card, {seat}}});
  if (!p.waiting.empty()) return;
  settle(rules, p, sink);
  if (p.rounds_left == 1) play_last_round(rules, p, sink);
}

inline void advance(const Rules& rules, Position& p, Player seat, Move move, auto& sink) {
  if (move.is<moves::Bid>()) return bid(rules, p, seat, move.as<moves::Bid>().card, sink);
  turn_up(p, move.as<moves::Prize>().card, sink);
  p.waiting = rules.everyone;
}

}  // namespace tablerules::goofspiel::detail
