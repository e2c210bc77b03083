// The field in text. Player 0's characters are in capitals, and the blob is a pair of brackets:
//
//    5 |  .    .   (Q2)   .    .
//    4 |  .    J1   3+1   .    .       three of player 0's and one of player 1's
#pragma once

#include <string>

#include "tablerules/games/blob_ball/game.hpp"
#include "tablerules/games/blob_ball/look/components.hpp"
#include "tablerules/games/blob_ball/look/drawing.hpp"
#include "tablerules/text/picture.hpp"

namespace tablerules::blob_ball::detail {

inline std::string label(Player player, Character character) {
  std::string text(character_names[static_cast<std::size_t>(character)]);
  if (player == Player{0}) text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

// Each label has a space before it.
inline std::string labels(Player player, CharacterSet characters) {
  std::string text;
  for (const Character character : characters) text += ' ' + label(player, character);
  return text;
}

inline std::string labels_on(const Position& p, Space space) {
  return labels(Player{0}, standing_on(p.teams[Player{0}], space)) +
         labels(Player{1}, standing_on(p.teams[Player{1}], space));
}

inline bool crowded(const Position& p, Space space) {
  return standing_on(p.teams[Player{0}], space).size() +
             standing_on(p.teams[Player{1}], space).size() >
         1;
}

inline std::string draw_space(const Position& p, Space space) {
  std::string text = labels_on(p, space).erase(0, 1);
  if (crowded(p, space)) {
    text = fmt::format("{}+{}", standing_on(p.teams[Player{0}], space).size(),
                       standing_on(p.teams[Player{1}], space).size());
  }
  if (space == p.blob) return '(' + (text.empty() ? "o" : text) + ')';
  return text.empty() ? "." : text;
}

inline std::string draw_field(const Field& field, const Position& p) {
  const auto goal_line = [&](int scorer) {
    return fmt::format("   +{:-^{}}+\n", fmt::format(" player {} scores here ", scorer),
                       5 * field.width);
  };
  std::string letters = "  ";
  for (int column = 0; column < field.width; ++column) {
    letters += fmt::format("{:>5}", static_cast<char>('a' + column));
  }
  std::string text = letters + '\n' + goal_line(0);
  for (int row = field.length - 1; row >= 0; --row) {
    text += fmt::format("{:>2} |", row + 1);
    for (int column = 0; column < field.width; ++column) {
      text += fmt::format("{:^5}", draw_space(p, field.space({column, row})));
    }
    text += "|\n";
  }
  return text + goal_line(1) + letters + '\n';
}

inline std::string draw_crowds(const Field& field, const Position& p) {
  std::string text;
  for (int index = 0; index < field.size(); ++index) {
    const auto space = static_cast<Space>(index);
    if (crowded(p, space))
      text += fmt::format("on {}:{}\n", field.name(space), labels_on(p, space));
  }
  return text;
}

inline std::string draw_war(const Position& p) {
  std::string text = p.free_war ? "free war:" : "war:";
  for (const Side side : p.war.sides) {
    const std::string_view name = side_names[static_cast<std::size_t>(side)];
    text += side == Side::physics
                ? fmt::format("  {} ", name)
                : fmt::format("  player {} ({}) ", to_int(player_of(p, side)), name);
    text += side < next_to_draw(p.war) ? number_or(card_of(p.war, side), "") : "?";
    if (side != Side::physics) text += fmt::format("+{}", bonus_of(p, side));
  }
  return text + '\n';
}

inline std::string draw_turn(const Rules& rules, const Position& p) {
  if (p.scorer) return fmt::format("player {} has scored\n", to_int(*p.scorer));
  if (p.step == Step::over) return "nobody has scored, and the turns have run out\n";

  std::string text =
      fmt::format("turn {} of {}: player {}, {} of {} actions left{}\n", p.turns_played + 1,
                  rules.options.max_turns, to_int(p.player), p.actions_left,
                  rules.actions_after(p.turns_played), p.carried ? ", has carried" : "");
  CharacterSet moved;
  for (const Character each : all_characters) moved.insert_if(!p.ready.contains(each), each);
  if (p.actions_left > 0 && !moved.empty()) text += "moved:" + labels(p.player, moved) + '\n';

  if (p.step == Step::card) text += draw_war(p);
  if (has_lift_odds(p)) {
    text += fmt::format("player {}'s chance to lift: {}%\n", to_int(p.player), lift_odds(p));
  }
  if (p.free_war && p.step != Step::card) text += "the free war is over\n";
  if (p.step == Step::direction) text += "the blob is about to bounce\n";
  if (p.direction) {
    text += fmt::format("the blob is bouncing toward {}\n",
                        direction_names[static_cast<std::size_t>(*p.direction)]);
  }
  return text;
}

inline std::string draw_ranks() {
  std::string text = "       moves  carries  war bonus\n";
  for (const Rank rank : all_ranks) {
    const Abilities& can = abilities(rank);
    text += fmt::format("{:<5}  {:>5}  {:>7}  {:>+9}\n", rank_names[static_cast<std::size_t>(rank)],
                        can.speed, can.carrying_speed, can.war_bonus);
  }
  return text;
}

// What each team has on the blob.
inline std::string draw_crews(const Position& p) {
  std::string text;
  for (const Player player : both_players) {
    const CharacterSet crew = p.crews[player];
    if (crew.empty()) continue;
    text += fmt::format("player {} has {} on it, with a war bonus of {:+}", to_int(player),
                        crew.size(), war_bonus(crew));
    if (enough_to_lift(crew)) text += fmt::format(", and would carry it {}", carrying_speed(crew));
    text += '\n';
  }
  return text;
}

inline std::string draw(const Rules& rules, const Position& p) {
  return fmt::format(
      "{}\n{}the blob is on {}, {}\n{}{}\n{}\n"
      "player 0 (J Q K) deck: {}\nplayer 1 (j q k) deck: {}\n         physics deck: {}\n",
      draw_field(rules.field, p), draw_crowds(rules.field, p), rules.field.name(p.blob),
      p.holder ? fmt::format("held by player {}", to_int(*p.holder)) : "held by nobody",
      draw_crews(p), draw_turn(rules, p), draw_ranks(), numbers(p.decks[Player{0}]),
      numbers(p.decks[Player{1}]), numbers(p.physics_deck));
}

}  // namespace tablerules::blob_ball::detail
