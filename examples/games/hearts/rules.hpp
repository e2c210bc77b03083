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
  using Sight = DeclaredSight<Position>;
  using Sampler = DeclaredSampler<Rules>;
  using Move = MoveOf<Kinds<Pass, Play>, Kinds<Direct, Deal>>;
  using Prompt = OneOf<Ask>;
  using Event = OneOf<Directed, Got, Passed, Played, Took>;
  using Refusal = Refusals<NotThere, MustPrefer>;

  static constexpr Title title{"hearts", "Hearts", "take no hearts, nor the queen of spades"};
  static constexpr int max_moves = 52;                      // the first card dealt
  static constexpr int max_events = 1 + seats * pass_size;  // the last pass, and the exchange
  static constexpr bool open_scores = true;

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
inline Position opening(const Rules& /*rules*/) {
  Position p;
  p.stock = {deck};
  return p;
}

constexpr Player after(Player seat, int places) {
  return static_cast<Player>(static_cast<unsigned>(to_int(seat) + places) % seats);
}

inline Player receiver(const Position& p, Player giver) {
  return after(giver, to_int(*p.direction));
}

inline PlayerSet yet_to_pass(const Position& p) {
  PlayerSet left;
  if (p.direction == Direction::none) return left;
  for (const Player seat : all_seats(seats)) left.insert_if(p.passing.size(seat) < pass_size, seat);
  return left;
}

inline PlayerSet waiting(const Rules& /*rules*/, const Position& p) {
  if (p.step == Step::play) return {after(p.leader, p.trick.size())};
  return p.step == Step::pass ? yet_to_pass(p) : PlayerSet{};
}

inline Player mover(const Rules& rules, const Position& p) {
  if (const PlayerSet next = waiting(rules, p); !next.empty()) return next.lowest();
  return p.step == Step::over ? Player::over : Player::chance;
}

inline Rules::Prompt ask(const Rules& /*rules*/, const Position& p) { return Ask{p.step}; }

// The next card must be one of these, if its hand has any.
inline Cards preferred(const Position& p) {
  if (!p.trick.empty()) return all_of(suit(p.trick[0]));
  if (p.tricks == 0) return {two_of_clubs};
  const bool broken = !(p.played & penalty_cards).empty();
  return broken ? deck : deck - all_of(Suit::hearts);
}

// Failing that, the first trick takes no point while there is a choice.
inline Cards playable(const Position& p, Cards hand) {
  const Cards others = p.tricks == 0 ? or_else(hand - penalty_cards, hand) : hand;
  return or_else(hand & preferred(p), others);
}

// The cards that a mover chooses among.
inline Cards held(const Position& p, Player seat) {
  return seat == Player::chance ? p.stock.cards() : p.hands[seat].cards() - p.passing[seat];
}

void offer(const Rules& /*rules*/, const Position& p, Player seat, auto&& use) {
  if (p.step == Step::play) return use(each<Play>(playable(p, p.hands[seat].cards())));
  if (p.step == Step::pass) return use(each<Pass>(held(p, seat)));
  if (p.step == Step::deal) return use(each<Deal>(counted(p.stock.cards(), 52 - p.dealt)));
  return use(each<Direct>(SetOf<Direction, 4>::of({0, 3})));
}

inline Step step(Rules::Move move) {
  if (move.is_chance()) return move.is<Deal>() ? Step::deal : Step::direct;
  return move.is<Play>() ? Step::play : Step::pass;
}

inline std::optional<Rules::Refusal> refuse(const Rules& /*rules*/, const Position& p, Player seat,
                                            Rules::Move move) {
  if (step(move) != p.step) return refusals::WrongStep{};
  if (move.is<Direct>()) return std::nullopt;
  const auto card = static_cast<Card>(move.argument(0));
  if (!held(p, seat).contains(card)) return NotThere{card};
  if (!move.is<Play>()) return std::nullopt;
  const Cards allowed = playable(p, held(p, seat));
  if (!allowed.contains(card)) return MustPrefer{allowed.lowest()};
  return std::nullopt;
}

// The picked cards change hands, and whoever then has the two of clubs leads.
void begin_play(const Rules& rules, Position& p, auto& sink) {
  const auto picked = [&](Player giver) { return p.passing[giver]; };
  pass_cards(rules, p.hands, picked, [&](Player giver) { return receiver(p, giver); });
  for (const Player seat : all_seats(seats)) {
    const Player to = receiver(p, seat);
    for (const Card card : picked(seat)) sink(Got{to, p.hands[to].secret(card)});
    if (p.hands[seat].cards().contains(two_of_clubs)) p.leader = seat;
    rule_out(rules, p.hands[seat], Cards{two_of_clubs} - p.hands[seat].cards());
  }
  p.passing.clear();
  p.step = Step::play;
}

// The highest card of the suit led takes the trick, and leads the next.
void end_trick(Position& p, auto& sink) {
  const Cards cards{p.trick[0], p.trick[1], p.trick[2], p.trick[3]};
  const Card best = (cards & all_of(suit(p.trick[0]))).highest();
  p.leader = after(p.leader, place_of(best, p.trick));
  p.points[p.leader] = static_cast<std::uint8_t>(p.points[p.leader] + points_in(cards));
  p.trick = {};
  if (++p.tricks == 52 / seats) p.step = Step::over;
  sink(Took{p.leader, points_in(cards)});
}

// A card that is not preferred shows that its hand has none that is.
void play(const Rules& rules, Position& p, Player seat, Card card, auto& sink) {
  Cards lacking = only_if(!preferred(p).contains(card), preferred(p));
  if (p.tricks == 0 && penalty_cards.contains(card)) lacking |= deck - penalty_cards;
  rule_out(rules, p.hands[seat], lacking);
  move_card(rules, card, p.hands[seat], p.played);
  p.trick.push(card);
  sink(Played{seat, card});
  if (p.trick.size() == seats) end_trick(p, sink);
}

void advance(const Rules& rules, Position& p, Player seat, Rules::Move move, auto& sink) {
  if (move.is<Play>()) return play(rules, p, seat, move.as<Play>().card, sink);
  if (move.is<Direct>()) {
    p.direction = move.as<Direct>().direction;
    p.step = Step::deal;
    return sink(Directed{*p.direction});
  }
  if (move.is<Deal>()) {
    const Player to = after(Player{0}, p.dealt++);
    sink(Got{to, move_card(rules, move.as<Deal>().card, p.stock, p.hands[to])});
    if (p.dealt < 52) return;
    p.step = Step::pass;
  } else {
    sink(Passed{seat, p.passing.pick(seat, move.as<Pass>().card)});
  }
  if (yet_to_pass(p).empty()) begin_play(rules, p, sink);
}

// What is left of 26. Whoever takes every point shoots the moon, and the others take them instead.
inline int score(const Rules& /*rules*/, const Position& p, Player seat) {
  for (const Player shooter : all_seats(seats)) {
    if (p.points[shooter] == 26) return seat == shooter ? 26 : 0;
  }
  return 26 - p.points[seat];
}

inline PayoffScale payoff_scale(const Rules& /*rules*/) { return {PayoffKind::general, {0, 26}}; }

}  // namespace tablerules::hearts
