// A game of one move, which fills something to the brim, or with `extra` puts one more in.
#pragma once

#include "tablerules/author.hpp"

namespace tablerules::brim {

struct Options {
  int players = 2;
  std::string fill = "pile";
  int extra = 0;

  void describe(auto& option) {
    option("players", players, Range{2, 2}, "");
    option("fill", fill, "what is filled");
    option("extra", extra, Range{0, 1}, "how many go in once it is full");
  }
};

enum class Card : std::uint8_t {};

struct Position {
  PileOf<Card, 5> pile;
  std::uint8_t steps = 0;
  std::uint8_t padding = 0;
};

struct Pour {
  Card card;
  static constexpr Form form{"pour", "pour {card}", "card"};
};
struct Poured {
  static constexpr Form form{"poured", "it is poured"};
};
struct Act {
  static constexpr Form form{"act", "pour"};
};

struct Rules {
  using Options = brim::Options;
  using Position = brim::Position;
  using Move = MoveOf<Kinds<Pour>, Kinds<>>;
  using Prompt = OneOf<Act>;
  using Event = OneOf<Poured>;
  using Refusal = Refusals<>;

  static constexpr Title title{"brim", "Brim", "seat 0 fills something"};
  static constexpr int max_moves = 2;
  static constexpr int max_events = 2;

  Options options;

  int extra(std::string_view what) const { return options.fill == what ? options.extra : 0; }
};

inline Range domain(const Rules& /*rules*/, Card /*type*/) { return {0, 2}; }
inline Bounds bounds(const Rules& /*rules*/) { return {{0, 1}, 1, 0}; }
inline Position opening(const Rules& /*rules*/) { return {}; }
inline Rules::Prompt ask(const Rules& /*rules*/, const Position& /*p*/) { return Act{}; }

inline int score(const Rules& rules, const Position& /*p*/, Player /*seat*/) {
  return -rules.extra("score");
}

inline Player mover(const Rules& /*rules*/, const Position& p) {
  return p.steps > 0 ? Player::over : Player{0};
}

void offer(const Rules& rules, const Position& /*p*/, Player /*seat*/, auto&& use) {
  const int first = 3 * rules.extra("domain");
  use(each<Pour>(SetOf<Card, 8>::of({first, first + 1 + rules.extra("menu")})));
}

inline std::optional<Rules::Refusal> refuse(const Rules& /*rules*/, const Position& /*p*/,
                                            Player /*seat*/, Rules::Move move) {
  if (move.as<Pour>().card == Card{2}) return refusals::NoSuchMove{};
  return std::nullopt;
}

void advance(const Rules& rules, Position& p, Player /*seat*/, Rules::Move /*move*/, auto& sink) {
  ++p.steps;
  for (int card = 0; card < 5 + rules.extra("pile"); ++card) p.pile.push(Card{0});
  for (int event = 0; event < 2 + rules.extra("events"); ++event) sink(Poured{});

  // The library has these very types too, unchecked.
  List<int, max_players> list;
  for (int seat = 0; seat < max_players + rules.extra("list"); ++seat) list.push_back(seat);
  PlayerSet{}.insert(static_cast<Player>(7 + rules.extra("set")));
  PerPlayer<int>{}[static_cast<Player>(7 + rules.extra("map"))] = 1;

  BagOf<Card, 3, 2> bag;
  for (int copy = 0; copy < 2 + rules.extra("bag"); ++copy) bag += Card{1};
  Lanes<Card, std::uint8_t>{}.add(Card{0}, 255 + rules.extra("lane"));
}

void describe(const Rules& /*rules*/, Position& p, auto& field) {
  field("pile", p.pile);
  field("steps", p.steps, Range{0, 1});
}

inline Fault fault(const Rules& /*rules*/, const Position& p) {
  return p.pile.size() == 5 * p.steps ? "" : "the pile is neither empty nor full";
}

}  // namespace tablerules::brim

namespace tablerules {
using Brim = Game<brim::Rules>;
}  // namespace tablerules
