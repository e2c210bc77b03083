// The field with north at the top, and under it the decks and the ranks.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "tablerules/games/blob_ball/game.hpp"
#include "tablerules/text/drawing.hpp"

namespace tablerules::blob_ball::detail {

using kit::Anchor, kit::Box, kit::Canvas, kit::Group;

void describe_captions(const Rules& /*rules*/, auto& captions) {
  captions({"player {number} has scored", "a draw",
            "turn {turn} of {turns}, actions left: {actions}",
            "turn {turn} of {turns}, the blob bounces", "turn {turn} of {turns}, a war",
            "lifter {total}", "defender {total}", "player {number} scores here", "Physics",
            "moves {speed}, carries {carrying_speed}, war bonus {bonus}"});
}

// Where the field lies on the page.
struct Pitch {
  static constexpr int cell = 64;
  static constexpr int top = 100;

  Field field;
  int width = (std::max)(field.width * cell + 96, 800);
  int left = (width - field.width * cell) / 2;
  int bottom = top + field.length * cell;

  Box box_of(Space space) const {
    const auto [column, row] = field.point(space);
    return {left + column * cell, bottom - (row + 1) * cell, cell, cell};
  }
};

inline void paint_field(const Pitch& pitch, Canvas& canvas) {
  const Field& field = pitch.field;
  for (const Player scorer : both_players) {
    const int y = scorer == Player{0} ? Pitch::top - 34 : pitch.bottom + 4;
    canvas.box({pitch.left, y, field.width * Pitch::cell, 30}, 8,
               {kit::seat_colour(scorer), {}, 0, 22});
    canvas.text(pitch.width / 2, y + 15,
                say("player {number} scores here", {{"number", to_int(scorer)}}),
                {13, kit::seat_colour(scorer), Anchor::middle, 700});
  }
  for (int index = 0; index < field.size(); ++index) {
    const auto space = static_cast<Space>(index);
    const Box at = pitch.box_of(space);
    canvas.group({at.x, at.y}, {{"space", field.name(space)}}, [&] {
      canvas.box({0, 0, at.width, at.height}, 0, {index % 2 == 0 ? "#237a63" : "#20715c"});
      canvas.text(4, 9, field.name(space), {9, "#6dbba2", Anchor::start});
    });
  }
}

inline void paint_blob(const Pitch& pitch, const Position& p, Canvas& canvas) {
  const Box at = pitch.box_of(p.blob);
  const std::string_view rim = p.holder ? kit::seat_colour(*p.holder) : "#c93c85";
  canvas.group({at.x + 32, at.y + 32, 100, 100, "blob"}, {{"space", pitch.field.name(p.blob)}},
               [&] {
                 canvas.path("M-30 4C-34-16-16-32 2-30S34-18 31 2S20 32 0 30S-27 22-30 4Z",
                             {"#ff6fb1", rim, 4});
                 for (const int side : {-9, 9}) {
                   canvas.disc(side, -5, 7, {kit::chalk});
                   canvas.disc(side + 1, -4, 3, {kit::ink});
                 }
                 canvas.path("M-7 10q7 7 14 0", {"none", kit::ink});
               });
}

inline void paint_character(Player player, Character character, const Group& at, Canvas& canvas) {
  constexpr std::array<std::string_view, 3> crests{"M-9-3v-6l9-8l9 8v6l-9-7Z",
                                                   "M-8-3l-4-12l7 5l5-8l5 8l7-5l-4 12Z",
                                                   "M-10-3v-13h5v4h2v-4h6v4h2v-4h5v13Z"};
  const std::string name(character_names[static_cast<std::size_t>(character)]);
  canvas.group(at, {{"seat", kit::number(player)}, {"character", name}}, [&] {
    kit::seat_mark(canvas, player, 0, 0, 24, {"none", kit::chalk, 1});
    canvas.path(crests[static_cast<std::size_t>(rank_of(character))], {kit::ink});
    canvas.text(0, 9, name, {15, kit::ink, Anchor::middle, 700});
  });
}

inline void paint_crowd(const Pitch& pitch, const Position& p, Space space, Canvas& canvas) {
  const int count =
      standing_on(p.teams[Player{0}], space).size() + standing_on(p.teams[Player{1}], space).size();
  const Box at = pitch.box_of(space);
  const int inset = space == p.blob ? 7 : 1;  // so that the blob shows behind
  const kit::Grid grid({at.x + inset, at.y + inset, at.width - 2 * inset, at.height - 2 * inset},
                       count, 52, 52);
  int index = 0;
  for (const Player player : both_players) {
    for (const Character each : standing_on(p.teams[player], space)) {
      Group place =
          grid.place(index++, "character-" + kit::number(player) + '-' +
                                  std::string(character_names[static_cast<std::size_t>(each)]));
      if (player == p.player && p.actions_left > 0 && !p.ready.contains(each)) place.opacity = 60;
      paint_character(player, each, place, canvas);
    }
  }
}

inline void paint_deck(CardSet deck, int y, std::string_view colour, Canvas& canvas) {
  for (const Card card : whole_deck) {
    canvas.group({130 + 27 * to_int(card), y, 50, deck.contains(card) ? 100 : 15},
                 {{"card", kit::number(card)}},
                 [&] { kit::number_card(canvas, to_int(card), colour); });
  }
}

inline Message status_of(const Rules& rules, const Position& p) {
  if (p.scorer) return say("player {number} has scored", {{"number", to_int(*p.scorer)}});
  if (p.step == Step::over) return say("a draw");
  const NamedValue turn{"turn", p.turns_played + 1};
  const NamedValue turns{"turns", rules.options.max_turns};
  if (p.step == Step::action) {
    return say("turn {turn} of {turns}, actions left: {actions}",
               {turn, turns, {"actions", p.actions_left}});
  }
  if (p.step != Step::card) return say("turn {turn} of {turns}, the blob bounces", {turn, turns});
  std::vector<Message> war{say("turn {turn} of {turns}, a war", {turn, turns})};
  for (const Side side : {Side::lifter, Side::defender}) {
    if (const Maybe<Card> card = card_of(p.war, side)) {
      war.push_back(say(side == Side::lifter ? "lifter {total}" : "defender {total}",
                        {{"total", total(p, side, *card)}}));
    }
  }
  return joined(", ", war);
}

inline void paint(const Rules& rules, const Position& p, Player viewer, Canvas& canvas) {
  const Pitch pitch{rules.field};
  const int top = pitch.bottom + 46;
  canvas.resize(pitch.width, top + 162);
  kit::banner(canvas, pitch.width, say(Rules::title.display), status_of(rules, p));
  paint_field(pitch, canvas);
  paint_blob(pitch, p, canvas);
  for (int space = 0; space < rules.field.size(); ++space) {
    paint_crowd(pitch, p, static_cast<Space>(space), canvas);
  }
  const PlayerSet waiting = p.step == Step::action ? PlayerSet{p.player} : PlayerSet{};
  for (const Player player : both_players) {
    const int y = top + 51 * to_int(player);
    kit::seat_panel(canvas, {16, y, 492, 44}, player, viewer, waiting);
    paint_deck(p.decks[player], y + 22, kit::seat_colour(player), canvas);
  }
  canvas.box({16, top + 102, 492, 44}, 12, {kit::panel});
  canvas.text(54, top + 124, say("Physics"), {14, kit::violet, Anchor::start, 700});
  paint_deck(p.physics_deck, top + 124, kit::violet, canvas);
  for (const Rank rank : all_ranks) {
    const Abilities& can = abilities(rank);
    const std::string name(rank_names[static_cast<std::size_t>(rank)]);
    canvas.group({516, top + 51 * to_int(rank)}, {{"rank", name}}, [&] {
      canvas.box({0, 0, pitch.width - 532, 44}, 12, {kit::panel});
      canvas.text(14, 14, term("rank", name), {13, kit::chalk, Anchor::start, 700});
      canvas.text(14, 31,
                  say("moves {speed}, carries {carrying_speed}, war bonus {bonus}",
                      {{"speed", can.speed},
                       {"carrying_speed", can.carrying_speed},
                       {"bonus", can.war_bonus}}),
                  kit::caption);
    });
  }
}

}  // namespace tablerules::blob_ball::detail
