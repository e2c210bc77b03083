// A game of deduction with sixteen cards. Each player hides one; on a turn, draw another and play
// either. The last player aboard wins, or else the highest card when the deck runs down.
#pragma once

#include "tablerules/author.hpp"

namespace tablerules::stowaway {

enum class Card : std::uint8_t { lookout, cook, boxer, surgeon, bosun, purser, parrot, stowaway };
enum class Step : std::uint8_t { deal, play, aim, over };
using Cards = BagOf<Card, 8, 5>;
using Values = Cards::Values;

inline constexpr std::array<std::string_view, 8> card_names{
    "lookout", "cook", "boxer", "surgeon", "bosun", "purser", "parrot", "stowaway"};
inline constexpr std::array<std::string_view, 4> step_names{"deal", "play", "aim", "over"};
inline constexpr Values officers{Card::bosun, Card::purser};
inline constexpr Cards crew = [] {
  Cards all;
  for (const int rank : {0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7}) all += Card(rank);
  return all;
}();

struct Options {
  int players = 3;

  void describe(auto& option) { option("players", players, Range{2, 4}, "seats at the table"); }
};

struct Position {
  Deck<Cards> deck;
  Hands<Cards, 4> hands{};
  PerPlayer<Cards, 4> discards{};
  PlayerSet aboard;
  PlayerSet sheltered{};
  Player turn{};
  Maybe<Card> aiming{};  // the card just played, until it has its target
  std::array<std::uint8_t, 4> padding{};
};

struct Play {
  Card card;
  static constexpr Form form{"play", "play {card}"};
};
struct Aim {
  Player player;
  static constexpr Form form{"aim", "aim {player}"};
};
struct Guess {
  Player player;
  Card card;
  static constexpr Form form{"guess", "guess {player} {card}"};
};
struct Deal {
  Card card;
  static constexpr Form form{"deal", "deal {card}"};
};
struct Ask {
  Step step;
  static constexpr Form form{"step", "{step}"};
};

struct Got {
  Player player;
  Secret<Card> card;
  static constexpr Form form{"got", "player {player} gets {card}"};
};
struct Played {
  Player player;
  Card card;
  static constexpr Form form{"played", "player {player} lays down the {card}"};
};
struct Saw {
  Player player, owner;
  Secret<Card> card;
  static constexpr Form form{"saw", "player {player} sees that player {owner} holds {card}"};
};
struct Missed {
  Player player;
  Card card;
  static constexpr Form form{"missed", "player {player} does not hold the {card}"};
};
struct Landed {
  Player player;
  static constexpr Form form{"landed", "player {player} is put ashore"};
};

struct Rules {
  using Options = stowaway::Options;
  using Position = stowaway::Position;
  using Sight = DeclaredSight<Position>;
  using Sampler = DeclaredSampler<Rules>;
  using Move = MoveOf<Kinds<Play, Aim, Guess>, Kinds<Deal>>;
  using Prompt = OneOf<Ask>;
  using Event = OneOf<Got, Played, Saw, Missed, Landed>;

  static constexpr Title title{"stowaway", "Stowaway", "find out who is hiding, and stay aboard"};
  static constexpr int max_moves = 3 * 7;       // a guess: any rival, and any card but the lookout
  static constexpr int max_events = 2 + 2 * 3;  // two looks, and three players put ashore
  static constexpr bool open_scores = true;

