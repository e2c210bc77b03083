// What people and clients are shown of Othello.
#pragma once

#include "game.hpp"
#include "tablerules/text/drawing.hpp"

namespace tablerules::othello {

inline std::string draw(const Rules& rules, const Position& p) {
  std::string text = "  a b c d e f g h";
  for (const Square square : Squares::of({0, 63})) {
    if (column(square) == 0) text += '\n' + std::to_string(row(square) + 1);
    text += p.discs[Player{0}].contains(square)   ? " x"
            : p.discs[Player{1}].contains(square) ? " o"
            : p.open.contains(square)             ? " +"
                                                  : " .";
  }
  return text + fmt::format("\n\nplayer 0 (x): {}    player 1 (o): {}\n",
                            score(rules, p, Player{0}), score(rules, p, Player{1}));
}

inline void paint(const Rules& rules, const Position& p, Player /*viewer*/, kit::Canvas& canvas) {
  constexpr int side = 54;
  canvas.resize(48 + 8 * side, 84 + 8 * side);
  kit::banner(
      canvas, 48 + 8 * side, Rules::title.display,
      fmt::format("black {}, white {}", score(rules, p, Player{0}), score(rules, p, Player{1})));
  for (const Square square : Squares::of({0, 63})) {
    const std::string name = domain(rules, square).name(to_int(square));
    canvas.group({24 + side * column(square), 60 + side * row(square)}, {{"square", name}}, [&] {
      canvas.box({1, 1, side - 2, side - 2}, 4, {"#2e7d56"});
      if (p.discs[Player{0}].contains(square)) canvas.disc(side / 2, side / 2, 21, {kit::ink});
      if (p.discs[Player{1}].contains(square)) canvas.disc(side / 2, side / 2, 21, {kit::chalk});
      if (p.open.contains(square)) canvas.text(side / 2, side / 2, name, {14, kit::gold});
    });
  }
}

inline std::string lesson_text(const Rules& /*rules*/) {
  return "End with more discs than your rival. Black moves first.\n\n"
         "Place a disc so that a straight line of your rival's discs lies between it and another "
         "of yours. Every such line turns to your colour. If no square turns a disc you pass, and "
         "when neither of you can place, the game ends.";
}

void describe_components(const Rules& /*rules*/, auto& table) {
  table("square", Square{}, [](Square square, auto& line) {
    const Squares around =
        all_ways([&](auto way) { return way.step({square}) & way.rays[square]; });
    line("x", column(square));
    line("y", row(square));
    line("neighbours", around);
    line.help =
        around.size() == 3 ? "A corner: its disc is never turned." : "A square for one disc.";
  });
}

void describe_derived(const Rules& /*rules*/, const Position& p, Player /*viewer*/, auto& figure) {
  figure("open", p.open);
}

}  // namespace tablerules::othello
