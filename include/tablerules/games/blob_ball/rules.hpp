// Blob Ball, a paper prototype by Nice Games Club. The rules are in docs/games.
//
// This file has the game's facts and the rules' vocabulary. The rules go on in turn.hpp,
// actions.hpp, war.hpp and bounce.hpp, and steps.hpp joins them.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>

#include "tablerules/core/rules.hpp"
#include "tablerules/games/blob_ball/events.hpp"
#include "tablerules/games/blob_ball/moves.hpp"
#include "tablerules/games/blob_ball/options.hpp"

namespace tablerules::blob_ball::detail {

struct Rules {
  using Options = blob_ball::Options;
  using Position = blob_ball::Position;
  using Move = blob_ball::Move;
  using Event = blob_ball::Event;
  using Refusal = blob_ball::Refusal;
  using Prompt = blob_ball::Prompt;

  static constexpr Title title{"blob-ball", "Blob Ball", "carry a slippery blob over the far line"};
  // Four of each rank in the open, queens' carries, and `end`. A lift rules out the carries, and
  // `carry goal` is legal only where an edge has cut some of them off.
  static constexpr int max_moves =
      4 * (most_within(3) + most_within(2) + most_within(1)) + most_within(2) + 1;
  // A carry by a whole team, the blob set down, and a free war with two players in it.
  static constexpr int max_events = 1 + 12 + 1 + 3;

  static Result<Rules> create(const Options& options) {
    const auto even = [](std::string_view option, int value) {
      return bad_option(
          option, "must be odd, so that the field has a centre, not " + std::to_string(value));
    };
    if (options.width % 2 == 0) return even("width", options.width);
    if (options.length % 2 == 0) return even("length", options.length);
    if (options.first_actions > options.actions) {
      return bad_option("first-actions", "must be at most actions, which is " +
                                             std::to_string(options.actions) + ", not " +
                                             std::to_string(options.first_actions));
    }
    return Rules{options};
  }

  int actions_after(int turns) const {
    return turns == 0 && options.first_actions > 0 ? options.first_actions : options.actions;
  }

  Options options;
  Field field{options.width, options.length};
  Reach reach{field};
};

inline constexpr Range card_values{1, 13};
inline constexpr Range distance_values{1, 4};
inline constexpr CardSet whole_deck = CardSet::of(card_values);
inline constexpr PlayerSet both_players = all_seats(2);

inline constexpr std::array<std::string_view, 3> side_names{"lifter", "defender", "physics"};
inline constexpr std::array<std::string_view, 5> step_names{"action", "card", "direction",
                                                            "distance", "over"};

inline auto domain(const Rules& rules, Space /*type*/) {
  return named({0, rules.field.size() - 1},
               [field = rules.field](int space) { return field.name(static_cast<Space>(space)); });
}
inline auto domain(const Rules& /*rules*/, Character /*type*/) { return named(character_names); }
inline auto domain(const Rules& /*rules*/, Rank /*type*/) { return named(rank_names); }
inline auto domain(const Rules& /*rules*/, Direction /*type*/) { return named(direction_names); }
inline auto domain(const Rules& /*rules*/, Side /*type*/) { return named(side_names); }
inline auto domain(const Rules& /*rules*/, Step /*type*/) { return named(step_names); }
inline Range domain(const Rules& /*rules*/, Card /*type*/) { return card_values; }
inline Range domain(const Rules& /*rules*/, Distance /*type*/) { return distance_values; }

inline Bounds bounds(const Rules& rules) {
  const int later_turns = rules.options.max_turns - 1;
  return {.score = {0, 1},
          .player_steps = rules.actions_after(0) + later_turns * rules.options.actions,
          .chance_steps = unbounded};  // a war can tie any number of times
}

inline int score(const Rules& /*rules*/, const Position& p, Player player) {
  return p.scorer == player ? 1 : 0;
}

inline PlayerSet victors(const Rules& /*rules*/, const Position& p) {
  return p.scorer ? PlayerSet{*p.scorer} : PlayerSet{};
}

inline bool out_of_turns(const Rules& rules, const Position& p) {
  return p.turns_played == rules.options.max_turns;
}

constexpr Player opponent(Player player) { return static_cast<Player>(1 - to_int(player)); }

inline bool holds(const Position& p, Player player) { return p.holder == player; }

inline bool enough_to_lift(CharacterSet crew) { return crew.size() >= 3; }

inline bool can_lift(const Position& p) {
  return enough_to_lift(p.crews[p.player]) && !holds(p, p.player);
}

inline bool can_carry(const Position& p) { return holds(p, p.player) && !p.carried; }

inline int carrying_speed(CharacterSet crew) {
  int speed = top_speed;
  for (const Character carrier : crew) speed = (std::min)(speed, abilities(carrier).carrying_speed);
  return speed;
}

inline int war_bonus(CharacterSet crew) {
  int bonus = 0;
  for (const Character character : crew) bonus += abilities(character).war_bonus;
  return bonus;
}

// `side` is not physics.
inline Player player_of(const Position& p, Side side) {
  return side == Side::lifter ? p.player : opponent(p.player);
}

inline int bonus_of(const Position& p, Side side) {
  return side == Side::physics ? 0 : war_bonus(p.crews[player_of(p, side)]);
}

inline std::span<const Space> destinations(const Rules& rules, const Team& team,
                                           Character character) {
  return rules.reach.within(abilities(character).speed, team[character]);
}

}  // namespace tablerules::blob_ball::detail
