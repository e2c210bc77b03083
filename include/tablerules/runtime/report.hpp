// What a run of simulated games tells a designer. A report follows from the totals alone, so it is
// the same however the run was shared out. See docs/reports.md.
#pragma once

#include <array>
#include <cstddef>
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
    bool was_offered = false;  // a player could have chosen it, or it is a component that came up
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

  // A first action that only one seat can take, such as a starting space.
  struct Start {
    std::string action;
    Outcome takers{};
    Share taken_first{};  // by the first seat to choose
  };

  struct Component {
    std::string name;
    std::uint64_t chances = 0;  // the games in which it was on offer, or for an event came up
    Share uses{};               // of those
    Outcome holders{};          // the seats that got it; by an action, in the first half
    double points = 0;          // that its user gains at once, if an event uses it
  };

  // The components of one type, such as genes.
  struct Usage {
    bool is_event = false;
    std::string kind;  // of the action or the event that uses one
    std::string argument;
    std::string got_by;       // the kind that gives one to a seat
    std::uint64_t games = 0;  // that were counted for this
    std::vector<Component> components{};
  };

  // Something that is wrong with the game, as these bots play it.
  struct Finding {
    static constexpr double most_luck = 0.005;

    std::string kind;     // for programs: "cut_short", "seat", "dead" and so on
    std::string subject;  // "seat 0" or "x6", or empty
    std::string claim;    // a clause with no figures
    std::string evidence;
    double luck = 0;  // at most how often a sound game would give one of its kind that is as strong

    std::string text() const { return claim + ": " + evidence + '.'; }
  };

  static std::string place_in_order(std::size_t place) {
    constexpr std::array<const char*, max_players> ordinals{"first", "second", "third",   "fourth",
                                                            "fifth", "sixth",  "seventh", "eighth"};
    return std::string("the ") + ordinals[place] + " to play";
  }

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

  std::uint64_t surveyed = 0;  // the games that these three are of: all but those that 1.1 stored
  Share cut_short{};           // by a limit on the game's length
  std::vector<Share> order{};  // wins by order of play, unless that is always the same seats'
  std::vector<Start> starts{};
  std::vector<Usage> usage{};
  std::vector<Finding> findings{};

  double per_game(std::uint64_t count) const {
    return games == 0 ? 0 : static_cast<double>(count) / static_cast<double>(games);
  }
};

// Refuses totals of another game, options or bots, and a sum that has a conflict. The report names
// the plan's seed if the totals have games of it, and otherwise their lowest.
Result<Report> make_report(const AnyGame& game, const Plan& plan, const Totals& totals);

std::string to_json(const Report& report);

}  // namespace tablerules
