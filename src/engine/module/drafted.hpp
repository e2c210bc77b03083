// A draft as the templates of play/ see a game: its states are bytes, and its moves are ids.
#pragma once

#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <boost/container/small_vector.hpp>

#include "engine/adapter/stepping.hpp"
#include "engine/module/bug.hpp"
#include "tablerules/play/simulate.hpp"
#include "tablerules/runtime/detail/adviser.hpp"

namespace tablerules {
namespace detail {

// Stands for the Rules of any draft.
struct Drafted {
  using Move = int;
  using Event = Row;

  static bool recalls(const Row& /*event*/) { return true; }  // the engine has been asked already
};

}  // namespace detail

// As much of Game as searches, simulations, perft and batches use.
template <>
class Game<detail::Drafted> {
 public:
  struct State : detail::Bytes {
    // A state fills the first bytes, and the rest stay 0.
    friend bool operator==(const State& a, const State& b) { return a.data == b.data; }
  };
  struct View : detail::Bytes {
    Player viewer() const { return seat; }

    Player seat;
  };
  using Move = int;
  using MoveList = boost::container::small_vector<int, 64>;
  using Sampler = std::shared_ptr<const detail::SamplerEngine>;

  Game(const detail::Engine& engine, const detail::Adviser& adviser)
      : engine_(engine), adviser_(adviser) {}

  const detail::Engine& engine() const { return engine_; }
  const detail::Adviser& adviser() const { return adviser_; }
  const Facts& facts() const { return engine_.description().facts; }
  int players() const { return facts().players; }

  State state_of(const detail::Bytes& bytes) const {
    State state{};
    std::memcpy(state.data.data(), bytes.data.data(), engine_.description().state_size);
    return state;
  }
  View view_of(const detail::Bytes& bytes) const {
    View view{{}, adviser_.viewer(bytes)};
    std::memcpy(view.data.data(), bytes.data.data(), engine_.description().view_size);
    return view;
  }

  State start() const {
    State state{};
    engine_.start(state);
    return state;
  }

  bool cut_short(const State& state) const { return engine_.cut_short(state); }
  State without_limits(State state) const {
    engine_.lift_limits(state);
    return state;
  }

  static int id_unchecked(int move) { return move; }
  static int move_unchecked(int id) { return id; }

  Player to_move(const detail::Bytes& state) const { return engine_.states().to_move(state); }
  PlayerSet waiting_for(const State& state) const { return engine_.states().waiting_for(state); }

  MoveList legal_moves(const State& state, Player seat) const {
    return list(engine_.states(), state, seat);
  }
  MoveList legal_moves(const View& view) const { return list(engine_.views(), view, view.seat); }
  void for_each_move(const State& state, Player seat, auto&& use) const {
    const std::vector<int> weights = engine_.weights(state, seat);
    auto weight = weights.begin();
    for (const int move : legal_moves(state, seat)) use(move, *weight++);
  }

  int count_moves(const State& state, Player seat = whoever) const {
    return engine_.states().legal(state, seat, {});
  }
  std::optional<int> nth_move(const State& state, Player seat, int n) const {
    return engine_.nth(state, seat, n);
  }
  std::optional<int> random_move(const State& state, Player seat, Rng& rng) const {
    return engine_.states().random_action(state, seat, rng);
  }
  std::optional<int> random_move(const View& view, Rng& rng) const {
    return engine_.views().random_action(view, view.seat, rng);
  }

  void advance_unchecked(detail::Bytes& state, Player seat, int move) const {
    adviser_.advance(state, seat, move);
  }
  State apply_unchecked(State state, Player seat, int move) const {
    advance_unchecked(state, seat, move);
    return state;
  }

  // A simulation asserts this too, but its assertions are not compiled into the library.
  Scores scores(const State& state) const {
    Scores all = engine_.scores(state);
    for (const int score : all) {
      if (score >= facts().min_score && score <= facts().max_score) continue;
      detail::report_bug(engine_.description().title.name, "a score is outside the game's bounds");
    }
    return all;
  }
  PlayerSet winners(const State& state) const { return engine_.winners(state); }

  View view(const State& state, Player seat) const {
    View seen{{}, seat};
    engine_.view(state, seat, seen);
    return seen;
  }

  Result<Sampler> sampler(const View& view, const Recall<detail::Drafted>& recall) const {
    auto made = engine_.sampler(view, recall.events());
    if (!made) return made.error();
    return Sampler(*std::move(made));
  }
  Sampler sampler(const View& view) const { return sampler(view, {}).value(); }

