// Plays numbered games between bots and totals them.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "tablerules/core/assert.hpp"
#include "tablerules/core/detail/speed.hpp"
#include "tablerules/core/detail/tallied.hpp"
#include "tablerules/play/detail/seating.hpp"
#include "tablerules/play/search.hpp"
#include "tablerules/play/totals.hpp"

namespace tablerules {
namespace detail {

// What a simulation needs of a game's own types. A draft's game has another, over the seam.
template <class Rules>
struct Simulated {
  using State = typename Game<Rules>::State;
  using Move = typename Rules::Move;
  using Events = typename Rules::Event::All;

  static std::size_t kinds_of_event(const Game<Rules>& /*game*/) { return Events::size; }

  // Calls use(a random move, the number of moves). A view lists the same moves as its state, so the
  // random bot can do without one.
  TABLERULES_PRIVATE TABLERULES_INLINE static void draw(const Game<Rules>& game, const State& state,
                                                        Player seat, Rng& rng, auto use) {
    offer_menu(game.rules(), *state, seat,
               [&](const auto& menu) { use(pick<Move>(menu, rng), menu.size()); });
  }

  static void tell(const Game<Rules>& game, const State& state, Player seat, Move move,
                   Recall<Rules>& recall) {
    if constexpr (HasRecall<Rules>)
      static_cast<void>(game.apply_unchecked(state, seat, move, recall));
  }

  TABLERULES_PRIVATE TABLERULES_INLINE static void advance(const Game<Rules>& game, State& state,
                                                           Player seat, Move move,
                                                           std::uint64_t* by_kind) {
    game.advance_unchecked(state, seat, move, [by_kind]<class Event>(const Event&) {
      if constexpr (is_tallied<Event>) ++by_kind[Events::template index_of<Event>];
    });
  }

  static Conditions conditions(const Game<Rules>& game, const Plan& plan) {
    return conditions_of(Rules::title, list_options(game.options()), game.players(), plan);
  }

  static std::vector<Cell> cells(const Game<Rules>& game, const State& state) {
    const Shape shape = ShapeBuilder(game.rules()).template shape_of<typename Rules::Position>();
    std::vector<Cell> all(static_cast<std::size_t>(shape.cells));
    CellWriter(game.rules(), all.data()).write(*state);
    return all;
  }
};

template <class Rules>
class Simulation {
 public:
  using State = typename Game<Rules>::State;

  using Move = typename Rules::Move;

  // Makes a step in place of its bot, which for chance is `random`, or else leaves it to that.
  using Prompter = std::function<std::optional<Move>(const State&, Player, Bot, Rng&)>;

  Simulation(const Game<Rules>& game, const Plan& plan, std::vector<int>* log,
             Prompter prompter = {})
      : game_(game),
        plan_(plan),
        log_(log),
        prompter_(std::move(prompter)),
        actions_(action_ids()),
        events_(Own::kinds_of_event(game)) {
    totals_.scores.resize(players());
  }

  // Each game after the first has the same start, and the next number.
  // Not inlined, since a browser optimises a function only between its calls.
  [[gnu::noinline]] void play(State state, std::uint64_t number) {
    if (!first_) first_.emplace(First{state, number});
    Streams streams;
    streams.seed(plan_.seed, number, game_.players());
    for (const Player seat : all_seats(game_.players())) {
      const std::size_t place = place_of(seat, game_.players(), number, plan_.rotate);
      seats_[seat] = {place, place < plan_.bots.size() ? plan_.bots[place] : Bot{}};
    }

    searching_ = {};
    for (const Player seat : all_seats(game_.players())) {
      searching_.insert_if(seats_[seat].bot.kind != Bot::Kind::random, seat);
      if (searching_.contains(seat)) recalls_[seat] = Recall<Rules>(seat);
    }

    // Locals, since a store to the state might change any member, for all that the compiler knows.
    const Game<Rules>& game = game_;
    const bool attended = prompter_ || !searching_.empty() || log_ != nullptr;
    std::uint64_t* const actions = actions_.data();
    std::uint64_t hash = number;
    std::uint64_t choices = 0;
    std::size_t decisions = 0;
    PlayerSet yet_to_start = all_seats(game.players());
    for (Player seat; (seat = game.to_move(state)) != Player::over; ++totals_.steps) {
      Move move{};
      int id = 0;
      // Inside the game's choice of menu, the compiler knows the move's kind.
      const auto note = [&](Move made, int among) {
        move = made;
        id = game.id_unchecked(made);
        if (seat != Player::chance) choices += static_cast<std::uint64_t>(among);
      };
      if (attended) [[unlikely]] {
        note(attend(state, seat, streams[seat]), game.count_moves(state));
      } else {
        Own::draw(game, state, seat, streams[seat], note);
      }
      decisions += seat == Player::chance ? 0 : 1;
      Own::advance(game, state, seat, move, events_.data());
      ++actions[id];
      if (!yet_to_start.empty()) [[unlikely]]
        yet_to_start = note_start(yet_to_start, seat, id);
      hash = hash * 0x100000001b3 + static_cast<std::uint64_t>(id) + 1;
    }
    totals_.choices += choices;
    tally(state, hash, decisions, yet_to_start);
  }

