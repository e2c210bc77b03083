#pragma once

#include <cstdint>

#include "tablerules/core/player.hpp"
#include "tablerules/games/blob_ball/field.hpp"
#include "tablerules/games/blob_ball/ready.hpp"

namespace tablerules::blob_ball {

enum class Card : std::uint8_t {};      // 1 to 13
enum class Distance : std::uint8_t {};  // of a bounce: 1 to 4
using CardSet = Set<Card, std::uint16_t>;

// Where each of a player's characters stands.
using Team = Map<Character, Space, 12>;

namespace detail {

constexpr CharacterSet standing_on(const Team& team, Space space) {
  CharacterSet found;
  for (const Character each : all_characters) found.insert_if(team[each] == space, each);
  return found;
}

}  // namespace detail

// The parties to a war, in the order in which they draw.
enum class Side : std::uint8_t { lifter, defender, physics };
using SideSet = Set<Side, std::uint8_t>;

// What the game is waiting for.
enum class Step : std::uint8_t { action, card, direction, distance, over };

// One round of a war. The last side's card settles the round, so it is never kept.
struct War {
  SideSet sides;
  Maybe<Card> lifter_card;
  Maybe<Card> defender_card;

  friend constexpr bool operator==(War, War) = default;
};

// Nothing is hidden, so this is also what every player sees.
struct Position {
  PerPlayer<Team, 2> teams;
  Ready ready;
  PerPlayer<CharacterSet, 2> crews;  // the characters on the blob
  PerPlayer<CardSet, 2> decks;
  CardSet physics_deck;
  std::uint16_t turns_played = 0;
  Space blob{};
  Maybe<Player> holder;
  Maybe<Player> scorer;
  Step step = Step::action;

  // The turn in progress, with `ready`.
  Player player{};
  std::uint8_t actions_left = 0;
  bool carried = false;
  bool free_war = false;  // the war or bounce in progress is the one that closes the turn
  War war;
  Maybe<Direction> direction;  // of the bounce in progress
};

}  // namespace tablerules::blob_ball
