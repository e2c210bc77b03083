// Figures that need a whole game before they can be counted. They come from playing it over.
#include <algorithm>
#include <array>

#include "simulate/components.hpp"
#include "simulate/line_up.hpp"
#include "simulate/topics.hpp"
#include "tablerules/play/detail/seating.hpp"
#include "tablerules/runtime/parallel.hpp"

namespace tablerules::detail {
namespace {

std::optional<Player> sole_leader(const AnyState& state) {
  const PlayerSet leaders = highest_scorers(state.scores());
  return leaders.size() == 1 ? std::optional(leaders.lowest()) : std::nullopt;
}

// The first game in `log`. A lead changes when it goes to another seat, however long it was shared.
PlayedGame follow(AnyState state, std::span<const int> log) {
  PlayedGame game;
  std::vector<std::optional<Player>> leaders;  // before each decision
  std::optional<Player> now = sole_leader(state);
  std::optional<Player> last = now;
  std::size_t steps = 0;
  for (Player mover; (mover = state.to_move()) != Player::over && state.advance(log[steps]);
       ++steps) {
    if (is_seat(mover)) leaders.push_back(now);
    now = sole_leader(state);
    if (now && last && now != last) ++game.lead_changes;
    if (now) last = now;
  }
  game.actions = log.first(steps);
  game.decisions = to_int(leaders.size());
  if (!leaders.empty()) game.halfway_leader = leaders[leaders.size() / 2];
  game.scores = state.scores();
  game.winners = state.winners();
  game.cut_short = state.cut_short();
  return game;
}

class DetailCounter {
 public:
  explicit DetailCounter(const AnyState& start)
      : start_(start), topics_(start.game()), marks_(topics_.all().size()) {}

  void count(const PlayedGame& game, Details& details) {
    mark(game, details);
    const auto wins_of = [&](PlayerSet seats) {
      const int winners = (seats & game.winners).size();
      return static_cast<std::uint64_t>(winners == 0 ? 0
                                                     : winners * (whole_win / game.winners.size()));
    };
    details.games += 1;
    details.lead_changes.add(static_cast<std::size_t>(game.lead_changes));
    if (game.halfway_leader) {
      details.led_games += 1;
      details.leader_wins += wins_of(PlayerSet{*game.halfway_leader});
    }
    for (const std::size_t topic : std::exchange(marked_, {})) {
      const Mark mark = std::exchange(marks_[topic], {});
      details.times.add(topic, mark.times);
      details.squares.add(topic, mark.times * mark.times);
      for (std::size_t period = 0; period < periods; ++period) {
        details.players.add(topic * periods + period,
                            static_cast<std::uint64_t>(mark.seats[period].size()));
        details.wins.add(topic * periods + period, wins_of(mark.seats[period]));
      }
    }
  }

 private:
  // What one game had of one topic.
  struct Mark {
    std::uint64_t times = 0;
    std::array<PlayerSet, periods> seats{};
  };

  void mark(const PlayedGame& game, Details& details) {
    AnyState state = start_;
    int decisions = 0;
    for (const int action : game.actions) {
      const Period period = decisions < game.decisions / 2 ? first_half : second_half;
      const auto mark_for = [&](Player seat) {
        return [this, period, seat](std::size_t topic) {
          Mark& mark = marks_[topic];
          if (mark.times++ == 0) marked_.push_back(topic);
          if (!start_.game().is_seat(seat)) return;
          mark.seats[whole_game].insert(seat);
          mark.seats[period].insert(seat);
        };
      };
      const Player mover = state.to_move();
      if (is_seat(mover)) {
        ++decisions;
        for (const int id : state.legal_actions())
          details.offered.add(static_cast<std::size_t>(id));
      }
      topics_.of_action(state.game().lexicon().action_row(action), mark_for(mover));
      for (const Row& event : state.events(action, Player::referee).value()) {
        topics_.of_event(event, mark_for(topics_.subject(event)));
      }
      state = state.apply(action).value();
    }
  }

  const AnyState& start_;
  Topics topics_;
  std::vector<Mark> marks_;
  std::vector<std::size_t> marked_;
};

}  // namespace

}  // namespace tablerules::detail

namespace tablerules {

Result<Totals> simulate_and_watch(const AnyState& start, const Plan& plan, std::uint64_t first,
                                  std::uint64_t count, const Watch& watch) {
  if (auto error = detail::check_numbers(first, count)) return *error;
  const auto seated = detail::LineUp::create(plan, start.game());
  if (!seated) return seated.error();
  const detail::Components components(start.game());
  const std::uint64_t sampled =
      watch.components ? components.sample_of(seated->plan, first, count, watch.details) : 0;
  const std::uint64_t watched = watch.details || watch.listener ? count : sampled;
  const int players = start.game().players();
  constexpr std::uint64_t games_a_log = 256;
  std::optional<detail::DetailCounter> counter;
  if (watch.details) counter.emplace(start);
  Totals totals = seated->simulate(start, first, 0, nullptr);
  std::vector<int> log;
  std::span<const int> rest;
  for (std::uint64_t played = 0; played < watched; ++played) {
    if (played % games_a_log == 0) {
      log.clear();
      totals +=
          seated->simulate(start, first + played, std::min(games_a_log, watched - played), &log);
      rest = log;
    }
    PlayedGame game = detail::follow(start, rest);
    game.number = first + played;
    for (const Player seat : all_seats(players)) {
      game.bots[seat] =
          seated->plan.bots[detail::place_of(seat, players, game.number, plan.rotate)];
    }
    rest = rest.subspan(game.actions.size());
    if (counter) counter->count(game, totals.details);
    if (played < sampled) components.count(start, game.actions, totals.survey);
    if (watch.listener) watch.listener(game);
  }
  totals += seated->simulate(start, first + watched, count - watched, nullptr);
  return totals;
}

}  // namespace tablerules
