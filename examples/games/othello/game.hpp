// Othello: place a disc so that it outflanks a line of the other colour, and turn that line over.
// Black is player 0. Notation, action ids and payoffs are those of OpenSpiel's `othello`.
#pragma once

#include "board.hpp"

namespace tablerules::othello {

struct Options {
  int players = 2;

  void describe(auto& option) { option("players", players, Range{2, 2}, "black and white"); }
};

struct Position {
  PerPlayer<Squares, 2> discs;
  Squares open;  // where the player on turn may place; it follows from the discs
  Player turn{};
  bool over = false;  // so does this
  std::array<std::uint8_t, 6> padding{};
};

struct Place {
  Square square;
  static constexpr Form form{"place", "{square}", "square"};
};
struct Pass {
  static constexpr Form form{"pass", "pass"};
};

struct Over {
  static constexpr Form form{"over", "the game is over"};
};
struct Choose {
  static constexpr Form form{"place", "place a disc, or pass if there is nowhere"};
};

struct Placed {
  Player player;
  Square square;
  int turned;
  static constexpr Form form{"placed", "player {player} takes {square} and turns {turned:words}",
                             "player square turned"};
};
struct Passed {
  Player player;
  static constexpr Form form{"passed", "player {player} passes", "player"};
};

struct Taken {
  Square square;
  static constexpr Form form{"taken", "{square} has a disc already", "square"};
};
struct TurnsNothing {
  Square square;
  static constexpr Form form{"turns-nothing", "a disc on {square} would turn nothing", "square"};
};
struct MustPlace {
  static constexpr Form form{"must-place", "you may pass only if you cannot place a disc"};
};

struct Rules {
  using Options = othello::Options;
  using Position = othello::Position;
  using Move = MoveOf<Kinds<Place, Pass>, Kinds<>>;
  using Prompt = OneOf<Over, Choose>;
  using Event = OneOf<Placed, Passed>;
  using Refusal = Refusals<Taken, TurnsNothing, MustPlace>;

  static constexpr Title title{"othello", "Othello", "outflank discs, and turn them over"};
  static constexpr int max_moves = 60;  // the squares that start empty
  static constexpr int max_events = 1;
  static constexpr Square d4{27}, e4{28}, d5{35}, e5{36};

  Options options;
};

inline auto domain(const Rules& /*rules*/, Square /*type*/) {
  return named({0, 63}, [](int square) {
    return std::string{static_cast<char>('a' + square % 8), static_cast<char>('1' + square / 8)};
  });
}

inline Bounds bounds(const Rules& /*rules*/) { return {.score = {0, 64}, .player_steps = 120}; }

constexpr Player rival(Player player) { return left_of(player, 2); }

// The game ends when neither player can place a disc.
[[gnu::noinline]] inline void complete(const Rules& /*rules*/, Position& p) {
  p.open = outflanking(p.discs[p.turn], p.discs[rival(p.turn)]);
  p.over = p.open.empty() && outflanking(p.discs[rival(p.turn)], p.discs[p.turn]).empty();
}

inline Position opening(const Rules& rules) {
  Position p;
  p.discs[Player{0}] = {Rules::e4, Rules::d5};
  p.discs[Player{1}] = {Rules::d4, Rules::e5};
  complete(rules, p);
  return p;
}

inline Player mover(const Rules& /*rules*/, const Position& p) {
  return p.over ? Player::over : p.turn;
}

inline Rules::Prompt ask(const Rules& /*rules*/, const Position& p) {
  if (p.over) return Over{};
  return Choose{};
}

void offer(const Rules& /*rules*/, const Position& p, Player /*seat*/, auto&& use) {
  if (p.open.empty()) return use(always(Pass{}));
  return use(each<Place>(p.open));
}

inline std::optional<Rules::Refusal> refuse(const Rules& /*rules*/, const Position& p, Player seat,
                                            Rules::Move move) {
  if (move.is<Pass>()) {
    if (p.open.empty()) return std::nullopt;
    return MustPlace{};
  }
  const Square square = move.as<Place>().square;
  if (p.open.contains(square)) return std::nullopt;
  if ((p.discs[seat] | p.discs[rival(seat)]).contains(square)) return Taken{square};
  return TurnsNothing{square};
}

void advance(const Rules& rules, Position& p, Player seat, Rules::Move move, auto& sink) {
  p.turn = rival(seat);
  if (move.is<Pass>()) {
    sink(Passed{seat});
    return complete(rules, p);
  }
  const Square square = move.as<Place>().square;
  const auto [turned, replies] = placing(square, p.discs[seat], p.discs[p.turn]);
  p.discs[seat] |= turned | Squares{square};
  p.discs[p.turn] -= turned;
  p.open = replies;
  if (replies.empty()) complete(rules, p);
  sink(Placed{seat, square, turned.size()});
}

inline int score(const Rules& /*rules*/, const Position& p, Player seat) {
  return p.discs[seat].size();
}

inline PayoffScale payoff_scale(const Rules& /*rules*/) { return {PayoffKind::zero_sum, {-1, 1}}; }

inline int payoff(const Rules& rules, const Position& p, Player seat) {
  return std::clamp(score(rules, p, seat) - score(rules, p, rival(seat)), -1, 1);
}

// Equal discs are a draw, and not a shared win.
inline PlayerSet victors(const Rules& rules, const Position& p) {
  const int lead = payoff(rules, p, Player{0});
  return lead == 0 ? PlayerSet{} : PlayerSet{lead > 0 ? Player{0} : Player{1}};
}

void describe(const Rules& /*rules*/, Position& p, auto& field) {
  field("discs", p.discs);
  field("turn", p.turn);
}

inline Fault fault(const Rules& /*rules*/, const Position& p) {
  const Squares black = p.discs[Player{0}];
  const Squares white = p.discs[Player{1}];
  if (!(black & white).empty()) return "a square has two discs";
  const Squares centre{Rules::d4, Rules::e4, Rules::d5, Rules::e5};
  return (black | white).contains(centre) ? "" : "a centre square is empty";
}

}  // namespace tablerules::othello

namespace tablerules {
using Othello = Game<othello::Rules>;
}  // namespace tablerules
