// The cards, the table, and the words of Hearts.
#pragma once

#include "tablerules/author.hpp"

namespace tablerules::hearts {

enum class Card : std::uint8_t {};  // 2C, 2D, 2H, 2S, 3C ... AS
enum class Suit : std::uint8_t { clubs, diamonds, hearts, spades };
enum class Direction : std::uint8_t { none, left, across, right };  // seats to the left
enum class Step : std::uint8_t { direct, deal, pass, play, over };
using Cards = SetOf<Card, 52>;

// These three have no branch, since in random play no processor could predict it.
constexpr Cards only_if(bool condition, Cards cards) {
  return Cards::from_bits(cards.bits() & (0 - std::uint64_t{condition}));
}
constexpr Cards or_else(Cards some, Cards others) { return some | only_if(some.empty(), others); }
constexpr int place_of(Card card, const PileOf<Card, 4>& trick) {
  return to_int(trick[1] == card) + 2 * to_int(trick[2] == card) + 3 * to_int(trick[3] == card);
}

constexpr Suit suit(Card card) { return static_cast<Suit>(to_int(card) % 4); }
constexpr Cards all_of(Suit suit) { return Cards::from_bits(0x1111111111111ULL << to_int(suit)); }

inline constexpr int seats = 4;
inline constexpr int pass_size = 3;
inline constexpr Card two_of_clubs{0};
inline constexpr Card queen_of_spades{43};
inline constexpr Cards deck = Cards::of({0, 51});
inline constexpr Cards penalty_cards = all_of(Suit::hearts) | Cards{queen_of_spades};

constexpr int points_in(Cards cards) {
  return (cards & all_of(Suit::hearts)).size() + 13 * cards.count(queen_of_spades);
}

struct Position {
  Hands<Cards, seats> hands;
  Picks<Cards, seats> passing;
  Deck<Cards> stock;
  Cards played;  // this trick's too
  PerPlayer<std::uint8_t, seats> points;
  PileOf<Card, seats> trick;
  Player leader{};
  Maybe<Direction> direction;
  Step step = Step::direct;
  std::uint8_t dealt = 0;
  std::uint8_t tricks = 0;  // that are complete
  std::array<std::uint8_t, 2> padding{};
};

struct Pass {
  Card card;
  static constexpr Form form{"pass", "pass {card}", "card"};
};
struct Play {
  Card card;
  static constexpr Form form{"play", "play {card}", "card"};
};
struct Direct {
  Direction direction;
  static constexpr Form form{"direction", "direction {direction}", "direction"};
};
struct Deal {
  Card card;
  static constexpr Form form{"deal", "deal {card}", "card"};
};

struct Ask {
  Step step;
  static constexpr Form form{"step", "{step}", "step"};
};

struct Directed {
  Direction direction;
  static constexpr Form form{"directed", "the pass is {direction}", "direction"};
};
struct Got {
  Player player;
  Secret<Card> card;
  static constexpr Form form{"got", "player {player} gets {card}", "player card"};
};
struct Passed {
  Player player;
  Secret<Card> card;
  static constexpr Form form{"passed", "player {player} passes {card}", "player card"};
};
struct Played {
  Player player;
  Card card;
  static constexpr Form form{"played", "player {player} plays {card}", "player card"};
};
struct Took {
  Player player;
  int points;
  static constexpr Form form{
      "took", "player {player} takes the trick, and {points} point{points:s}", "player points"};
};

struct NotThere {
  Card card;
  static constexpr Form form{"not-there", "{card} is not there to be had", "card"};
};
struct MustPrefer {
  Card card;
  static constexpr Form form{"must-prefer", "you may not play that while you hold {card}", "card"};
};

}  // namespace tablerules::hearts
