// A game written against release 1.2, with what it added for authors. Every later release must
// build it. Each player hides one card, and on a turn names a rival and a card. A hit wins.
#pragma once

#include "tablerules/author.hpp"

namespace tablerules::snoop {

enum class Card : std::uint8_t { key, map, rope, lamp, coin };
using Cards = SetOf<Card, 5>;

inline constexpr std::array<std::string_view, 5> card_names{"key", "map", "rope", "lamp", "coin"};

struct Options {
  int players = 2;
  int turns = 4;

  void describe(auto& option) {
    option("players", players, Range{2, 3}, "seats at the table");
    option.added("turns", turns, Range{1, 6}, "turns in all");
  }
};

struct Position {
  Deck<Cards> deck;
  Hands<Cards, 3> hands{};
  Maybe<Player> winner{};
  std::uint8_t turn = 0;
  std::array<std::uint8_t, 6> padding{};
};

struct Guess {
  Player player;
  Card card;
  static constexpr Form form{"guess", "{player}-{card}"};
};
struct Deal {
  Card card;
  static constexpr Form form{"deal", "deal {card}"};
};
struct Go {
  static constexpr Form form{"go", "go on"};
};
struct Got {
  Player player;
  Secret<Card> card;
  static constexpr Form form{"got", "player {player} gets {card}"};
};
struct Missed {
  Player player;
  Card card;
  static constexpr Form form{"missed", "player {player} does not hold the {card}"};
};
struct Hit {
  Player player;
  Secret<Card> card;
  static constexpr Form form{"hit", "player {player} holds {card}"};
};

struct Rules {
  using Options = snoop::Options;
  using Position = snoop::Position;
  using Sight = DeclaredSight<Position>;
  using Sampler = DeclaredSampler<Rules>;
  using Move = MoveOf<Kinds<Guess>, Kinds<Deal>>;
  using Prompt = OneOf<Go>;
  using Event = OneOf<Got, Missed, Hit>;

  static constexpr Title title{"snoop", "Snoop", "name a rival's card"};
  static constexpr int max_moves = 2 * 4;
  static constexpr int max_events = 1;
  static constexpr bool open_scores = true;

  Options options;
  PlayerSet seats = all_seats(options.players);
};

inline auto domain(const Rules& /*rules*/, Card /*type*/) { return named(card_names); }

void declare_fields(const Rules& rules, Position& p, auto& field) {
  field.deck(Cards::of({0, 4}));
  field.zone("deck", p.deck);
  field.zone("hands", p.hands);
  field("winner", p.winner);
  field("turn", p.turn, Range{0, rules.options.turns});
}

inline Bounds bounds(const Rules& rules) { return {{0, 1}, rules.options.turns, 3}; }
inline Position opening(const Rules& /*rules*/) { return {.deck = {Cards::of({0, 4})}}; }

inline int dealt(const Position& p) { return 5 - p.deck.size(); }

inline Player mover(const Rules& rules, const Position& p) {
  if (dealt(p) < rules.options.players) return Player::chance;
  if (p.winner || p.turn == rules.options.turns) return Player::over;
  return static_cast<Player>(p.turn % rules.options.players);
}
inline bool out_of_turns(const Rules& /*rules*/, const Position& p) { return !p.winner; }
inline Rules::Prompt ask(const Rules& /*rules*/, const Position& /*p*/) { return Go{}; }
inline int score(const Rules& /*rules*/, const Position& p, Player seat) {
  return to_int(p.winner == seat);
}

// Nobody may name the coin.
inline bool ever_legal(const Rules& /*rules*/, Rules::Move move) {
  return !move.is<Guess>() || move.as<Guess>().card != Card::coin;
}

void offer(const Rules& rules, const Position& p, Player seat, auto&& use) {
  if (seat == Player::chance) return use(each<Deal>(p.deck.cards()));
  MoveSet<Rules> moves;
  for (const Player rival : rules.seats - PlayerSet{seat}) {
    for (const Card card : Cards::of({0, 3})) moves.add(Guess{rival, card});
  }
  use(moves);
}

void advance(const Rules& rules, Position& p, Player seat, Rules::Move move, auto& sink) {
  if (move.is<Deal>()) {
    const auto to = static_cast<Player>(dealt(p));
    return sink(Got{to, move_card(rules, move.as<Deal>().card, p.deck, p.hands[to])});
  }
  const Guess guess = move.as<Guess>();
  ++p.turn;
  if (p.hands[guess.player].only() == guess.card) {
    p.winner = seat;
    return sink(Hit{guess.player, show_card(rules, guess.card, p.hands[guess.player], everyone)});
  }
  rule_out(rules, p.hands[guess.player], {guess.card});
  sink(Missed{guess.player, guess.card});
}

inline Fault fault(const Rules& rules, const Position& p) {
  for (const Player seat : rules.seats) {
    if (p.hands[seat].size() != to_int(to_int(seat) < dealt(p))) return "the deal is out of order";
  }
  if (dealt(p) < rules.options.players && (p.winner || p.turn > 0)) return "play began too soon";
  return {};
}

}  // namespace tablerules::snoop

namespace tablerules {
using Snoop = Game<snoop::Rules>;
}  // namespace tablerules
