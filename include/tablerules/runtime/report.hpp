// What a run of simulated games tells a designer. A report follows from the totals alone, so it is
// the same however the run was shared out. See docs/bots.md.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tablerules/runtime/any_game.hpp"

namespace tablerules {

struct Report {
  // A part of the games played, with Wilson's 95% confidence interval.
  struct Share {
    double games = 0;  // a shared win counts in part
    double rate = 0;
    double low = 0;
    double high = 1;
  };

  // All the seats that one kind of bot holds.
  struct Side {
    Bot bot;
    int seats = 0;
    Share wins{};
  };

  // How a whole number varied from game to game.
  struct Spread {
    double mean = 0;
    double deviation = 0;
    int min = 0;
    int median = 0;  // the lower, if there are two
    int max = 0;
    std::vector<std::uint64_t> games;  // for each value from min to max
  };

  struct Tally {
    std::string name;
    std::uint64_t count = 0;
  };

  // How often each value of an argument was chosen.
  struct Argument {
    std::string name;
    std::vector<Tally> values;
  };

  // Only a player's arguments are broken down, and only those whose values have names.
  struct Action : Tally {
    bool chance = false;
    std::vector<Argument> arguments{};
  };

  // How the seats fared that took some action or met some event. It is no proof of cause.
  struct Outcome {
    std::uint64_t players = 0;  // each seat counts once in a game
    Share wins{};
  };

  // A kind of action or event, or one value of one of its arguments.
  struct Topic {
    bool is_event = false;
    std::string kind;
    std::string argument{};  // these two are empty for the kind as a whole
    std::string value{};
    bool was_offered = false;  // a player could have chosen it
    double per_game = 0;
    double deviation = 0;
    Outcome ever{};
    Outcome early{};  // in the first half of a game's decisions
    Outcome late{};
  };

  // From the games that were simulated in detail. The leader is the one seat with the top score.
  struct Details {
    std::uint64_t games = 0;
    Spread lead_changes{};
    Outcome halfway_leader{};
    std::vector<Topic> topics{};
  };

  AnyGame game;
  Plan plan;  // with a bot for each seat
  std::uint64_t games = 0;
  std::uint64_t steps = 0;
  std::uint64_t decisions = 0;
  std::string digest{};       // 16 hexadecimal digits
  std::vector<Share> wins{};  // by seat
  std::vector<Side> sides{};
  Share draws{};
  std::vector<Spread> scores{};  // by seat
  Spread length{};               // in decisions
  double branching = 0;          // legal moves at the mean decision
  std::vector<Action> actions{};
  std::vector<Tally> events{};
  std::optional<Details> details{};

  double per_game(std::uint64_t count) const {
    return games == 0 ? 0 : static_cast<double>(count) / static_cast<double>(games);
  }
};

// Refuses totals of another game, options or bots, and a sum that has a conflict. The report names
// the plan's seed if the totals have games of it, and otherwise their lowest.
Result<Report> make_report(const AnyGame& game, const Plan& plan, const Totals& totals);

std::string to_json(const Report& report);

}  // namespace tablerules
