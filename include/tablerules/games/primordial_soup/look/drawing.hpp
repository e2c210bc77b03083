// The soup on the left, the tribes and the gene pool on the right, and the ladder below. The tall
// layout has the soup, the ladder, the tribes and the pool, one under another.
#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "tablerules/games/primordial_soup/look/components.hpp"
#include "tablerules/text/drawing.hpp"

namespace tablerules::primordial_soup::detail {

using kit::Anchor, kit::Box, kit::Canvas, kit::Group;

void describe_captions(const Rules& /*rules*/, auto& captions) {
  captions({"round {round}, {phase}", "ozone", "cards to come", "BP", "mutation {mutation}",
            "climbs {climb}", "Gene pool", "price", "mutation"});
}

// Rows count up from 0, in the south.
inline Box box_at(int column, int row, const Canvas& canvas) {
  return canvas.by_layout(Box{16 + 118 * column, 60 + 118 * (4 - row), 112, 112},
                          Box{4 + 71 * column, 30 + 99 * (4 - row), 68, 96});
}

// Along a tray, a heap in each colour's own place, which gives way to a number when it is large.
inline void paint_cubes(const Rules& rules, Cubes cubes, Box tray, Canvas& canvas) {
  const int radius = canvas.by_layout(4, 3);
  const int step = canvas.by_layout(10, 7);
  const int y = tray.y + tray.height / 2;
  canvas.box(tray, 12, {"#0d3a4a"});
  for (const Player colour : rules.everyone) {
    const int x =
        tray.x + tray.width / 2 + tray.width / 8 * (2 * to_int(colour) + 1 - rules.options.players);
    const int count = cubes[colour];
    if (count > 4) {
      kit::seat_mark(canvas, colour, x - canvas.by_layout(8, 0), y - canvas.by_layout(0, 7),
                     radius);
      canvas.text(x + canvas.by_layout(5, 0), y + canvas.by_layout(0, 4), kit::number(count),
                  {12, kit::seat_colour(colour), Anchor::middle, 700});
      continue;
    }
    for (int n = 0; n < count; ++n) {
      kit::seat_mark(canvas, colour, x - step / 2 + n % 2 * step, y + step / 2 - n / 2 * step,
                     radius);
    }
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
    canvas.text(-4, 0, kit::number(piece.number()),
                {canvas.by_layout(22, 28), kit::ink, Anchor::middle, 700});
    kit::seat_mark(canvas, owner, 11, 3, 4, {kit::ink});
    for (int point = 0; point < p.tribe_of(piece).damage[piece.number()]; ++point) {
      canvas.group({16 - 14 * point, -17}, {}, [&] {
        canvas.disc(0, 0, 7, {kit::ink});
        canvas.path("M-3-3l6 6M-3 3l6-6", {"none", "#ff9a80"});
      });
    }
  });
}

inline std::string id_of(Piece piece) {
  return "amoeba-" + kit::number(piece.owner()) + '-' + kit::number(piece.number());
}

inline void paint_soup(const Rules& rules, const Position& p, Canvas& canvas) {
  const int inset = canvas.by_layout(4, 1);
  for (const Space space : all_spaces) {
    const Box at = box_at(column_of(space), row_of(space), canvas);
    const std::string name(primordial_soup::name_of(space));
    canvas.group({at.x, at.y}, {{"space", name}}, [&] {
      canvas.box({0, 0, at.width, at.height}, canvas.by_layout(18, 12), {"#186577"});
      canvas.text(6 + inset, 7 + inset, name, {12, "#9cc9d0", Anchor::start});
      paint_cubes(rules, p.cubes[space], {inset, at.height - 24 - inset, at.width - 2 * inset, 24},
                  canvas);
    });
  }
  for (const Space space : all_spaces) {
    const Box at = box_at(column_of(space), row_of(space), canvas);
    const PieceSet crowd = pieces_at(p, space, rules.everyone);
    const kit::Grid grid({at.x + inset, at.y + 14, at.width - 2 * inset, at.height - 40},
                         crowd.size(), 50, 48);
    int index = 0;
    crowd.for_each(
        [&](Piece piece) { paint_amoeba(p, piece, grid.place(index++, id_of(piece)), canvas); });
  }
}