  Totals finish() && {
    for (std::size_t id = 0; id < actions_.size(); ++id) totals_.actions.add(id, actions_[id]);
    for (std::size_t kind = 0; kind < events_.size(); ++kind)
      totals_.events.add(kind, events_[kind]);
    if (first_) totals_.origin = origin();
    return std::move(totals_);
  }

 private:
  using Own = Simulated<Rules>;

  struct First {
    State start;
    std::uint64_t number;
  };

  struct Seat {
    std::size_t place = 0;  // in the plan's list of bots
    Bot bot;
    std::size_t order = 0;  // among the seats' first decisions
    std::size_t start = 0;  // the id of its own
  };

  std::size_t players() const { return static_cast<std::size_t>(game_.players()); }
  std::size_t action_ids() const {
    const int ids = game_.facts().player_ids + game_.facts().chance_ids;
    return static_cast<std::size_t>(ids);
  }

  Origin origin() const {
    const auto& [start, number] = *first_;
    Conditions conditions = Own::conditions(game_, plan_);
    if (start != game_.start()) {
      // Cells, unlike a state's bytes, are the same on every platform.
      for (const Cell cell : Own::cells(game_, start)) {
        conditions.start = mix(conditions.start, static_cast<std::uint16_t>(cell));
      }
    }
    const std::uint64_t later_numbers = ~number;
    const std::uint64_t last = number + (std::min)(totals_.games - 1, later_numbers);
    return {{std::move(conditions)}, {GameRange{plan_.seed, number, last}}};
  }

  Move choose(const State& state, Player seat, Rng& rng) {
    const Bot bot = seat == Player::chance ? Bot{} : seats_[seat].bot;
    if (const auto move = prompter_ ? prompter_(state, seat, bot, rng) : std::nullopt) return *move;
    if (bot.kind == Bot::Kind::random) return game_.random_move(state, seat, rng).value_or(Move{});
    return choose_move(game_, game_.view(state, seat), bot, rng, recalls_[seat]).value_or(Move{});
  }

  // The move of a game with more to it than random play. Apart, so that the loop stays small.
  [[gnu::noinline]] Move attend(const State& state, Player seat, Rng& rng) {
    const Move move = choose(state, seat, rng);
    for (const Player bot : searching_) Own::tell(game_, state, seat, move, recalls_[bot]);
    if (log_ != nullptr) log_->push_back(game_.id_unchecked(move));
    return move;
  }

  PlayerSet note_start(PlayerSet yet_to_start, Player seat, int id) {
    if (seat == Player::chance || !yet_to_start.contains(seat)) return yet_to_start;
    Survey& survey = totals_.survey;
    Seat& its = seats_[seat];
    its.start = static_cast<std::size_t>(id);
    for (const Player earlier : all_seats(game_.players()) - yet_to_start) {
      its.order += 1;
      survey.clashes += seats_[earlier].start == its.start ? 1U : 0U;
    }
    survey.starters.add(its.start);
    if (its.order == 0) survey.openers.add(its.start);
    return yet_to_start - PlayerSet{seat};
  }

