// What people and clients are shown of chess.
#pragma once

#include "game.hpp"
#include "tablerules/text/drawing.hpp"

namespace tablerules::chess {

inline std::string draw(const Rules& /*rules*/, const Position& p) {
  std::string text;
  for (int rank = 7; rank >= 0; --rank) {
    text += std::to_string(rank + 1);
    for (const Square square : whole_rank(rank))
      text += {' ', p.board.occupied().contains(square) ? letter_on(p.board, square) : '.'};
    text += '\n';
  }
  return text + "  a b c d e f g h\n\n" + write_fen(p) + '\n';
}

// Each piece's outline, on a square of 54.
inline constexpr std::array<std::string_view, 6> outlines{
    "M15 46H41C42 28 39 15 28 12L25 7 22 13 11 27 15 32 25 26C24 33 16 37 15 46Z",
    "M14 46H40L33 38C41 28 34 19 29 14A4 4 0 1 0 25 14C20 19 13 28 21 38ZM27 22V32M23 26H31",
    "M13 46H41V41L36 38V22L40 19V10H35V14H30V10H24V14H19V10H14V19L18 22V38L13 41Z",
    "M15 46H39L38 38 46 16 36 28 35 10 30 26 27 7 24 26 19 10 18 28 8 16 16 38Z",
    "M16 46H38C37 38 32 35 31 28A7 7 0 1 0 23 28C22 35 17 38 16 46Z",
    "M16 46H38V39C50 25 38 17 29 24V15H34V11H29V6H25V11H20V15H25V24C16 17 4 25 16 39Z"};

inline void paint(const Rules& rules, const Position& p, Player viewer, kit::Canvas& canvas) {
  constexpr int side = 54;
  canvas.resize(48 + 8 * side, 84 + 8 * side);
  const std::string_view status = p.ending ? ending_names[static_cast<std::size_t>(*p.ending)]
                                  : p.turn == Colour::white ? "white to move"
                                                            : "black to move";
  kit::banner(canvas, 48 + 8 * side, Rules::title.display, status);
  for (const Square square : every_square) {
    // Each player sits behind its own men.
    const Square seen = viewer == seat_of(Colour::black) ? Square(63 - to_int(square)) : square;
    const std::string name = domain(rules, square).name(to_int(square));
    canvas.group({24 + side * file_of(seen), 60 + side * (7 - rank_of(seen))}, {{"square", name}},
                 [&] {
                   canvas.box({0, 0, side, side}, 0,
                              {dark_squares.contains(square) ? "#6f8f9c" : "#c9d8d9"});
                   if (file_of(seen) == 0)
                     canvas.text(-12, side / 2, name.substr(1), {12, kit::dim});
                   if (rank_of(seen) == 0)
                     canvas.text(side / 2, side + 12, name.substr(0, 1), {12, kit::dim});
                   if (!p.board.occupied().contains(square)) return;
                   const bool white = p.board.men[Colour::white].contains(square);
                   canvas.path(outlines[static_cast<std::size_t>(p.board.piece_on(square))],
                               {white ? kit::chalk : kit::raised, kit::ink});
                 });
  }
}

inline std::string lesson_text(const Rules& /*rules*/) {
  return "Attack your rival's king so that no move saves him. White moves first, and is drawn in "
         "capitals.\n\n"
         "Write a move as its two squares, such as e2e4. Castling is the king's move, e1g1, and a "
         "promotion ends in q, r, b or n, as in e7e8q.\n\n"
         "The game is drawn by stalemate, when too few men are left for a mate, when a position "
         "stands for the third time, and after fifty moves each with no capture and no pawn's "
         "move.";
}

void describe_components(const Rules& /*rules*/, auto& table) {
  table("square", Square{}, [](Square square, auto& line) {
    line("x", file_of(square));
    line("y", 7 - rank_of(square));
    line.help = dark_squares.contains(square) ? "A dark square." : "A light square.";
  });
}

}  // namespace tablerules::chess
