// Turn the Tide (Land Unter), by Stefan Dorra: what the options imply. The rules are in docs/games.
#pragma once

#include <string>

#include "tablerules/core/rules.hpp"
#include "tablerules/games/turn_the_tide/events.hpp"
#include "tablerules/games/turn_the_tide/moves.hpp"
#include "tablerules/games/turn_the_tide/options.hpp"
#include "tablerules/games/turn_the_tide/state.hpp"

namespace tablerules::turn_the_tide::detail {

inline constexpr int tricks_in_round = 12;

struct Rules {
  using Options = turn_the_tide::Options;
  using Position = turn_the_tide::Position;
  using Sight = turn_the_tide::Sight;
  using Move = turn_the_tide::Move;
  using Event = turn_the_tide::Event;
  using Refusal = turn_the_tide::Refusal;
  using Prompt = turn_the_tide::Prompt;
  class Sampler;

  static constexpr Title title{"turn-the-tide", "Turn the Tide",
                               "bid weather cards and stay out of the highest water"};
  static constexpr int max_moves = 60;  // the first card dealt
  // The last bid, five cards and two tides. A chain has at most four floods, since each but the
  // last puts someone out: 5 + 4 + 3 + 2 losses, and five players out. Then five scores, five hands
  // passed with under 60 cards to find in them, and a new round with five sets of buoys.
  static constexpr int max_events = (1 + 5 + 2) + (14 + 5) + (5 + 5 + 60 + 1 + 5);

  static Result<Rules> create(const Options& options) {
    if (options.rounds <= options.players) return Rules{options};
    return bad_option("rounds", "must be at most players, which is " +
                                    std::to_string(options.players) + ", not " +
                                    std::to_string(options.rounds));
  }

  Options options;
  PlayerSet everyone = all_seats(options.players);
  int rounds = options.rounds > 0 ? options.rounds : options.players;

  // Where the editions differ.
  bool basic = options.edition == Edition::basic;
  int hand_size = basic ? card_range.size() / options.players : tricks_in_round;
  int fewest_buoys_afloat = basic ? 1 : 0;  // a loss that leaves fewer puts a player out
  int score_when_out = basic ? 0 : -1;
  int fewest_players_afloat = basic ? 2 : 3;  // with fewer, the round ends

  Player next_holder(Player holder) const {
    return basic ? right_of(holder, options.players) : left_of(holder, options.players);
  }

  int cards_dealt() const { return hand_size * options.players; }

  // All twelve whole buoys, and halves for the rest of the hand.
  int most_buoys() const { return (hand_size + whole_buoy_cards.size()) / 2; }
};

inline constexpr std::array<std::string_view, 4> step_names{"deal", "tide", "play", "over"};

inline Range domain(const Rules& /*rules*/, Card /*type*/) { return card_range; }
inline Range domain(const Rules& /*rules*/, Tide /*type*/) { return tide_range; }
inline auto domain(const Rules& /*rules*/, Step /*type*/) { return named(step_names); }

inline Range score_range(const Rules& rules, int rounds) {
  return {rounds * rules.score_when_out, rounds * (rules.most_buoys() + 1)};
}

inline Bounds bounds(const Rules& rules) {
  const int tricks = rules.rounds * tricks_in_round;
  return {.score = score_range(rules, rules.rounds),
          .player_steps = tricks * rules.options.players,
          .chance_steps = rules.cards_dealt() + 2 * tricks};
}

}  // namespace tablerules::turn_the_tide::detail
