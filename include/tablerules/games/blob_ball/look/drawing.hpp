// The field with north at the top, and beside or under it the sides of a war, the ranks, and the
// characters who are too crowded to read.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "tablerules/games/blob_ball/look/components.hpp"
#include "tablerules/text/drawing.hpp"

namespace tablerules::blob_ball::detail {

using kit::Anchor, kit::Box, kit::Canvas, kit::Group;

void describe_captions(const Rules& /*rules*/, auto& captions) {
  captions({"{player} has scored", "a draw", "turn {turn} of {turns}, actions left: {actions}",
            "turn {turn} of {turns}, the blob bounces", "turn {turn} of {turns}, a war",
            "{player} scores here", "{player}'s chance to lift", "{player} holds the blob",
            "nobody holds the blob", "nobody on the blob", "lifter", "defender", "bonus", "Physics",
            "sharing a space", "lift: {odds}%",
            "moves {speed}, carries {carrying_speed}, bonus {bonus}"});
}

inline NamedValue named_seat(Player seat) {
  return {"player", tablerules::detail::seat_message(to_int(seat))};
}

// Where the field lies on the page.
struct Pitch {
  Field field;
  int cell;
  int left;
  int top;
  int goal;  // the depth of each
  int right = left + field.width * cell;
  int bottom = top + field.length * cell;

  static Pitch wide(const Field& field) { return {field, 64, 36, 100, 34}; }
  static Pitch tall(const Field& field) {
    const int cell = (std::min)(338 / field.width, 44);
    return {field, cell, 19 + (338 - field.width * cell) / 2, 52, 22};
  }

