#include "check/trial.hpp"

#include <algorithm>
#include <iterator>
#include <map>

namespace tablerules::checks {
namespace {

constexpr std::size_t longest_game = 1'000'000;

int action_of_a_random_kind(const AnyState& state, Rng& rng) {
  std::map<int, std::vector<int>> by_kind;
  for (const int id : state.legal_actions()) {
    by_kind[state.game().lexicon().action_row(id).kind].push_back(id);
  }
  const auto& ids = std::next(by_kind.begin(), random_below(rng, to_int(by_kind.size())))->second;
  return ids[static_cast<std::size_t>(random_below(rng, to_int(ids.size())))];
}

// What all else relies on to stay within its buffers.
void demand_a_menu(const AnyState& state) {
  const AnyGame& game = state.game();
  const Player mover = state.to_move();
  demand(mover == Player::chance || game.is_seat(mover), "mover gives nobody at this table");
  const int moves = state.queries().legal(state.bytes(), mover, {});
  demand(moves > 0, "the game is not over, but the mover is offered nothing");
  demand(moves <= game.facts().max_moves, "the mover is offered more than max_moves");
  for (const int id : state.legal_actions()) {
    demand(id >= 0 && id < game.lexicon().action_ids(), "an offered move is outside its domain");
  }
}

}  // namespace

std::optional<int> Moment::next_action() const {
  return step < game.actions().size() ? std::optional(game.actions()[step]) : std::nullopt;
}

Record Moment::so_far() const {
  Record record(game.start());
  for (std::size_t at = 0; at < step; ++at) record.append(game.actions()[at]);
  return record;
}

std::vector<AnyState> Trial::starts() const {
  std::vector<AnyState> states;
  for (const std::vector<Setting>& settings : option_extremes(game_)) {
    const Result<AnyGame> game = AnyGame::create(game_.title().name, settings);
    if (!game && game.error().cause == Cause::bad_option) continue;  // the game's own ruling
    const AnyState start = demand(game, "at the extremes of the options").start();
    if (std::find(states.begin(), states.end(), start) == states.end()) states.push_back(start);
  }
  for (const Record& setup : setups_) states.push_back(setup.end());
  return states;
}

void Trial::play_out(Record& record, bool by_kind) {
  const AnyGame game = record.start().game();
  const auto demand_within = [&](std::size_t steps, int bound, const char* who) {
    if (too_long_ || bound == unbounded || to_int(steps) <= bound) return;
    too_long_ = Breach{std::string(who) + " taken more steps than bounds allows", record};
  };
  std::size_t decisions = 0;
  for (std::size_t steps = 1; record.end().to_move() != Player::over; ++steps) {
    if (!games_end_ && steps > readable_steps) return;
    if (steps > longest_game) {
      too_long_ = Breach{"random play has not ended in a million steps", record};
      games_end_ = false;
      record = Moment{record, readable_steps, record.end()}.so_far();
      return;
    }
    demand_a_menu(record.end());
    // Some kinds, such as passing, could otherwise put the end off for good.
    const int action = by_kind && steps <= 1500 ? action_of_a_random_kind(record.end(), rng_)
                                                : record.end().random_action(rng_).value_or(-1);
    if (const auto error = record.append(action)) {
      throw Breach{quoted_action(game, action) + " is offered, but refused: " + error->message};
    }
    decisions += action < game.facts().player_ids ? 1 : 0;
    demand_within(decisions, game.facts().max_player_steps, "the players have");
    demand_within(steps - decisions, game.facts().max_chance_steps, "chance has");
  }
}

void Trial::play() {
  const std::vector<AnyState> all = starts();
  starts_ = all.size();
  games_.clear();
  const auto effort = static_cast<std::size_t>(effort_);
  std::size_t steps = 0;
  // Twice from each start, and short games more often.
  for (std::size_t round = 0;
       round < 2 * effort || (steps < 10'000 * effort && games_.size() < 200 * effort); ++round) {
    for (const AnyState& start : all) {
      Record& record = games_.emplace_back(start);
      shown_by([&] { return record; }, [&] { play_out(record, round % 2 == 1); });
      steps += record.actions().size();
    }
  }
  is_played_ = true;
  if (too_long_) throw *std::exchange(too_long_, std::nullopt);
}

void Trial::visit(int positions, const std::function<void(const Moment&)>& test) {
  const auto games = static_cast<std::int64_t>(games_.size());
  const std::int64_t wanted = std::int64_t{positions} * effort_;
  for (const Record& record : games_) {
    const int length = to_int(record.actions().size());
    AnyState state = record.start();
    for (std::size_t step = 0;; ++step) {
      const Moment moment{record, step, state};
      const std::optional<int> action = moment.next_action();
      // Much that is special happens at the end, so it stands for a tenth of the game.
      const int among = action ? length : (std::min)(length + 1, 10);
      if (random_below(rng_, among) * games + random_below(rng_, to_int(games)) < wanted) {
        shown_by([&] { return moment.so_far(); }, [&] { test(moment); });
      }
      if (!action) break;
      shown_by([&] { return moment.so_far(); },
               [&] { demand(state.advance(*action), "the same steps have led elsewhere"); });
    }
  }
}

void Trial::visit_starts(const std::function<void(const Record&)>& test) const {
  for (std::size_t at = 0; at < starts_; ++at) {
    shown_by([&] { return games_[at]; }, [&] { test(games_[at]); });
  }
}

std::vector<Player> viewers(const AnyGame& game) {
  std::vector<Player> all{Player::spectator};
  for (const Player seat : all_seats(game.players())) all.push_back(seat);
  return all;
}

std::string name_of(Player viewer) {
  if (is_seat(viewer)) return "player " + std::to_string(to_int(viewer));
  return viewer == Player::chance ? "chance" : "a spectator";
}

std::string quoted_action(const AnyGame& game, int action) {
  return quote(game.lexicon().action_text(action));
}

std::vector<Cell> cells_of(const AnyState& state) {
  const int size = state.game().engine().description().state_shape.cells;
  std::vector<Cell> cells(static_cast<std::size_t>(size));
  state.queries().write_cells(state.bytes(), cells.data());
  return cells;
}

std::vector<int> some_actions(const AnyState& state, std::size_t count, Rng& rng) {
  std::vector<int> actions = state.legal_actions();
  while (actions.size() > count) {
    actions.erase(actions.begin() + random_below(rng, to_int(actions.size())));
  }
  return actions;
}

}  // namespace tablerules::checks