  Options options;
};

inline auto domain(const Rules& /*rules*/, Card /*type*/) { return named(card_names); }
inline auto domain(const Rules& /*rules*/, Step /*type*/) { return named(step_names); }

void declare_fields(const Rules& /*rules*/, Position& p, auto& field) {
  field.deck(crew);
  field.zone("deck", p.deck);
  field.zone("hand", p.hands);
  field.zone("discards", p.discards);
  field("aboard", p.aboard);
  field("sheltered", p.sheltered);
  field("turn", p.turn);
  field("aiming", p.aiming);
}

inline Bounds bounds(const Rules& /*rules*/) { return {{0, 1}, 2 * 16, 16}; }

inline Position opening(const Rules& rules) {
  return {.deck = {crew}, .aboard = all_seats(rules.options.players)};
}

inline PlayerSet empty_handed(const Position& p) {
  PlayerSet seats;
  for (const Player seat : p.aboard) seats.insert_if(p.hands[seat].empty(), seat);
  return seats;
}

// The deck's last card is dealt only to an empty hand.
inline Step step(const Position& p) {
  if (!p.aboard.several()) return Step::over;
  if (p.aiming) return Step::aim;
  if (p.hands[p.turn].size() == 2) return Step::play;
  return p.deck.size() > 1 || !empty_handed(p).empty() ? Step::deal : Step::over;
}

inline Player mover(const Rules& /*rules*/, const Position& p) {
  return step(p) == Step::over ? Player::over : step(p) == Step::deal ? Player::chance : p.turn;
}
inline Rules::Prompt ask(const Rules& /*rules*/, const Position& p) { return Ask{step(p)}; }
inline int score(const Rules& /*rules*/, const Position& p, Player seat) {
  return p.aboard.count(seat);
}

inline PlayerSet targets(const Position& p, Card card) {
  if (card == Card::surgeon || card >= Card::parrot) return {};
  const PlayerSet rivals = p.aboard - p.sheltered - PlayerSet{p.turn};
  return card == Card::bosun ? rivals | PlayerSet{p.turn} : rivals;
}

void offer(const Rules& /*rules*/, const Position& p, Player seat, auto&& use) {
  if (step(p) == Step::deal) return use(drawn_from<Deal>(p.deck.cards()));
  if (step(p) == Step::play) {
    const Values hand = p.hands[seat].values();
    return use(each<Play>(hand.contains(Card::parrot) ? hand - officers : hand));
  }
  MoveSet<Rules> moves;
  for (const Player target : targets(p, *p.aiming)) {
    if (p.aiming == Card::lookout) {
      for (const Card card : Values::of({1, 7})) moves.add(Guess{target, card});
    } else {
      moves.add(Aim{target});
    }
  }
  use(moves);
}

void lay_down(const Rules& rules, Position& p, Player seat, Card card, auto& sink) {
  move_card(rules, card, p.hands[seat], p.discards[seat]);
  sink(Played{seat, card});
}

void put_ashore(const Rules& rules, Position& p, Player seat, auto& sink) {
  if (!p.hands[seat].empty()) lay_down(rules, p, seat, p.hands[seat].only(), sink);
  p.aboard.erase(seat);
  sink(Landed{seat});
}

void look(const Rules& rules, Position& p, Player seat, Player owner, auto& sink) {
  sink(Saw{seat, owner, show_card(rules, p.hands[owner].only(), p.hands[owner], {seat})});
}

// What the card just played does to its target.
void strike(const Rules& rules, Position& p, Player seat, Player target, auto& sink) {
  const Card ours = p.hands[seat].only();
  const Card theirs = p.hands[target].only();
  if (p.aiming == Card::bosun) {
    lay_down(rules, p, target, theirs, sink);
    if (theirs == Card::stowaway) put_ashore(rules, p, target, sink);
  } else if (p.aiming == Card::purser) {
    swap_cards(rules, p.hands[seat], p.hands[target]);
    sink(Got{seat, p.hands[seat].secret(theirs)});
    sink(Got{target, p.hands[target].secret(ours)});
  } else {
    look(rules, p, seat, target, sink);
    if (p.aiming == Card::cook) return;
    look(rules, p, target, seat, sink);
    if (ours == theirs) return;
    put_ashore(rules, p, ours < theirs ? seat : target, sink);
    const Values beaten = Values::of({0, to_int((std::min)(ours, theirs))});
    rule_out(rules, p.hands[ours < theirs ? target : seat], beaten);
  }
}

inline void pass_turn(const Rules& rules, Position& p) {
  do {
    p.turn = left_of(p.turn, rules.options.players);
  } while (!p.aboard.contains(p.turn));
  p.sheltered.erase(p.turn);
  p.aiming = {};
}

void show_down(const Rules& rules, Position& p, auto& sink) {
  Card best{};
  for (const Player seat : p.aboard) best = (std::max)(best, p.hands[seat].only());
  for (const Player seat : p.aboard) {
    if (p.hands[seat].only() < best) put_ashore(rules, p, seat, sink);
  }
}

void advance(const Rules& rules, Position& p, Player seat, Rules::Move move, auto& sink) {
  if (move.is<Deal>()) {
    const Player to = empty_handed(p).empty() ? p.turn : empty_handed(p).lowest();
    sink(Got{to, move_card(rules, move.as<Deal>().card, p.deck, p.hands[to])});
  } else if (move.is<Play>()) {
    const Card card = move.as<Play>().card;
    lay_down(rules, p, seat, card, sink);
    if (officers.contains(card)) rule_out(rules, p.hands[seat], {Card::parrot});
    if (card == Card::surgeon) p.sheltered.insert(seat);
    if (card == Card::stowaway) put_ashore(rules, p, seat, sink);
    p.aiming = card;
    if (!targets(p, card).empty()) return;
  } else if (move.is<Aim>()) {
    strike(rules, p, seat, move.as<Aim>().player, sink);
  } else if (const Guess guess = move.as<Guess>(); p.hands[guess.player].only() == guess.card) {
    put_ashore(rules, p, guess.player, sink);
  } else {
    rule_out(rules, p.hands[guess.player], {guess.card});
    sink(Missed{guess.player, guess.card});
  }
  if (!move.is_chance()) pass_turn(rules, p);
  if (step(p) == Step::over) show_down(rules, p, sink);
}

// The library has already found each card in just one zone.
inline Fault fault(const Rules& rules, const Position& p) {
  for (const Player seat : all_seats(rules.options.players)) {
    const int most = p.aboard.count(seat) * (seat == p.turn && !p.aiming ? 2 : 1);
    if (p.hands[seat].size() > most) return "a hand has too many cards";
  }
  if (step(p) == Step::over) return {};
  if (!p.aboard.contains(p.turn)) return "it is the turn of a player who is ashore";
  if (p.aiming && targets(p, *p.aiming).empty()) return "the card has nobody to aim at";
  if (step(p) != Step::deal && !empty_handed(p).empty()) return "a player has no card";
  return p.deck.size() < (std::max)(empty_handed(p).size(), 1) ? "the deck is too short" : "";
}

}  // namespace tablerules::stowaway

namespace tablerules {
using Stowaway = Game<stowaway::Rules>;
}  // namespace tablerules