  static State resample(const Sampler& sampler, Rng& rng) {
    State state{};
    sampler->draw(rng, state);
    return state;
  }

 private:
  static MoveList list(const detail::Queries& queries, const detail::Bytes& at, Player seat) {
    MoveList ids(static_cast<std::size_t>(queries.legal(at, seat, {})));
    queries.legal(at, seat, {ids.data(), ids.size()});
    return ids;
  }

  const detail::Engine& engine_;
  const detail::Adviser& adviser_;
};

namespace detail {

using DraftedGame = Game<Drafted>;

template <>
inline constexpr bool may_throw<DraftedGame> = true;

inline int advance_to_decision(const DraftedGame& game, DraftedGame::State& state, Rng& rng) {
  return game.engine().advance_to_decision(state, rng);
}

inline bool allows(const DraftedGame& game, const DraftedGame::State& state, Player seat,
                   int move) {
  return !(game.engine().states().check)(state, seat, move);
}

template <>
class Advice<Drafted> : public Tuned {
 public:
  using State = DraftedGame::State;
  using View = DraftedGame::View;
  using Move = int;
  using Sampler = DraftedGame::Sampler;
  using Numbers = DraftedGame::MoveList;

  struct Rated {
    Numbers moves;
    Numbers numbers;

    std::span<int> span() { return {numbers.data(), numbers.size()}; }
  };

  explicit Advice(const DraftedGame& game) : game_(&game) { tuning_ = adviser().tuning(); }

  const DraftedGame& game() const { return *game_; }
  bool has_policy() const { return adviser().has_policy(); }
  bool has_secrets() const { return game_->facts().has_secrets; }
  static bool knows(const State& /*state*/, PlayerSet /*deciders*/) { return true; }

  bool allows(const State& state, Player seat, int move) const {
    return detail::allows(*game_, state, seat, move);
  }
  View unsealed(View view) const {
    game_->engine().unseal(view);
    return view;
  }

  State imagine(const View& view, Rng rng) const {
    return DraftedGame::resample(game_->sampler(unsealed(view)), rng);
  }

  Rated appeals(const State& state, Player seat, Rng& rng) const {
    Rated rated{game_->legal_moves(state, seat), {}};
    rated.numbers.resize(rated.moves.size());
    adviser().appeals(state, seat, rng, rated.span());
    return rated;
  }

  std::uint64_t key(const State& state, Player seat) const { return adviser().key(state, seat); }
  int policy_move(const State& state, Player seat, Rng& rng) const {
    return adviser().policy_move(state, seat, rng);
  }
  void roll_out(State& state, Streams& luck) const { adviser().roll_out(state, luck); }
  int worth(const State& state, Player seat) const { return adviser().worth(state, seat); }

 private:
  const Adviser& adviser() const { return game_->adviser(); }

  const DraftedGame* game_;
};

template <>
struct Simulated<Drafted> {
  using State = DraftedGame::State;

  static std::size_t kinds_of_event(const DraftedGame& game) { return events(game).kinds().size(); }

  static void draw(const DraftedGame& game, const State& state, Player seat, Rng& rng, auto use) {
    use(game.random_move(state, seat, rng).value_or(0), game.count_moves(state, seat));
  }

  static void tell(const DraftedGame& game, const State& state, Player seat, int move,
                   Recall<Drafted>& recall) {
    const Engine& engine = game.engine();
    if (!engine.description().has_recall) return;
    for (const Row& event : *engine.events(state, seat, move, recall.viewer())) {
      if (engine.recalls(event)) recall.remember(event);
    }
  }

  static void advance(const DraftedGame& game, State& state, Player seat, int move,
                      std::uint64_t* by_kind) {
    for (const Row& event : *game.engine().events(state, seat, move, Player::referee)) {
      if (events(game).kind_of(event).tallied) ++by_kind[event.kind];
    }
    game.advance_unchecked(state, seat, move);
  }

  static Conditions conditions(const DraftedGame& game, const Plan& plan) {
    const Description& about = game.engine().description();
    return conditions_of(about.title, about.options, game.players(), plan);
  }

  static std::vector<Cell> cells(const DraftedGame& game, const State& state) {
    std::vector<Cell> all(static_cast<std::size_t>(game.engine().description().state_shape.cells));
    game.engine().states().write_cells(state, all.data());
    return all;
  }

 private:
  static const Vocabulary& events(const DraftedGame& game) {
    return game.engine().description().lexicon.events();
  }
};

}  // namespace detail
}  // namespace tablerules
