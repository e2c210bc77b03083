// One hand of Hearts, as OpenSpiel plays it by default, except that all pass at once.
#pragma once

#include "table.hpp"

namespace tablerules::hearts {

struct Options {
  int players = seats;

  void describe(auto& option) { option("players", players, Range{seats, seats}, "always four"); }
};

struct Rules {
  using Options = hearts::Options;
  using Position = hearts::Position;
  using Sight = hearts::Sight;
  class Sampler;
  using Move = MoveOf<Kinds<Pass, Play>, Kinds<Direct, Deal>>;
  using Prompt = OneOf<Ask>;
  using Event = OneOf<Directed, Got, Passed, Played, Took>;
  using Refusal = Refusals<NotThere, MustPrefer>;

  static constexpr Title title{"hearts", "Hearts", "take no hearts, nor the queen of spades"};
  static constexpr int max_moves = 52;                      // the first card dealt
  static constexpr int max_events = 1 + seats * pass_size;  // the last pass, and the exchange

  Options options;
};

inline constexpr std::array<std::string_view, 4> suit_names{"clubs", "diamonds", "hearts",
                                                            "spades"};
inline constexpr std::array<std::string_view, 4> direction_names{"none", "left", "across", "right"};
inline constexpr std::array<std::string_view, 5> step_names{"direct", "deal", "pass", "play",
                                                            "over"};

inline std::string name_of(int card) { return {"23456789TJQKA"[card / 4], "CDHS"[card % 4]}; }

inline auto domain(const Rules& /*rules*/, Card /*type*/) { return named({0, 51}, &name_of); }
inline auto domain(const Rules& /*rules*/, Suit /*type*/) { return named(suit_names); }
inline auto domain(const Rules& /*rules*/, Direction /*type*/) { return named(direction_names); }
inline auto domain(const Rules& /*rules*/, Step /*type*/) { return named(step_names); }

inline Bounds bounds(const Rules& /*rules*/) { return {{0, 26}, seats * pass_size + 52, 1 + 52}; }
inline Position opening(const Rules& /*rules*/) { return {}; }

constexpr Player after(Player seat, int places) {
  return static_cast<Player>(static_cast<unsigned>(to_int(seat) + places) % seats);
}

inline Player receiver(const Table& t, Player giver) { return after(giver, to_int(*t.direction)); }

inline PlayerSet yet_to_pass(const Table& t) {
  PlayerSet left;
  if (t.direction == Direction::none) return left;
  for (const Player seat : all_seats(seats)) left.insert_if(t.picked[seat] < pass_size, seat);
  return left;
}

inline Step step(const Table& t) {
  if (!t.played.empty()) return t.played == deck ? Step::over : Step::play;
  if (t.dealt < 52) return t.direction ? Step::deal : Step::direct;
  return yet_to_pass(t).empty() ? Step::play : Step::pass;
}

inline PlayerSet waiting(const Rules& /*rules*/, const Table& t) {
  if (step(t) == Step::play) return {after(t.leader, t.trick.size())};
  return step(t) == Step::pass ? yet_to_pass(t) : PlayerSet{};
}

inline Player mover(const Rules& rules, const Table& t) {
  if (const PlayerSet next = waiting(rules, t); !next.empty()) return next.lowest();
  return step(t) == Step::over ? Player::over : Player::chance;
}

inline Rules::Prompt ask(const Rules& /*rules*/, const Table& t) { return Ask{step(t)}; }

// The next card must come from the first of these that its hand has any of, if it has any.
inline std::pair<Cards, Cards> preferences(const Table& t) {
  if (t.played.empty()) return {Cards{two_of_clubs}, deck};
  if (t.trick.empty()) {
    const bool broken = !(t.played & penalty_cards).empty();
    return {broken ? deck : deck - all_of(Suit::hearts), deck};
  }
  const bool first_trick = t.played.size() < seats;
  return {all_of(suit(t.trick[0])), first_trick ? deck - penalty_cards : deck};
}

inline Cards playable(const Table& t, Cards hand) {
  const auto [first, second] = preferences(t);
  return or_else(hand & first, or_else(hand & second, hand));
}

// Chance holds what is yet to be dealt.
inline Cards held(const Sight& s, Player /*viewer*/) { return s.hand; }
inline Cards held(const Position& p, Player seat) {
  if (seat != Player::chance) return p.hands[seat];
  Cards stock = deck;
  for (const Player player : all_seats(seats)) stock -= p.hands[player];
  return stock;
}

void offer(const Rules& /*rules*/, const auto& at, Player seat, auto&& use) {
  if (step(at) == Step::play) return use(each<Play>(playable(at, held(at, seat))));
  if (step(at) == Step::pass) return use(each<Pass>(held(at, seat)));
  if (step(at) == Step::deal) return use(each<Deal>(counted(held(at, seat), 52 - at.dealt)));
  return use(each<Direct>(SetOf<Direction, 4>::of({0, 3})));
}

inline Step step(Rules::Move move) {
  if (move.is_chance()) return move.is<Deal>() ? Step::deal : Step::direct;
  return move.is<Play>() ? Step::play : Step::pass;
}

std::optional<Rules::Refusal> refuse(const Rules& /*rules*/, const auto& at, Player seat,
                                     Rules::Move move) {
  if (step(move) != step(at)) return refusals::WrongStep{};
  if (move.is<Direct>()) return std::nullopt;
  const auto card = static_cast<Card>(move.argument(0));
  if (!held(at, seat).contains(card)) return NotThere{card};
  if (!move.is<Play>()) return std::nullopt;
  const Cards allowed = playable(at, held(at, seat));
  if (!allowed.contains(card)) return MustPrefer{allowed.lowest()};
  return std::nullopt;
}

void give(Position& p, Player seat, Card card, auto& sink) {
  p.hands[seat].insert(card);
  sink(Got{seat, {card, {seat}}});
}

// The passed cards change hands, and the two of clubs leads.
void begin_play(Position& p, auto& sink) {
  for (const Player seat : all_seats(seats)) {
    for (const Card card : p.passed[seat]) give(p, receiver(p, seat), card, sink);
  }
  for (const Player seat : all_seats(seats)) {
    if (p.hands[seat].contains(two_of_clubs)) p.leader = seat;
    p.barred[seat] = Cards{two_of_clubs} - p.hands[seat];
  }
}

// The highest card of the suit led takes the trick, and leads the next.
void end_trick(Position& p, auto& sink) {
  const Cards cards{p.trick[0], p.trick[1], p.trick[2], p.trick[3]};
  const Card best = (cards & all_of(suit(p.trick[0]))).highest();
  p.leader = after(p.leader, place_of(best, p.trick));
  p.points[p.leader] = static_cast<std::uint8_t>(p.points[p.leader] + points_in(cards));
  p.trick = {};
  sink(Took{p.leader, points_in(cards)});
}

void play(Position& p, Player seat, Card card, auto& sink) {
  const auto [first, second] = preferences(p);
  p.barred[seat] |= only_if(!first.contains(card), first | only_if(!second.contains(card), second));
  p.hands[seat].erase(card);
  for (const Player giver : all_seats(seats)) p.passed[giver].erase(card);
  p.played.insert(card);
  p.trick.push(card);
  sink(Played{seat, card});
  if (p.trick.size() == seats) end_trick(p, sink);
}

void advance(const Rules& /*rules*/, Position& p, Player seat, Rules::Move move, auto& sink) {
  if (move.is<Play>()) return play(p, seat, move.as<Play>().card, sink);
  if (move.is<Direct>()) {
    p.direction = move.as<Direct>().direction;
    return sink(Directed{*p.direction});
  }
  if (move.is<Deal>()) {
    give(p, after(Player{0}, p.dealt++), move.as<Deal>().card, sink);
  } else {
    const Card card = move.as<Pass>().card;
    p.hands[seat].erase(card);
    p.passed[seat].insert(card);
    ++p.picked[seat];
    sink(Passed{seat, {card, {seat}}});
  }
  if (step(p) == Step::play) begin_play(p, sink);
}

// What is left of 26. Whoever takes every point shoots the moon, and the others take them instead.
inline int score(const Rules& /*rules*/, const Table& t, Player seat) {
  for (const Player shooter : all_seats(seats)) {
    if (t.points[shooter] == 26) return seat == shooter ? 26 : 0;
  }
  return 26 - t.points[seat];
}

inline PayoffScale payoff_scale(const Rules& /*rules*/) { return {PayoffKind::general, {0, 26}}; }

}  // namespace tablerules::hearts