// The card in force is on the island in the middle of the board.
inline void paint_environment(const Rules& rules, const Position& p, Canvas& canvas) {
  constexpr std::array<std::string_view, 5> arrows{"M-49 0l17-12v24Z", "M0-49l12 17h-24Z",
                                                   "M49 0l-17-12v24Z", "M0 49l12-17h-24Z", "M0 0"};
  const Box island = box_at(2, 2, canvas);
  const Group at{island.x + island.width / 2, island.y + island.height / 2,
                 canvas.by_layout(100, 64)};
  canvas.group(at, {}, [&] { canvas.disc(0, 0, 52, {kit::panel, kit::raised, 4}); });
  if (p.deck.size() == rules.full_deck.size()) return;
  canvas.group(at, {{"card", name_of(p.environment)}}, [&] {
    canvas.path(arrows[static_cast<std::size_t>(p.environment.drift)], {"#7ff0d8"});
    canvas.disc(0, 0, 28, {kit::violet});
    canvas.text(0, canvas.by_layout(-5, 0), kit::number(p.environment.ozone),
                {canvas.by_layout(22, 28), kit::ink, Anchor::middle, 700});
    canvas.text(0, 14, say("ozone"), {canvas.by_layout(10, 0), kit::ink});
  });
  canvas.text(at.x, at.y + 41, say("ozone"), {canvas.by_layout(0, 12), kit::violet});
}

// The cards to come lie in the board's north-east corner, each with its drift over its ozone.
inline void paint_deck(const Rules& rules, const Position& p, Canvas& canvas) {
  constexpr std::array<std::string_view, 5> arrows{"M-8-11l14-7v14Z", "M0-18l8 13h-16Z",
                                                   "M8-11l-14-7v14Z", "M0-4l8-13h-16Z",
                                                   "M-7-13h14v4h-14Z"};
  const Box corner = box_at(2, 4, canvas);
  const kit::Grid grid({corner.x, corner.y + 18, 3 * corner.width + 6, corner.height - 18},
                       p.deck.size(), 37, 47);
  canvas.text(corner.x + 3 * corner.width / 2 + 3, corner.y + 8, say("cards to come"),
              {12, kit::dim});
  for (int n = 0; n < p.deck.size(); ++n) {
    const Environment face = rules.face_of(p.deck.nth(n));
    canvas.group(grid.place(n), {{"card", name_of(face)}}, [&] {
      canvas.box({-17, -22, 34, 44}, 6, {kit::violet});
      canvas.path(arrows[static_cast<std::size_t>(face.drift)], {kit::ink});
      canvas.text(0, 9, kit::number(face.ozone), {21, kit::ink, Anchor::middle, 700});
    });
  }
}

inline int tall_height(const Tribe& tribe) { return 80 + 24 * ((tribe.genes.size() + 2) / 3); }

inline void paint_tribe(const Position& p, Player seat, Player viewer, Box at, Canvas& canvas) {
  const Tribe& tribe = p.tribes[seat];
  kit::seat_panel(canvas, at, seat, viewer,
                  is_seat(p.to_move) ? PlayerSet{p.to_move} : PlayerSet{});
  kit::tally(canvas, at.x + canvas.by_layout(12, 260), at.y + canvas.by_layout(52, 22),
             kit::number(tribe.bp), say("BP"));
  canvas.text(at.x + 12, at.y + canvas.by_layout(78, 48),
              say("mutation {mutation}", {{"mutation", to_int(tribe.mutation)}}),
              {12, tribe.mutation > p.environment.ozone ? "#ff9a80" : kit::violet, Anchor::start});
  canvas.text(at.x + 12, at.y + canvas.by_layout(96, 65),
              say("climbs {climb}", {{"climb", climb_of(tribe)}}), kit::caption);
  int index = 0;
  for (const Amoeba amoeba : all_amoebas - tribe.on_board) {
    const std::string id = id_of({seat, amoeba});
    paint_amoeba(p, {seat, amoeba},
                 canvas.by_layout(Group{at.x + 18 + 19 * index, at.y + 120, 44, 70, id},
                                  Group{at.x + 140 + 32 * index, at.y + 58, 62, 70, id}),
                 canvas);
    ++index;
  }
  const int step = canvas.by_layout((std::min)(22, 142 / (std::max)(tribe.genes.size(), 1)), 24);
  index = 0;
  for (const Gene gene : tribe.genes) {
    const std::string name(card_of(gene).name);
    const Box chip = canvas.by_layout(
        Box{at.x + 8, at.y + 138 + step * index, at.width - 16, step - 2},
        Box{at.x + 6 + index % 3 * 114, at.y + 77 + index / 3 * step, 112, step - 2});
    canvas.group({chip.x, chip.y, 100, 100, "gene-" + kit::number(seat) + '-' + name},
                 {{"seat", kit::number(seat)}, {"gene", name}}, [&] {
                   canvas.box({0, 0, chip.width, chip.height}, 5, {kit::raised});
                   canvas.text(8, chip.height / 2, label_of(gene),
                               {(std::min)(12, chip.height), kit::chalk, Anchor::start});
                 });
    ++index;
  }
}

