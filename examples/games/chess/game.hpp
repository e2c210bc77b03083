// Chess. White is player 0. Moves are written as in UCI, and positions in FEN. The draws that a
// player could claim, by repetition and by the fifty-move rule, end the game at once.
#pragma once

#include "faults.hpp"
#include "fen.hpp"
#include "legal.hpp"

namespace tablerules::chess {

struct Options {
  int players = 2;

  void describe(auto& option) { option("players", players, Range{2, 2}, "white and black"); }
};

enum class Promotion : std::uint8_t {};  // the first four pieces
inline constexpr auto promotions = Set<Promotion, std::uint8_t>::of({0, 3});
inline constexpr std::array<std::string_view, 4> promotion_letters{"n", "b", "r", "q"};

// Castling is the king's move.
struct Go {
  Square from, to;
  static constexpr Form form{"move", "{from}{to}", "from to"};
};
struct Promote {
  Square from, to;
  Promotion piece;
  static constexpr Form form{"promote", "{from}{to}{piece}", "from to piece"};
};

struct Over {
  Ending ending;
  static constexpr Form form{"over", "the game has ended by {ending}", "ending"};
};
struct Choose {
  Colour colour;
  static constexpr Form form{"move", "make a move for {colour}", "colour"};
};

struct Moved {
  Player player;
  Piece piece;
  Square from, to;
  static constexpr Form form{"moved", "player {player} moves a {piece} from {from} to {to}",
                             "player piece from to"};
};
struct Taken {
  Piece piece;
  Square square;
  static constexpr Form form{"taken", "the {piece} on {square} is taken", "piece square"};
};
struct Promoted {
  Piece piece;
  static constexpr Form form{"promoted", "the pawn becomes a {piece}", "piece"};
};
struct Checked {
  Player player;
  static constexpr Form form{"checked", "player {player} is in check", "player"};
};
struct Ended {
  Ending ending;
  static constexpr Form form{"ended", "the game ends by {ending}", "ending"};
};

struct NotYours {
  Square square;
  static constexpr Form form{"not-yours", "you have no man on {square}", "square"};
};
struct CannotGo {
  Piece piece;
  Square from, to;
  static constexpr Form form{"cannot-go", "the {piece} on {from} cannot go to {to}",
                             "piece from to"};
};
struct InCheck {
  static constexpr Form form{"in-check", "your king is in check, and this does not save him"};
};
struct MustPromote {
  static constexpr Form form{"must-promote", "add q, r, b or n for what the pawn becomes"};
};
struct NoPawn {
  static constexpr Form form{"no-pawn", "only a pawn is promoted"};
};

struct Rules {
  using Options = chess::Options;
  using Position = chess::Position;
  using Unlimited = Diagram;  // all that a move changes in perft
  using Move = MoveOf<Kinds<Go, Promote>, Kinds<>>;
  using Prompt = OneOf<Over, Choose>;
  using Event = OneOf<Moved, Taken, Promoted, Checked, Ended>;
  using Refusal = Refusals<NotYours, CannotGo, InCheck, MustPromote, NoPawn>;

  static constexpr Title title{"chess", "Chess", "checkmate the other king"};
  static constexpr int max_moves = 15 * 27 + 8;  // a FEN may give a king fifteen queens
  static constexpr int max_events = 5;  // a pawn moves, takes, is promoted, checks and mates

