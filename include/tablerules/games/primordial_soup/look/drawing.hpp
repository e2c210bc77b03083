// The soup on the left, the tribes and the gene pool on the right, and the ladder below.
#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "tablerules/games/primordial_soup/look/components.hpp"
#include "tablerules/text/drawing.hpp"

namespace tablerules::primordial_soup::detail {

using kit::Anchor, kit::Box, kit::Canvas, kit::Group;

inline constexpr int space_size = 118;

void describe_captions(const Rules& /*rules*/, auto& captions) {
  captions({"round {round}, {phase}", "ozone", "BP", "mutation {mutation}", "climbs {climb}",
            "Gene pool", "price", "mutation"});
}

inline Box box_of(Space space) {
  return {16 + space_size * column_of(space), 60 + space_size * (4 - row_of(space)), space_size - 6,
          space_size - 6};
}

// A heap in each colour's own place, which gives way to a number when it is large.
inline void paint_cubes(const Rules& rules, Cubes cubes, Canvas& canvas) {
  for (const Player colour : rules.everyone) {
    const int x = 56 + 13 * (2 * to_int(colour) + 1 - rules.options.players);
    const int count = cubes[colour];
    if (count > 4) {
      kit::seat_mark(canvas, colour, x - 8, 96, 4);
      canvas.text(x - 3, 96, kit::number(count),
                  {12, kit::seat_colour(colour), Anchor::start, 700, 16});
      continue;
    }
    for (int n = 0; n < count; ++n)
      kit::seat_mark(canvas, colour, x - 5 + n % 2 * 10, 101 - n / 2 * 10, 4);
  }
}

inline void paint_amoeba(const Position& p, Piece piece, const Group& at, Canvas& canvas) {
  constexpr std::array<std::string_view, 2> outlines{
      "M-21 3C-25-8-15-12-11-17S3-24 9-18S24-12 21-1S22 15 11 18S-1 25-9 19S-18 11-21 3Z",
      "M-20-5C-21-16-9-16-4-20S12-22 15-13S26-2 20 7S14 23 3 20S-14 23-17 13S-19 3-20-5Z"};
  const Player owner = piece.owner();
  const bool active = piece == p.turn.who || piece == p.fight.attacker || piece == p.fight.victim;
  canvas.group(at, {{"seat", kit::number(owner)}, {"amoeba", kit::number(piece.number())}}, [&] {
    if (active) canvas.disc(0, 0, 27, {"none", piece == p.fight.victim ? "#ff9a80" : kit::chalk});
    canvas.path(outlines[static_cast<std::size_t>(piece.number()) % 2],
                {kit::seat_colour(owner), kit::chalk, 1});
    canvas.text(-4, 0, kit::number(piece.number()), {18, kit::ink, Anchor::middle, 700});
    kit::seat_mark(canvas, owner, 10, 3, 4, {kit::ink});
    for (int point = 0; point < p.tribe_of(piece).damage[piece.number()]; ++point) {
      canvas.group({16 - 14 * point, -17}, {}, [&] {
        canvas.disc(0, 0, 7, {kit::ink});
        canvas.path("M-3-3l6 6M-3 3l6-6", {"none", "#ff9a80"});
      });
    }
  });
}

inline void paint_soup(const Rules& rules, const Position& p, Canvas& canvas) {
  for (const Space space : all_spaces) {
    const Box at = box_of(space);
    const std::string name(primordial_soup::name_of(space));
    canvas.group({at.x, at.y}, {{"space", name}}, [&] {
      canvas.box({0, 0, at.width, at.height}, 18, {"#186577"});
      canvas.box({4, 84, at.width - 8, 24}, 12, {"#0d3a4a"});
      canvas.text(10, 12, name, {10, "#9cc9d0", Anchor::start});
      paint_cubes(rules, p.cubes[space], canvas);
    });
  }
  for (const Space space : all_spaces) {
    const Box at = box_of(space);
    const PieceSet crowd = pieces_at(p, space, rules.everyone);
    const kit::Grid grid({at.x + 4, at.y + 12, at.width - 8, 72}, crowd.size(), 50, 48);
    int index = 0;
    crowd.for_each([&](Piece piece) {
      const std::string id =
          "amoeba-" + kit::number(piece.owner()) + '-' + kit::number(piece.number());
      paint_amoeba(p, piece, grid.place(index++, id), canvas);
    });
  }
}

// On the island in the middle of the board.
inline void paint_environment(const Rules& rules, const Position& p, Canvas& canvas) {
  constexpr std::array<std::string_view, 5> arrows{"M-49 0l17-12v24Z", "M0-49l12 17h-24Z",
                                                   "M49 0l-17-12v24Z", "M0 49l12-17h-24Z", "M0 0"};
  canvas.disc(308, 352, 52, {kit::panel, kit::raised, 4});
  if (p.deck.size() == rules.full_deck.size()) return;
  canvas.group({308, 352}, {{"card", name_of(p.environment)}}, [&] {
    canvas.path(arrows[static_cast<std::size_t>(p.environment.drift)], {"#7ff0d8"});
    canvas.disc(0, 0, 28, {kit::violet});
    canvas.text(0, -5, kit::number(p.environment.ozone), {22, kit::ink, Anchor::middle, 700});
    canvas.text(0, 14, say("ozone"), {10, kit::ink});
  });
}

inline void paint_tribe(const Position& p, Player seat, Player viewer, Box at, Canvas& canvas) {
  const Tribe& tribe = p.tribes[seat];
  kit::seat_panel(canvas, at, seat, viewer,
                  is_seat(p.to_move) ? PlayerSet{p.to_move} : PlayerSet{});
  kit::tally(canvas, at.x + 12, at.y + 52, kit::number(tribe.bp), say("BP"));
  canvas.text(at.x + 12, at.y + 78,
              say("mutation {mutation}", {{"mutation", to_int(tribe.mutation)}}),
              {12, tribe.mutation > p.environment.ozone ? "#ff9a80" : kit::violet, Anchor::start});
  canvas.text(at.x + 12, at.y + 96, say("climbs {climb}", {{"climb", climb_of(tribe)}}),
              kit::caption);
  int x = at.x - 4;
  for (const Amoeba amoeba : all_amoebas - tribe.on_board) {
    const std::string id = "amoeba-" + kit::number(seat) + '-' + kit::number(amoeba);
    paint_amoeba(p, {seat, amoeba}, {x += 20, at.y + 120, 44, 70, id}, canvas);
  }
  const int step = (std::min)(22, (at.height - 144) / (std::max)(tribe.genes.size(), 1));
  int y = at.y + 138 - step;
  for (const Gene gene : tribe.genes) {
    const std::string name(card_of(gene).name);
    canvas.group({at.x + 8, y += step, 100, 100, "gene-" + kit::number(seat) + '-' + name},
                 {{"seat", kit::number(seat)}, {"gene", name}}, [&] {
                   canvas.box({0, 0, at.width - 16, step - 2}, 5, {kit::raised});
                   canvas.text(8, step / 2 - 1, label_of(gene),
                               {(std::min)(12, step - 2), kit::chalk, Anchor::start});
                 });
  }
}

inline void paint_pool(const Rules& rules, const Position& p, Canvas& canvas) {
  canvas.text(622, 368, say("Gene pool"), {14, kit::chalk, Anchor::start, 700});
  canvas.text(1170, 368, say("price"), {12, kit::gold, Anchor::end});
  canvas.text(1240, 368, say("mutation"), {12, kit::violet, Anchor::end});
  for (const Gene gene : all_genes) {
    const std::string name(card_of(gene).name);
    const int left = in_pool(rules, p, gene);
    const Group at{620 + to_int(gene) % 5 * 126, 386 + to_int(gene) / 5 * 66, 100,
                   left > 0 ? 100 : 35};
    canvas.group(at, {{"gene", name}}, [&] {
      canvas.box({0, 0, 120, 60}, 9, {advanced_genes.contains(gene) ? "#3b4e75" : kit::raised});
      canvas.text(9, 16, label_of(gene), {13, kit::chalk, Anchor::start});
      kit::token(canvas, 19, 42, rules.price_of(gene), kit::gold);
      kit::token(canvas, 43, 42, rules.mutation_of(gene), kit::violet);
      for (int copy = 0; copy < rules.copies[gene]; ++copy) {
        canvas.box({103 - 12 * copy, 36, 8, 12}, 2,
                   {copy < left ? kit::chalk : "none", kit::dim, 1});
      }
    });
  }
}

inline void paint_ladder(const Rules& rules, const Position& p, Canvas& canvas) {
  int length = rules.options.finish + 3;
  for (const Player seat : rules.everyone) length = (std::max)(length, int{p.tribes[seat].ladder});
  const auto edge = [&](int rung) { return 16 + 1230 * rung / length; };
  for (int rung = 1; rung <= length; ++rung) {
    const bool goal = rung >= rules.options.finish;
    const int width = edge(rung) - edge(rung - 1) - 2;
    const auto draw = [&] {
      canvas.box({0, 0, width, 32}, 5, {goal ? "#5c5538" : kit::raised});
      if (width < 18 && rung % 5 != 0) return;
      canvas.text(width / 2, 16, kit::number(rung), {10, goal ? kit::gold : kit::dim});
    };
    const Group at{edge(rung - 1), 660};
    domain(rules, Rung{}).contains(rung) ? canvas.group(at, {{"rung", kit::number(rung)}}, draw)
                                         : canvas.group(at, {}, draw);
  }
  for (const Player seat : rules.everyone) {
    const int rung = p.tribes[seat].ladder;
    if (rung == 0) continue;
    canvas.group(
        {(edge(rung - 1) + edge(rung)) / 2 - 1, 676, 100, 100, "marker-" + kit::number(seat)},
        {{"seat", kit::number(seat)}}, [&] {
          canvas.disc(0, 0, 14, {kit::ink});
          kit::seat_mark(canvas, seat, 0, 0, 9);
        });
  }
}

inline void paint(const Rules& rules, const Position& p, Player viewer, Canvas& canvas) {
  const Message phase = term("phase", phase_names[static_cast<std::size_t>(p.phase)]);
  canvas.resize(1260, 708);
  kit::banner(canvas, 1260, say(Rules::title.display),
              p.phase == Phase::setup ? phase
                                      : say("round {round}, {phase}",
                                            {{"round", round_of(rules, p)}, {"phase", phase}}));
  paint_soup(rules, p, canvas);
  paint_environment(rules, p, canvas);
  const int width = 632 / rules.options.players;
  for (const Player seat : rules.everyone) {
    paint_tribe(p, seat, viewer, {620 + width * to_int(seat), 60, width - 8, 286}, canvas);
  }
  paint_pool(rules, p, canvas);
  paint_ladder(rules, p, canvas);
}

}  // namespace tablerules::primordial_soup::detail