inline void paint_pool(const Rules& rules, const Position& p, Box area, Canvas& canvas) {
  const int columns = canvas.by_layout(5, 3);
  const int width = (area.width + 6) / columns - 6;
  const int right = area.x + area.width - 4;
  canvas.text(area.x + 2, area.y + 12, say("Gene pool"), {14, kit::chalk, Anchor::start, 700});
  canvas.text(right - 70, area.y + 12, say("price"), {12, kit::gold, Anchor::end});
  canvas.text(right, area.y + 12, say("mutation"), {12, kit::violet, Anchor::end});
  for (const Gene gene : all_genes) {
    const std::string name(card_of(gene).name);
    const int left = in_pool(rules, p, gene);
    const Group at{area.x + to_int(gene) % columns * (width + 6),
                   area.y + 30 + to_int(gene) / columns * 66, 100, left > 0 ? 100 : 35};
    canvas.group(at, {{"gene", name}}, [&] {
      canvas.box({0, 0, width, 60}, 9, {advanced_genes.contains(gene) ? "#3b4e75" : kit::raised});
      canvas.text(9, 16, label_of(gene), {13, kit::chalk, Anchor::start});
      kit::token(canvas, 19, 42, rules.price_of(gene), kit::gold);
      kit::token(canvas, 43, 42, rules.mutation_of(gene), kit::violet);
      for (int copy = 0; copy < rules.copies[gene]; ++copy) {
        canvas.box({width - 17 - 12 * copy, 36, 8, 12}, 2,
                   {copy < left ? kit::chalk : "none", kit::dim, 1});
      }
    });
  }
}

// One row, or in the tall layout rows of fifteen.
inline void paint_ladder(const Rules& rules, const Position& p, kit::Column& column,
                         Canvas& canvas) {
  int length = rules.options.finish + 3;
  for (const Player seat : rules.everyone) length = (std::max)(length, int{p.tribes[seat].ladder});
  const int top = column.next((length + 14) / 15 * 26).y;
  const auto box_of = [&](int rung) {
    const auto edge = [&](int rungs) { return 16 + 1230 * rungs / length; };
    return canvas.by_layout(Box{edge(rung - 1), 660, edge(rung) - edge(rung - 1) - 2, 32},
                            Box{8 + (rung - 1) % 15 * 23, top + (rung - 1) / 15 * 26, 21, 24});
  };
  for (int rung = 1; rung <= length; ++rung) {
    const bool goal = rung >= rules.options.finish;
    const Box at = box_of(rung);
    const bool is_start = domain(rules, Rung{}).contains(rung);
    canvas.group({at.x, at.y}, {{"rung", is_start ? kit::number(rung) : ""}}, [&] {
      canvas.box({0, 0, at.width, at.height}, 5, {goal ? "#5c5538" : kit::raised});
      canvas.text(at.width / 2, at.height / 2, kit::number(rung),
                  {at.width < 18 && rung % 5 != 0 ? 0 : 12, goal ? kit::gold : kit::dim});
    });
  }
  for (const Player seat : rules.everyone) {
    if (p.tribes[seat].ladder == 0) continue;
    const Box at = box_of(p.tribes[seat].ladder);
    canvas.group({at.x + at.width / 2, at.y + at.height / 2, canvas.by_layout(100, 85), 100,
                  "marker-" + kit::number(seat)},
                 {{"seat", kit::number(seat)}}, [&] {
                   canvas.disc(0, 0, 14, {kit::ink});
                   kit::seat_mark(canvas, seat, 0, 0, 9);
                 });
  }
}

inline void paint(const Rules& rules, const Position& p, Player viewer, Canvas& canvas) {
  canvas.offer_tall_layout();
  const int width = canvas.by_layout(1260, kit::tall_width);
  const Message phase = term("phase", phase_names[static_cast<std::size_t>(p.phase)]);
  kit::banner(canvas, width, say(Rules::title.display),
              p.phase == Phase::setup ? phase
                                      : say("round {round}, {phase}",
                                            {{"round", round_of(rules, p)}, {"phase", phase}}));
  paint_soup(rules, p, canvas);
  paint_environment(rules, p, canvas);
  paint_deck(rules, p, canvas);
  kit::Column column(4, 530);
  paint_ladder(rules, p, column, canvas);
  const int share = 632 / rules.options.players;
  for (const Player seat : kit::seats_from(viewer, rules.options.players)) {
    paint_tribe(p, seat, viewer,
                canvas.by_layout({620 + share * to_int(seat), 60, share - 8, 286},
                                 column.next(tall_height(p.tribes[seat]))),
                canvas);
  }
  paint_pool(rules, p, canvas.by_layout({620, 356, 624, 288}, column.next(486)), canvas);
  canvas.resize(width, canvas.by_layout(708, column.bottom()));
}

}  // namespace tablerules::primordial_soup::detail
