// What a range of simulated games came to. Everything is a whole number that adds up, so threads,
// progress reports and clusters all come down to adding the totals of ranges.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "tablerules/core/options.hpp"
#include "tablerules/core/rules.hpp"
#include "tablerules/play/bot.hpp"
#include "tablerules/play/detail/origin.hpp"

namespace tablerules {

// How a run is played. Game number i depends on this and on i alone.
struct Plan {
  std::uint64_t seed = 0;
  std::vector<Bot> bots{};  // by seat; a seat beyond the list plays at random
  bool rotate = false;      // in game i, each bot sits i seats further clockwise
  // Beside `bots`: what the caller calls its own, so that their totals can be told apart.
  std::vector<std::string> names{};
};

// Counts by index, as long as the highest index counted.
class Counts {
 public:
  std::size_t size() const { return counts_.size(); }
  std::uint64_t operator[](std::size_t index) const { return index < size() ? counts_[index] : 0; }

  void add(std::size_t index, std::uint64_t amount = 1) {
    if (index >= size()) [[unlikely]] {
      if (amount == 0) return;
      counts_.resize(index + 1);
    }
    counts_[index] += amount;
  }

  Counts& operator+=(const Counts& other) {
    for (std::size_t index = 0; index < other.size(); ++index) add(index, other[index]);
    return *this;
  }

  friend bool operator==(const Counts&, const Counts&) = default;

 private:
  std::vector<std::uint64_t> counts_;
};

namespace detail {

// What only simulate_in_detail counts, in runtime/parallel.hpp. It has its own number of games, so
// it adds up with totals that lack it. A Report puts names to its topics.
struct Details {
  std::uint64_t games = 0;
  std::uint64_t led_games = 0;    // those with a sole leader at half way
  std::uint64_t leader_wins = 0;  // in units of 1 / whole_win
  Counts lead_changes;            // games, by their number of them
  Counts offered;                 // by action id: the decisions at which it was legal
  Counts times;                   // by topic
  Counts squares;                 // by topic: the sum of the squares of each game's times
  Counts players;                 // by topic and part of the game: the seats that met it
  Counts wins;                    // theirs

  static void for_each_field(auto use) {
    use("games", &Details::games);
    use("led_games", &Details::led_games);
    use("leader_wins", &Details::leader_wins);
    use("lead_changes", &Details::lead_changes);
    use("offered", &Details::offered);
    use("times", &Details::times);
    use("squares", &Details::squares);
    use("players", &Details::players);
    use("wins", &Details::wins);
  }

  friend bool operator==(const Details&, const Details&) = default;
};

// What a report's findings need. Totals of release 1.1 lack it, so it too has its own games.
struct Survey {
  std::uint64_t games = 0;
  std::uint64_t cut_short = 0;
  std::uint64_t clashes = 0;  // the times that a seat's first action was an earlier seat's too
  Counts order_wins;          // by a seat's place in the order of their first decisions
  Counts openers;             // by action id: the games whose first decision it was
  Counts starters;            // by action id: the seats whose first it was
  Counts starter_wins;        // theirs
  Counts last_wins;           // the wins of the last in that order, by the others' first actions

  // The run-time library adds these, by topic. See src/simulate/components.hpp.
  std::uint64_t sampled = 0;  // games
  Counts chances;             // the games in which a component could be used
  Counts uses;                // those in which it was
  Counts holders;             // the seats that got it
  Counts holder_wins;         // theirs
  Counts payments;            // the games in which a use's own effect on the score was seen
  Counts pay;                 // the points gained so

  static void for_each_field(auto use) {
    use("games", &Survey::games);
    use("cut_short", &Survey::cut_short);
    use("clashes", &Survey::clashes);
    use("order_wins", &Survey::order_wins);
    use("openers", &Survey::openers);
    use("starters", &Survey::starters);
    use("starter_wins", &Survey::starter_wins);
    use("last_wins", &Survey::last_wins);
    use("sampled", &Survey::sampled);
    use("chances", &Survey::chances);
    use("uses", &Survey::uses);
    use("holders", &Survey::holders);
    use("holder_wins", &Survey::holder_wins);
    use("payments", &Survey::payments);
    use("pay", &Survey::pay);
  }

  friend bool operator==(const Survey&, const Survey&) = default;
};

template <class Part>
void add_fields(Part& sum, const Part& other) {
  Part::for_each_field([&](const char* /*key*/, auto field) { sum.*field += other.*field; });
}

// From the game's opening.
inline Conditions conditions_of(const Title& title, const std::vector<Option>& options, int players,
                                const Plan& plan) {
  Conditions conditions{.game = std::string(title.name), .rules = title.revision};
  for (const Option& option : options) {
    if (option.stored) conditions.options.push_back(option.name + '=' + option.value);
  }
  for (std::size_t place = 0; place < static_cast<std::size_t>(players); ++place) {
    if (place > 0) conditions.bots += ',';
    conditions.bots += (place < plan.bots.size() ? plan.bots[place] : Bot{}).identity();
    if (place < plan.names.size() && !plan.names[place].empty()) {
      conditions.bots += '=' + plan.names[place];
    }
  }
  conditions.rotate = plan.rotate;
  return conditions;
}

}  // namespace detail

struct Totals {
  std::uint64_t games = 0;
  std::uint64_t steps = 0;
  std::uint64_t decisions = 0;  // the players' steps
  std::uint64_t choices = 0;    // legal moves, summed over the decisions
  std::uint64_t draws = 0;      // games without a winner
  std::uint64_t digest = 0;     // the sum of a hash of each game's number, moves and scores
  Counts seat_wins;             // in units of 1 / whole_win
  Counts bot_wins;              // the same, by place in Plan::bots
  Counts lengths;               // games, by their number of decisions
  std::vector<Counts> scores;   // for each seat: games, by score less Facts::min_score
  Counts actions;               // by action id
  Counts events;                // by kind
  detail::Details details{};
  detail::Origin origin{};
  detail::Survey survey{};

  // Why a sum means nothing: its parts differ in more than their seeds, or share a game. Adding
  // cannot fail, so a report asks this.
  std::optional<Error> conflict() const { return origin.conflict(); }

  Totals& operator+=(const Totals& other) {
    games += other.games;
    steps += other.steps;
    decisions += other.decisions;
    choices += other.choices;
    draws += other.draws;
    digest += other.digest;
    seat_wins += other.seat_wins;
    bot_wins += other.bot_wins;
    lengths += other.lengths;
    if (scores.size() < other.scores.size()) scores.resize(other.scores.size());
    for (std::size_t seat = 0; seat < other.scores.size(); ++seat)
      scores[seat] += other.scores[seat];
    actions += other.actions;
    events += other.events;
    detail::add_fields(details, other.details);
    detail::add_fields(survey, other.survey);
    origin += other.origin;
    return *this;
  }

  // They counted the same, whoever played. The survey is left out, since stored totals may lack it.
  friend bool operator==(const Totals& a, const Totals& b) {
    const auto counts = [](const Totals& of) {
      return std::tie(of.games, of.steps, of.decisions, of.choices, of.draws, of.digest,
                      of.seat_wins, of.bot_wins, of.lengths, of.scores, of.actions, of.events,
                      of.details);
    };
    return counts(a) == counts(b);
  }
};

}  // namespace tablerules