  Options options;
};
using Move = Rules::Move;

inline auto domain(const Rules& /*rules*/, Square /*type*/) {
  return named({0, 63}, [](int square) { return name_of(static_cast<Square>(square)); });
}
inline auto domain(const Rules& /*rules*/, Colour /*type*/) {
  return named({0, 1}, [](int colour) { return colour == 0 ? "white" : "black"; });
}
inline auto domain(const Rules& /*rules*/, Piece /*type*/) { return named(piece_names); }
inline auto domain(const Rules& /*rules*/, Promotion /*type*/) { return named(promotion_letters); }
inline auto domain(const Rules& /*rules*/, Castling /*type*/) { return named(castling_names); }
inline auto domain(const Rules& /*rules*/, Ending /*type*/) { return named(ending_names); }

constexpr Player seat_of(Colour colour) { return static_cast<Player>(colour); }

// Both kinds begin with these two squares.
constexpr Go squares_of(Move move) {
  return {static_cast<Square>(move.argument(0)), static_cast<Square>(move.argument(1))};
}

inline Squares ever_reached(Square from) {
  return outlooks[from].bishop | outlooks[from].rook | outlooks[from].knight;
}

// A queen's move or a knight's; and for a promotion, one step on to a back rank.
inline bool ever_legal(const Rules& /*rules*/, Move move) {
  const auto [from, to] = squares_of(move);
  if (move.is<Go>()) return ever_reached(from).contains(to);
  return (outlooks[from].king & back_ranks).contains(to) && !back_ranks.contains(from);
}

// Each of 16 pawns moves six times and 30 men are taken, with fifty moves before each and after.
inline Bounds bounds(const Rules& /*rules*/) {
  return {.score = {0, 2}, .player_steps = (16 * 6 + 30 + 1) * fifty_moves};
}

// Endings

// No moves could lead to mate: there is one knight, or only bishops on squares of one colour.
inline bool too_little_material(const Board& board) {
  const Squares knights = board.pieces[Piece::knight];
  const Squares bishops = board.pieces[Piece::bishop];
  if (board.occupied() != (knights | bishops | board.pieces[Piece::king])) return false;
  if (!knights.empty()) return !(knights | bishops).several();
  return (bishops & dark_squares).empty() || (bishops - dark_squares).empty();
}

// How often the men have stood so, with the same side to move.
inline int occurrences(const Position& p) {
  int count = 1;
  Board earlier = p.board;
  for (int at = p.reversible.size() - 4; at >= 0; at -= 4) {
    earlier.carry(p.reversible[at + 3], p.reversible[at + 2]);
    earlier.carry(p.reversible[at + 1], p.reversible[at]);
    if (earlier == p.board) ++count;
  }
  return count;
}

[[gnu::noinline]] inline Maybe<Ending> draw_in(const Position& p) {
  if (too_little_material(p.board)) return Ending::material;
  if (p.halfmove_clock >= fifty_moves) return Ending::fifty_moves;
  if (occurrences(p) >= 3) return Ending::repetition;
  return {};
}

inline Maybe<Ending> ending_of(const Position& p) {
  if (p.moves == 0) return p.in_check ? Ending::checkmate : Ending::stalemate;
  return p.limitless ? Maybe<Ending>{} : draw_in(p);
}

// Whether the game goes on depends on the moves, so they are counted as soon as a position arises.
inline void settle(Position& p) {
  count_moves(p);
  p.ending = ending_of(p);
}

inline void complete(const Rules& /*rules*/, Position& p) {
  if (fault_in(p).empty()) settle(p);
}

inline bool out_of_turns(const Rules& /*rules*/, const Position& p) {
  return p.ending == Ending::fifty_moves;
}

// Without its clocks and its history, a position is also the same by whatever moves it came about.
inline void lift_limits(const Rules& /*rules*/, Position& p) {
  p.limitless = true;
  p.halfmove_clock = 0;
  p.move_number = 1;
  p.reversible = {};
  p.ending = ending_of(p);
}

// Play

inline Position opening(const Rules& /*rules*/) {
  Position p;
  using enum Piece;
  int file = 0;
  for (const Piece piece : {rook, knight, bishop, queen, king, bishop, knight, rook}) {
    p.board.put(Colour::white, piece, square_at(file, 0));
    p.board.put(Colour::white, pawn, square_at(file, 1));
    p.board.put(Colour::black, pawn, square_at(file, 6));
    p.board.put(Colour::black, piece, square_at(file++, 7));
  }
  p.rights = every_castling;
  settle(p);
  return p;
}

inline Player mover(const Rules& /*rules*/, const Position& p) {
  return p.ending ? Player::over : seat_of(p.turn);
}

inline Rules::Prompt ask(const Rules& /*rules*/, const Position& p) {
  if (p.ending) return Over{*p.ending};
  return Choose{p.turn};
}

// A menu that knows its size, and finds the moves only for whoever wants one.
struct LegalMoves {
  const Diagram& p;