  // Seats that never made a decision come last in the order.
  void tally(const State& end, std::uint64_t hash, std::size_t decisions, PlayerSet idle) {
    Survey& survey = totals_.survey;
    std::size_t order = players() - static_cast<std::size_t>(idle.size());
    for (const Player seat : idle) seats_[seat].order = order++;
    const PlayerSet winners = game_.winners(end);
    for (const Player seat : winners) {
      const auto share = static_cast<std::uint64_t>(whole_win / winners.size());
      totals_.seat_wins.add(static_cast<std::size_t>(seat), share);
      totals_.bot_wins.add(seats_[seat].place, share);
      survey.order_wins.add(seats_[seat].order, share);
      if (!idle.contains(seat)) survey.starter_wins.add(seats_[seat].start, share);
      if (seats_[seat].order + 1 < players()) continue;
      for (const Player other : all_seats(game_.players()) - idle - PlayerSet{seat})
        survey.last_wins.add(seats_[other].start, share);
    }
    const Scores scores = game_.scores(end);
    for (std::size_t seat = 0; seat < scores.size(); ++seat) {
      TABLERULES_ASSERT(
          scores[seat] >= game_.facts().min_score && scores[seat] <= game_.facts().max_score,
          "a score is outside the game's bounds");
      totals_.scores[seat].add(static_cast<std::size_t>(scores[seat] - game_.facts().min_score));
      hash = mix(hash, static_cast<std::uint64_t>(scores[seat]));
    }
    totals_.games += 1;
    totals_.draws += winners.empty() ? 1U : 0U;
    totals_.decisions += decisions;
    totals_.lengths.add(decisions);
    totals_.digest += hash;
    survey.games += 1;
    survey.cut_short += game_.cut_short(end) ? 1U : 0U;
  }

  const Game<Rules>& game_;
  const Plan& plan_;
  std::vector<int>* log_;
  Prompter prompter_;
  PerPlayer<Seat> seats_;
  PlayerSet searching_;
  PerPlayer<Recall<Rules>> recalls_;
  std::vector<std::uint64_t> actions_;
  std::vector<std::uint64_t> events_;
  std::optional<First> first_;
  Totals totals_;
};

// The totals of game `number`, had it gone by these action ids, which are legal and end it.
template <class Rules>
Totals tally(const Game<Rules>& game, const typename Game<Rules>::State& start, const Plan& plan,
             std::uint64_t number, std::span<const int> actions) {
  auto next = actions.begin();
  Simulation<Rules> replay(game, plan, nullptr, [&](const auto&...) {
    return std::optional(game.move_unchecked(*next++));
  });
  replay.play(start, number);
  return std::move(replay).finish();
}

}  // namespace detail

// Plays games `first` to `first + count - 1` from `start`. `log`, if given, gains their action ids.
template <class Rules>
Totals simulate(const Game<Rules>& game, const typename Game<Rules>::State& start, const Plan& plan,
                std::uint64_t first, std::uint64_t count, std::vector<int>* log = nullptr) {
  detail::Simulation simulation(game, plan, log);
  for (std::uint64_t played = 0; played < count; ++played) simulation.play(start, first + played);
  return std::move(simulation).finish();
}

// The same, with own(view, rng) giving the move of each seat whose bot is Bot::Kind::own.
template <class Rules, std::invocable<const typename Game<Rules>::View&, Rng&> Own>
Result<Totals> simulate(const Game<Rules>& game, const typename Game<Rules>::State& start,
                        const Plan& plan, std::uint64_t first, std::uint64_t count, Own&& own) {
  using Move = typename Rules::Move;
  std::optional<Error> error;
  const auto ask_own = [&](const auto& state, Player seat, Bot bot,
                           Rng& rng) -> std::optional<Move> {
    if (error) return game.random_move(state, seat, rng);
    if (bot.kind != Bot::Kind::own) return std::nullopt;
    const Move move = own(game.view(state, seat), rng);
    const auto refusal = (game.check)(state, seat, move);
    if (!refusal) return move;
    const std::string code(refusal->code());
    error = Error{Cause::illegal_move, "your own bot's move is refused: " + code, code};
    return game.random_move(state, seat, rng);
  };
  detail::Simulation<Rules> simulation(game, plan, nullptr, ask_own);
  for (std::uint64_t played = 0; played < count && !error; ++played)
    simulation.play(start, first + played);
  if (error) return *error;
  return std::move(simulation).finish();
}

}  // namespace tablerules