  Box box_of(Space space) const {
    const auto [column, row] = field.point(space);
    return {left + column * cell, bottom - (row + 1) * cell, cell, cell};
  }
};

inline void paint_field(const Pitch& pitch, Canvas& canvas) {
  const Field& field = pitch.field;
  for (const Player scorer : both_players) {
    const Box goal{pitch.left, scorer == Player{0} ? pitch.top - pitch.goal : pitch.bottom + 4,
                   pitch.right - pitch.left, pitch.goal - 4};
    canvas.box(goal, 8, {kit::seat_colour(scorer), {}, 0, 22});
    canvas.text(goal.x + goal.width / 2, goal.y + goal.height / 2,
                say("{player} scores here", {named_seat(scorer)}),
                {13, kit::seat_colour(scorer), Anchor::middle, 700});
  }
  for (int index = 0; index < field.size(); ++index) {
    const auto space = static_cast<Space>(index);
    const Box at = pitch.box_of(space);
    const std::string name = field.name(space);
    canvas.group({at.x, at.y}, {{"space", name}}, [&] {
      canvas.box({0, 0, at.width, at.height}, 0, {index % 2 == 0 ? "#237a63" : "#20715c"});
      canvas.text(4, 9, name, {canvas.by_layout(9, 0), "#6dbba2", Anchor::start});
    });
    if (field.point(space).column == 0) {
      canvas.text(at.x - 10, at.y + at.height / 2, name.substr(1), {12, kit::dim});
    }
    if (field.point(space).row == 0) {
      canvas.text(at.x + at.width / 2, pitch.bottom + pitch.goal + 9, name.substr(0, 1),
                  {12, kit::dim});
    }
  }
}

inline void paint_blob(const Pitch& pitch, const Position& p, Canvas& canvas) {
  const Box at = pitch.box_of(p.blob);
  const std::string_view rim = p.holder ? kit::seat_colour(*p.holder) : "#c93c85";
  canvas.group({at.x + at.width / 2, at.y + at.height / 2, 100 * at.width / 64, 100, "blob"},
               {{"space", pitch.field.name(p.blob)}}, [&] {
                 canvas.path("M-30 4C-34-16-16-32 2-30S34-18 31 2S20 32 0 30S-27 22-30 4Z",
                             {"#ff6fb1", rim, 4});
                 for (const int side : {-9, 9}) {
                   canvas.disc(side, -5, 7, {kit::chalk});
                   canvas.disc(side + 1, -4, 3, {kit::ink});
                 }
                 canvas.path("M-7 10q7 7 14 0", {"none", kit::ink});
               });
}

// A cap, a tiara or a crown.
inline void paint_crest(Rank rank, std::string_view colour, Canvas& canvas) {
  constexpr std::array<std::string_view, 3> crests{"M-11-4l11-16l11 16l-11-5Z",
                                                   "M-10-4l-5-14l9 6l6-9l6 9l9-6l-5 14Z",
                                                   "M-13-4v-14h6v6h4v-6h6v6h4v-6h6v14Z"};
  canvas.path(crests[static_cast<std::size_t>(rank)], {colour});
}

struct Member {
  Player player;
  Character character;
};

inline std::string notation_of(Member member) {
  return std::string(character_names[static_cast<std::size_t>(member.character)]);
}

inline std::vector<Member> members_on(const Position& p, Space space) {
  std::vector<Member> members;
  for (const Player player : both_players) {
    for (const Character each : standing_on(p.teams[player], space)) {
      members.push_back({player, each});
    }
  }
  return members;
}

// About 48 across. It bears a crest and a number, since "j1" would read as a space. A phone leaves
// out a number that is too small, since a panel shows every character of a crowd again.
inline void paint_member(const Position& p, Member member, Group at, Canvas& canvas) {
  const bool has_moved =
      member.player == p.player && p.actions_left > 0 && !p.ready.contains(member.character);
  const int numeral = canvas.tall() && at.scale < 45 ? 0 : 27;
  if (has_moved) at.opacity = 60;
  canvas.group(at, {{"seat", kit::number(member.player)}, {"character", notation_of(member)}}, [&] {
    kit::seat_mark(canvas, member.player, 0, 0, 24, {"none", kit::chalk, 1});
    paint_crest(rank_of(member.character), kit::ink, canvas);
    canvas.text(0, 9, kit::number(number_of(member.character)),
                {numeral, kit::ink, Anchor::middle, 700});
  });
}

inline void paint_crowd(const Pitch& pitch, const Position& p, Space space, Canvas& canvas) {
  const std::vector<Member> crowd = members_on(p, space);
  const Box at = pitch.box_of(space);
  const int inset = space == p.blob ? at.width / 9 : 0;  // so that the blob shows behind
  const kit::Grid grid({at.x + inset, at.y + inset, at.width - 2 * inset, at.height - 2 * inset},
                       to_int(crowd.size()), 48, 48);
  int index = 0;
  for (const Member each : crowd) {
    const std::string id = "character-" + kit::number(each.player) + '-' + notation_of(each);
    paint_member(p, each, grid.place(index++, id), canvas);
  }
}

// Those who share a space other than the blob's.
inline std::vector<Member> sharers(const Field& field, const Position& p) {
  std::vector<Member> members;
  for (int index = 0; index < field.size(); ++index) {
    const std::vector<Member> crowd = members_on(p, static_cast<Space>(index));
    if (crowd.size() < 2 || static_cast<Space>(index) == p.blob) continue;
    members.insert(members.end(), crowd.begin(), crowd.end());
  }
  return members;
}

// Each over the name of its space, in rows of twelve.
inline void paint_sharers(const Field& field, const Position& p, const std::vector<Member>& members,
                          Box panel, Canvas& canvas) {
  if (members.empty()) return;
  canvas.box(panel, 12, {kit::panel});
  canvas.text(panel.x + 14, panel.y + 14, say("sharing a space"), kit::caption);
  int index = 0;
  for (const Member each : members) {
    const Group at{panel.x + 22 + index % 12 * 28, panel.y + 39 + index / 12 * 44, 54};
    paint_member(p, each, at, canvas);
    canvas.text(at.x, at.y + 21, field.name(p.teams[each.player][each.character]), {12, kit::dim});
    ++index;
  }
}

// Along the foot of a panel. While a card is due, only that deck's cards can be picked.
inline void paint_deck(const Position& p, Side side, Box panel, Canvas& canvas) {
  const bool in_use = p.step != Step::card || next_to_draw(p.war) == side;
  const std::string_view colour =
      side == Side::physics ? kit::violet : kit::seat_colour(player_of(p, side));
  for (const Card card : whole_deck) {
    canvas.group({panel.x + 26 * to_int(card) - 6, panel.y + panel.height - 25, 55,
                  deck_of(p, side).contains(card) ? 100 : 15},
                 {{"card", in_use ? kit::number(card) : ""}},
                 [&] { kit::number_card(canvas, to_int(card), colour); });
  }
}

// What a player brings to a war: its crew, their bonus, and its deck.
inline void paint_team(const Position& p, Player player, Player viewer, Box panel, Canvas& canvas) {
  const Side side = player == p.player ? Side::lifter : Side::defender;
  const int right = panel.x + panel.width - 12;
  kit::seat_panel(canvas, panel, player, viewer,
                  p.step == Step::action ? PlayerSet{p.player} : PlayerSet{});
  if (p.war.sides.contains(side)) {
    const Maybe<Card> card = card_of(p.war, side);
    const std::string bonus = " + " + kit::number(bonus_of(p, side));
    canvas.text(panel.x + 152, panel.y + 22, say(side_names[static_cast<std::size_t>(side)]),
                kit::caption);
    canvas.text(right, panel.y + 22,
                card ? kit::number(*card) + bonus + " = " + kit::number(total(p, side, *card))
                     : '?' + bonus,
                {15, kit::gold, Anchor::end, 700});
  }
  const CharacterSet crew = p.crews[player];
  const kit::Grid grid({panel.x + 8, panel.y + 36, 276, 48}, crew.size(), 50, 50);
  int index = 0;
  for (const Character each : crew) paint_member(p, {player, each}, grid.place(index++), canvas);
  if (crew.empty()) {
    canvas.text(panel.x + 14, panel.y + 58, say("nobody on the blob"), kit::caption);
  } else {
    canvas.text(right, panel.y + 52, '+' + kit::number(war_bonus(crew)),
                {22, kit::gold, Anchor::end, 700});
    canvas.text(right, panel.y + 73, say("bonus"), {12, kit::dim, Anchor::end});
  }
  paint_deck(p, side, panel, canvas);
}

inline void paint_odds(const Position& p, Box panel, Canvas& canvas) {
  const int y = panel.y + panel.height / 2;
  canvas.box(panel, 12, {kit::panel});
  canvas.text(panel.x + 14, has_lift_odds(p) ? y - 10 : y,
              p.holder ? say("{player} holds the blob", {named_seat(*p.holder)})
                       : say("nobody holds the blob"),
              {14, kit::chalk, Anchor::start});
  if (!has_lift_odds(p)) return;
  const int odds = lift_odds(p);
  canvas.text(panel.x + 14, y + 10, say("{player}'s chance to lift", {named_seat(p.player)}),
              {14, kit::gold, Anchor::start});
  canvas.text(panel.x + panel.width - 12, y, kit::number(odds) + '%',
              {24, kit::gold, Anchor::end, 700});
  // On a phone the panel is out of sight under the field.
  canvas.text(12, 15, say("lift: {odds}%", {{"odds", odds}}),
              {canvas.by_layout(0, 14), kit::gold, Anchor::start, 700});
}

inline void paint_rank(Rank rank, Box panel, Canvas& canvas) {
  const Abilities& can = abilities(rank);
  const std::string name(rank_names[static_cast<std::size_t>(rank)]);
  canvas.group({panel.x, panel.y}, {{"rank", name}}, [&] {
    canvas.box({0, 0, panel.width, panel.height}, 12, {kit::panel});
    canvas.group({26, 28}, {}, [&] { paint_crest(rank, kit::chalk, canvas); });
    canvas.text(50, 16, term("rank", name), {13, kit::chalk, Anchor::start, 700});
    canvas.text(panel.width - 12, 16,
                say("moves {speed}, carries {carrying_speed}, bonus {bonus}",
                    {{"speed", can.speed},
                     {"carrying_speed", can.carrying_speed},
                     {"bonus", can.war_bonus}}),
                {12, kit::dim, Anchor::end});
  });
}

inline Message status_of(const Rules& rules, const Position& p) {
  if (p.scorer) return say("{player} has scored", {named_seat(*p.scorer)});
  if (p.step == Step::over) return say("a draw");
  const NamedValue turn{"turn", p.turns_played + 1};
  const NamedValue turns{"turns", rules.options.max_turns};
  if (p.step == Step::action) {
    return say("turn {turn} of {turns}, actions left: {actions}",
               {turn, turns, {"actions", p.actions_left}});
  }
  return say(p.step == Step::card ? "turn {turn} of {turns}, a war"
                                  : "turn {turn} of {turns}, the blob bounces",
             {turn, turns});
}

inline void paint(const Rules& rules, const Position& p, Player viewer, Canvas& canvas) {
  canvas.offer_tall_layout();
  const Pitch pitch = canvas.by_layout(Pitch::wide(rules.field), Pitch::tall(rules.field));
  const int foot = pitch.bottom + pitch.goal + 22;
  const int width = kit::tall_width + canvas.by_layout(pitch.right + 24, 0);
  kit::banner(canvas, width, say(Rules::title.display), status_of(rules, p));

  kit::Column column = canvas.by_layout(kit::Column(pitch.right + 16, 66), kit::Column(4, foot));
  paint_odds(p, column.next(50), canvas);
  const std::vector<Member> shared = sharers(rules.field, p);
  const int rows = (to_int(shared.size()) + 11) / 12;
  const Box by_field = canvas.tall() && rows > 0 ? column.next(28 + 44 * rows) : Box{};
  for (const Player player : both_players) paint_team(p, player, viewer, column.next(134), canvas);
  const Box physics = column.next(84);
  canvas.box(physics, 12, {kit::panel});
  canvas.text(physics.x + 14, physics.y + 22, say("Physics"),
              {14, kit::violet, Anchor::start, 700});
  paint_deck(p, Side::physics, physics, canvas);
  for (const Rank rank : all_ranks) paint_rank(rank, column.next(32), canvas);
  paint_sharers(rules.field, p, shared, canvas.tall() ? by_field : column.next(116), canvas);

  // The field comes last, since a move means the last piece that stands for its character.
  paint_field(pitch, canvas);
  paint_blob(pitch, p, canvas);
  for (int space = 0; space < rules.field.size(); ++space) {
    paint_crowd(pitch, p, static_cast<Space>(space), canvas);
  }
  canvas.resize(width, (std::max)(foot, column.bottom()) + 6);
}

}  // namespace tablerules::blob_ball::detail