  int size() const { return p.moves; }

  template <class Made>
  Made nth(int n) const {
    const Destinations all(p);
    for (const Square from : all.movers - all.promoting) {
      if (n < all.of(from).size()) return Go{from, all.of(from).nth(n)};
      n -= all.of(from).size();
    }
    for (Squares pawns = all.promoting;; pawns.erase(pawns.lowest())) {
      const Squares to = all.of(pawns.lowest());
      if (n < 4 * to.size()) return Promote{pawns.lowest(), to.nth(n / 4), promotions.nth(n % 4)};
      n -= 4 * to.size();
    }
  }

  void for_each(auto&& use) const {
    const Destinations all(p);
    for (const Square from : all.movers - all.promoting) {
      for (const Square to : all.of(from)) use(Go{from, to}, 1);
    }
    for_each_promotion(all, use);
  }

  // The same for a learner's mask, a man at a time. The ids from one square are neighbours, and the
  // zeros that go past them fall on ids that are yet to be marked.
  void mark(std::uint8_t* zeros, auto id_of) const {
    constexpr int most_ids = 27 + 8;
    const Destinations all(p);
    for (const Square from : all.movers - all.promoting) {
      const Squares reach = ever_reached(from);
      detail::write_bits(among(all.of(from), reach), most_ids,
                         zeros + id_of(Go{from, reach.lowest()}));
    }
    for_each_promotion(all, [&](Promote move, int /*weight*/) { zeros[id_of(move)] = 1; });
  }

