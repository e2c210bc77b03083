// What a client shows of Blob Ball. text/client.hpp lists these declarations.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "tablerules/games/blob_ball/game.hpp"
#include "tablerules/games/blob_ball/look/odds.hpp"
#include "tablerules/text/client.hpp"

namespace tablerules::blob_ball::detail {

inline Message lesson_on_actions(const Rules& rules) {
  std::vector<Message> sentences{
      say("Actions in a turn: {actions}.", {{"actions", rules.options.actions}})};
  if (rules.options.first_actions > 0) {
    sentences.push_back(
        say("In the game's first turn: {actions}.", {{"actions", rules.options.first_actions}}));
  }
  sentences.push_back(
      say("An action moves a character along rows and columns, each character once a turn. Jacks "
          "are fast, kings are strong, and queens carry best. Nobody blocks anybody."));
  return joined(" ", sentences);
}

inline Message chance_name(const Rules& /*rules*/) { return term("seat", "physics"); }

inline Message lesson_text(const Rules& rules) {
  return joined(
      "\n\n",
      {say("Carry the blob over the other team's starting line. One goal wins, and after {turns} "
           "turn{turns:s} without one the game is a draw.",
           {{"turns", rules.options.max_turns}}),
       lesson_on_actions(rules),
       say("With three of your characters on the blob you may lift it, which starts a war. You, "
           "physics, and the other team if it is there too each draw a card from 1 to {highest}, "
           "and the teams add the bonuses of their characters on the blob. If you win, you hold "
           "it. A drawn card stays out until its deck is empty. A turn that ends with a lift "
           "possible gets one for free, wanted or not.",
           {{"highest", card_values.max}}),
       say("If physics wins, the blob bounces up to {farthest} spaces in any direction. A bounce "
           "over a line is a goal for the team that attacks it, whoever lifted. So a lift near "
           "your own line can lose the game.",
           {{"farthest", distance_values.max}}),
       joined(" ", {say("Once a turn the holder may carry the blob, with all its characters there, "
                        "at the pace of the slowest."),
                    say(rules.options.regrip
                            ? "Each carry sets the blob down again."
                            : "It drops the blob if fewer than three stay with it.")})});
}

// "jack 1", since j1 is also a space.
inline Message label_of(Character character) {
  const std::string rank(rank_names[static_cast<std::size_t>(rank_of(character))]);
  return say(rank + " {number}", {{"number", number_of(character)}});
}

void describe_rank(Rank rank, auto& row) {
  const Abilities& can = abilities(rank);
  row("speed", can.speed);
  row("carrying_speed", can.carrying_speed);
  row("war_bonus", can.war_bonus);
  // A sentence for each rank, whose gender may change the rest.
  const std::string name(rank_names[static_cast<std::size_t>(rank)]);
  row.help =
      say("A " + name + " moves {speed}, carries {carrying_speed}, and adds {bonus} in a war.",
          {{"speed", can.speed}, {"carrying_speed", can.carrying_speed}, {"bonus", can.war_bonus}});
}

void describe_components(const Rules& rules, auto& table) {
  table("rank", Rank{}, [](Rank rank, auto& row) { describe_rank(rank, row); });
  table("character", Character{}, [](Character character, auto& row) {
    row("rank", rank_of(character));
    row.label = label_of(character);
    describe_rank(rank_of(character), row);
  });
  table("space", Space{}, [&](Space space, auto& row) {
    PerPlayer<int> rows_to_goal;
    for (const Player player : both_players) {
      rows_to_goal[player] = rules.field.rows_to_goal(player, space);
    }
    row("x", rules.field.point(space).column);
    row("y", rules.field.point(space).row);
    row("neighbours", rules.reach.within(1, space));
    row("rows_to_goal", rows_to_goal);
    row.help = say("A goal is {north} north of here, or {south} south.",
                   {{"north", rows_to_goal[Player{0}]}, {"south", rows_to_goal[Player{1}]}});
  });
  table("direction", Direction{}, [](Direction direction, auto& row) {
    constexpr std::array words{"north", "north-east", "east", "south-east",
                               "south", "south-west", "west", "north-west"};
    row("dx", heading(direction).column);
    row("dy", heading(direction).row);
    row.label = term("direction", words[static_cast<std::size_t>(direction)]);
    row.help = "A way that the blob can bounce. All are equally likely.";
  });
  table("distance", Distance{}, [](Distance distance, auto& row) {
    const int copies = distance_cards.count(distance);
    row("copies", copies);
    row.help = counted(copies, say("{copies} in {cards} bounces go this far.",
                                   {{"copies", copies}, {"cards", distance_cards.size()}}));
  });
  table("card", Card{}, [](Card card, auto& row) {
    row.help = say("It counts {value} in a war, and stays out until its deck is empty.",
                   {{"value", to_int(card)}});
  });
}

void describe_labels(const Rules& /*rules*/, auto& label) {
  label(moves::Move{}, "move {character} to {space}");
  label(moves::Lift{}, "lift the blob");
  label(moves::Carry{}, "carry the blob to {space}");
  label(moves::CarryGoal{}, "carry the blob over the line");
  label(moves::End{}, "end the turn");
  label(moves::Card{}, "draw the {card}");
  label(moves::Direction{}, "bounce {direction}");
  label(moves::Distance{}, "bounce by {distance}");
}

void describe_derived(const Rules& rules, const Position& p, Player /*viewer*/, auto& figure) {
  PerPlayer<int> bonuses;
  PerPlayer<int> speeds;
  for (const Player player : both_players) {
    bonuses[player] = war_bonus(p.crews[player]);
    speeds[player] = enough_to_lift(p.crews[player]) ? carrying_speed(p.crews[player]) : 0;
  }
  CharacterSet moved;
  for (const Character each : all_characters) {
    moved.insert_if(p.actions_left > 0 && !p.ready.contains(each), each);
  }
  figure("turn", (std::min)(p.turns_played + 1, rules.options.max_turns));
  figure("turns", rules.options.max_turns);
  figure("moved", moved);
  figure("crews", p.crews);
  figure("war_bonuses", bonuses);
  figure("carrying_speeds", speeds);
  figure("lift_odds", lift_odds(p));
}

}  // namespace tablerules::blob_ball::detail