  static void for_each_promotion(const Destinations& all, auto&& use) {
    for (const Square from : all.promoting) {
      for (const Square to : all.of(from)) {
        for (const Promotion piece : promotions) use(Promote{from, to, piece}, 1);
      }
    }
  }
};

void offer(const Rules& /*rules*/, const Position& p, Player /*seat*/, auto&& use) {
  use(LegalMoves{p});
}

inline std::optional<Rules::Refusal> refuse(const Rules& /*rules*/, const Position& p,
                                            Player /*seat*/, Move move) {
  const auto [from, to] = squares_of(move);
  if (!p.board.men[p.turn].contains(from)) return NotYours{from};
  const Destinations all(p, only(from));
  if (!all.of(from).contains(to)) {
    if (p.in_check) return InCheck{};
    return CannotGo{p.board.piece_on(from), from, to};
  }
  if (all.promoting.contains(from) == move.is<Promote>()) return std::nullopt;
  if (move.is<Promote>()) return NoPawn{};
  return MustPromote{};
}

// Before the move is made. A position cannot come again once the clock restarts, or once a right to
// castle or to take en passant is lost.
[[gnu::noinline]] inline void keep_time(Position& p, Go move) {
  const auto [from, to] = move;
  const bool restarts =
      p.board.pieces[Piece::pawn].contains(from) || p.board.occupied().contains(to);
  p.halfmove_clock = static_cast<std::int16_t>(restarts ? 0 : p.halfmove_clock + 1);
  if (p.turn == Colour::black && p.move_number < move_numbers.max) ++p.move_number;
  const bool loses_right = p.en_passant || !(p.rights & (rights_at[from] | rights_at[to])).empty();
  if (restarts || loses_right || p.halfmove_clock == fifty_moves) {
    p.reversible = {};
  } else {
    p.reversible.push(from);
    p.reversible.push(to);
  }
}

TABLERULES_INLINE void make_move(Diagram& p, Move move, auto& sink) {
  const auto [from, to] = squares_of(move);
  const Colour us = p.turn;
  Board& board = p.board;
  const Piece piece = board.piece_on(from);
  const auto take = [&](Square square) {
    const Piece taken = board.piece_on(square);
    board.remove(other(us), taken, square);
    sink(Taken{taken, square});
  };

  sink(Moved{seat_of(us), piece, from, to});
  if (!(board.occupied() & only(to)).empty()) take(to);
  board.carry(us, piece, from, to);

  const Maybe<Square> en_passant = std::exchange(p.en_passant, {});
  if (piece == Piece::pawn) {
    const Square behind = to + -forward(us);
    if (en_passant == to) take(behind);
    if (behind == from + forward(us)) p.en_passant = behind;
    if (move.is<Promote>()) {
      const auto becomes = static_cast<Piece>(move.as<Promote>().piece);
      board.remove(us, piece, to);
      board.put(us, becomes, to);
      sink(Promoted{becomes});
    }
  } else if (piece == Piece::king) {
    for (const Castling right : p.rights& castlings_of(us)) {
      const Castle& castle = castles[right];
      if (to != castle.king_to) continue;
      board.carry(us, Piece::rook, castle.rook_from, castle.rook_to);
      sink(Moved{seat_of(us), Piece::rook, castle.rook_from, castle.rook_to});
    }
  }
  p.rights -= rights_at[from] | rights_at[to];
  p.turn = other(us);
}

TABLERULES_INLINE void advance(const Rules& /*rules*/, Position& p, Player /*seat*/, Move move,
                               auto& sink) {
  if (!p.limitless) keep_time(p, squares_of(move));
  make_move(p, move, sink);
  settle(p);
  if (p.in_check) sink(Checked{seat_of(p.turn)});
  if (p.ending) sink(Ended{*p.ending});
}

// Results

inline PlayerSet victors(const Rules& /*rules*/, const Position& p) {
  return p.ending == Ending::checkmate ? PlayerSet{seat_of(other(p.turn))} : PlayerSet{};
}

// In half points.
inline int score(const Rules& rules, const Position& p, Player seat) {
  if (p.ending != Ending::checkmate) return p.ending ? 1 : 0;
  return victors(rules, p).contains(seat) ? 2 : 0;
}

inline PayoffScale payoff_scale(const Rules& /*rules*/) { return {PayoffKind::zero_sum, {-1, 1}}; }

inline int payoff(const Rules& rules, const Position& p, Player seat) {
  return score(rules, p, seat) - 1;
}

// Random games say little about a position, so the bots count material.
inline SearchTuning search_tuning(const Rules& /*rules*/) { return {.rollout_steps = 0}; }

inline int evaluate(const Rules& /*rules*/, const Position& p, Player seat) {
  constexpr std::array pawns_worth{3, 3, 5, 9, 1, 0};
  const auto us = static_cast<Colour>(seat);
  int lead = 0;
  for (const Piece piece : every_piece) {
    lead += pawns_worth[static_cast<std::size_t>(piece)] *
            (p.board.of(us, piece).size() - p.board.of(other(us), piece).size());
  }
  return whole_win / 2 + whole_win / 2 * lead / (std::abs(lead) + 5);
}

// Snapshots and FEN

void describe(const Rules& /*rules*/, Position& p, auto& field) {
  field("pieces", p.board.pieces);
  field("men", p.board.men);
  field("turn", p.turn);
  field("castling", p.rights);
  field("en_passant", p.en_passant);
  field("halfmove_clock", p.halfmove_clock, halfmove_clocks);
  unobserved(field, "move_number", p.move_number, move_numbers);
  unobserved(field, "reversible_moves", p.reversible);
}

inline Fault fault(const Rules& /*rules*/, const Position& p) { return fault_in(p); }

inline Result<Position> read_position(const Rules& /*rules*/, std::string_view text) {
  return read_fen(text);
}

inline std::string write_position(const Rules& /*rules*/, const Position& p) {
  return write_fen(p);
}

}  // namespace tablerules::chess

namespace tablerules {
using Chess = Game<chess::Rules>;
}  // namespace tablerules
