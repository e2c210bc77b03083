// The interface of every game, written once over the functions of rules.hpp.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tablerules/core/detail/action_ids.hpp"
#include "tablerules/core/detail/capacity.hpp"
#include "tablerules/core/detail/contract.hpp"
#include "tablerules/core/detail/legality.hpp"
#include "tablerules/core/detail/misfit.hpp"
#include "tablerules/core/detail/position_text.hpp"
#include "tablerules/core/facts.hpp"
#include "tablerules/core/recall.hpp"
#include "tablerules/core/rules.hpp"
#include "tablerules/core/shape.hpp"
#include "tablerules/core/state.hpp"

namespace tablerules {
namespace detail {

// Without secrets, a player sees the position, and only one position fits.
template <class Rules>
struct Knowledge {
  using Sight = typename Rules::Position;
  struct Sampler {
    Sampler(const Rules& /*rules*/, const Sight& sight, Player /*viewer*/) : position(sight) {}
    bool fits() const { return true; }
    Sight draw(const Rules& /*rules*/, auto& /*engine*/) const { return position; }
    Sight position;
  };
};

template <HasSecrets Rules>
struct Knowledge<Rules> {
  using Sight = typename Rules::Sight;
  using Sampler = typename Rules::Sampler;
};

template <class Rules>
int payoff_of(const Rules& rules, const typename Rules::Position& end, Player seat) {
  if constexpr (requires { payoff(rules, end, seat); }) {
    return payoff(rules, end, seat);
  } else {
    return score(rules, end, seat);
  }
}

// Every step of every game comes through here.
template <class Rules, class Sink>
inline void take_step(const Rules& rules, typename Rules::Position& position, Player seat,
                      typename Rules::Move move, Sink& sink) {
  if constexpr (is_checked) {
    int events = 0;
    auto counting = [&](const auto& event) {
      TABLERULES_ASSERT(events < Rules::max_events, "a step has more events than max_events");
      ++events;
      sink(event);
    };
    advance(rules, position, seat, move, counting);
  } else {
    advance(rules, position, seat, move, sink);
  }
  if constexpr (assertions) {
    const Fault found = find_fault(rules, position);
    TABLERULES_ASSERT(found.empty(), found);
  }
}

// And every menu through here.
template <class Rules>
inline void offer_menu(const Rules& rules, const auto& at, Player seat, auto&& use) {
  if constexpr (is_checked) {
    offer(rules, at, seat, [&](const auto& menu) {
      TABLERULES_ASSERT(menu.size() <= Rules::max_moves, "a menu has more moves than max_moves");
      use(menu);
    });
  } else {
    offer(rules, at, seat, use);
  }
}

}  // namespace detail

// A game under one set of options. It is immutable, so threads may share it.
//
// Where a seat is given, it may be Player::chance. Without one, the mover is the lowest waiting
// seat, or on a view its viewer. Only `create`, `observation_layout` and a position's text
// allocate.
template <class Rules>
class Game {
  using Position = typename Rules::Position;
  using Sight = typename detail::Knowledge<Rules>::Sight;

 public:
  using Options = typename Rules::Options;
  using State = tablerules::State<Position>;
  using View = tablerules::View<Sight>;
  using Move = typename Rules::Move;
  using Event = typename Rules::Event;
  using Refusal = detail::RefusalOf<Rules>;
  using Prompt = typename Rules::Prompt;
  using Sampler = typename detail::Knowledge<Rules>::Sampler;
  using Recall = tablerules::Recall<Rules>;
  using MoveList = List<Move, Rules::max_moves>;
  using EventList = List<Event, Rules::max_events>;

  static constexpr Title title = Rules::title;

  static Result<Game> create(const Options& options = {}) {
    detail::require_contract<Rules>();
    // Going through text checks each range and tidies each list, as for a record.
    auto checked = detail::read_options<Options>(detail::list_options(options));
    if (!checked) return checked.error();
    if (auto error = detail::unseatable(checked->players)) return *error;
    if constexpr (requires { Rules::create(options); }) {
      auto rules = Rules::create(*std::move(checked));
      if (!rules) return rules.error();
      return within_limits(*std::move(rules));
    } else {
      return within_limits(Rules{*std::move(checked)});
    }
  }

  // For calling the game's own functions.
  const Rules& rules() const { return rules_; }
  const Options& options() const { return rules_.options; }
  const Facts& facts() const { return facts_; }
  int players() const { return rules_.options.players; }
  State start() const { return seal(opening(rules_)); }

  // A position in the game's own short form, such as FEN. Both fail if the game has none.
  Result<State> parse_position(std::string_view text) const {
    const Result<Position> position = detail::position_from_text(rules_, text);
    if (!position) return position.error();
    return seal(*position);
  }
  Result<std::string> position_text(const State& state) const {
    return detail::text_of_position(rules_, *state);
  }

  // Whether a state or a view was made under these options. `check` and `apply` ask; the rest
  // trust.
  bool owns(const auto& at) const { return at.options_ == options_; }

  // Action ids

  // Whether only the moves that are ever legal have one.
  static constexpr bool skips_ids = detail::SkipsIds<Rules>;

  int id(Move move) const { return ids_.contains(move) ? ids_.id(move) : -1; }
  int id_unchecked(Move move) const {
    TABLERULES_ASSERT(ids_.contains(move), "a move has an argument outside its domain");
    return ids_.id(move);
  }
  std::optional<Move> move(int id) const {
    if (id < 0 || id >= ids_.size()) return std::nullopt;
    return ids_.move(id);
  }
  Move move_unchecked(int id) const { return ids_.move(id); }

  // Whose step it is, on a state or a view

  Player to_move(const auto& at) const { return mover(rules_, *at); }
  Prompt prompt(const auto& at) const { return ask(rules_, *at); }

  PlayerSet waiting_for(const auto& at) const {
    if constexpr (requires { waiting(rules_, *at); }) {
      return waiting(rules_, *at);
    } else {
      const Player seat = to_move(at);
      return is_seat(seat) ? PlayerSet{seat} : PlayerSet{};
    }
  }

  // Legal moves, in rising id order. A seat that may not act has none.

  // Calls use(move, weight) for each.
  void for_each_move(const State& state, Player seat, auto&& use) const {
    with_menu(state, seat, [&](const auto& menu) { menu.for_each(use); });
  }
  void for_each_move(const View& view, auto&& use) const {
    with_menu(view, view.viewer(), [&](const auto& menu) { menu.for_each(use); });
  }

  MoveList legal_moves(const State& state) const { return list(state, to_move(state)); }
  MoveList legal_moves(const State& state, Player seat) const { return list(state, seat); }
  MoveList legal_moves(const View& view) const { return list(view, view.viewer()); }

  int count_moves(const State& state) const { return count_moves(state, to_move(state)); }
  int count_moves(const State& state, Player seat) const {
    int count = 0;
    with_menu(state, seat, [&](const auto& menu) { count = menu.size(); });
    return count;
  }

  std::optional<Move> nth_move(const State& state, int n) const {
    return nth_move(state, to_move(state), n);
  }
  std::optional<Move> nth_move(const State& state, Player seat, int n) const {
    std::optional<Move> move;
    with_menu(state, seat, [&](const auto& menu) {
      if (n >= 0 && n < menu.size()) move = menu.template nth<Move>(n);
    });
    return move;
  }

  // 0 for a move that is not legal, and 1 for any legal move of a player.
  int weight(const State& state, Move move) const {
    int found = 0;
    for_each_move(state, to_move(state), [&](Move legal, int weight) {
      if (legal == move) found = weight;
    });
    return found;
  }

  // Chance's move by weight, or a player's evenly. `engine` is any standard random engine.
  std::optional<Move> random_move(const State& state, auto& engine) const {
    return draw(state, to_move(state), engine);
  }
  std::optional<Move> random_move(const State& state, Player seat, auto& engine) const {
    return draw(state, seat, engine);
  }
  std::optional<Move> random_move(const View& view, auto& engine) const {
    return draw(view, view.viewer(), engine);
  }

  // Checking: the rule that forbids a move, or nothing if it is legal. The parentheses keep an
  // engine's `check` macro away, and its user calls (game.check)(state, move).

  std::optional<Refusal>(check)(const State& state, Move move) const {
    return judge(state, to_move(state), move);
  }
  std::optional<Refusal>(check)(const State& state, Player seat, Move move) const {
    return judge(state, seat, move);
  }
  std::optional<Refusal>(check)(const View& view, Move move) const {
    return judge(view, view.viewer(), move);
  }

  // Applying. A sink is called with each event's struct, secrets and all.

  template <class Sink = NoEvents>
  Result<State, Refusal> apply(const State& state, Player seat, Move move, Sink&& sink = {}) const {
    if (const auto refused = judge(state, seat, move)) return *refused;
    return apply_unchecked(state, seat, move, sink);
  }
  template <class Sink = NoEvents>
  Result<State, Refusal> apply(const State& state, Move move, Sink&& sink = {}) const {
    return apply(state, to_move(state), move, sink);
  }

  template <class Sink = NoEvents>
  [[nodiscard]] State apply_unchecked(const State& state, Player seat, Move move,
                                      Sink&& sink = {}) const {
    State next = state.copy();
    advance_unchecked(next, seat, move, sink);
    return next;
  }
  template <class Sink = NoEvents>
  [[nodiscard]] State apply_unchecked(const State& state, Move move, Sink&& sink = {}) const {
    return apply_unchecked(state, to_move(state), move, sink);
  }

  template <class Sink = NoEvents>
  void advance_unchecked(State& state, Player seat, Move move, Sink&& sink = {}) const {
    TABLERULES_ASSERT(!detail::assertions || !judge(state, seat, move),
                      "an unchecked move is not legal");
    detail::take_step(rules_, state.contents_, seat, move, sink);
  }
  template <class Sink = NoEvents>
  void advance_unchecked(State& state, Move move, Sink&& sink = {}) const {
    advance_unchecked(state, to_move(state), move, sink);
  }

  // A sink that keeps the events of one step, as one viewer may see them.
  struct EventLog {
    Player viewer = Player::spectator;
    EventList events{};

    void operator()(const auto& event) { events.emplace_back(event, viewer); }
  };

  // Results

  Scores scores(const State& state) const {
    Scores result;
    for (const Player seat : all_seats(players())) result.push_back(score(rules_, *state, seat));
    return result;
  }

  // Nobody until the game is over, and nobody after a draw.
  PlayerSet winners(const State& state) const {
    if (to_move(state) != Player::over) return {};
    if constexpr (requires { victors(rules_, *state); }) {
      return victors(rules_, *state);
    } else {
      return detail::highest_scorers(scores(state));
    }
  }

  // Whether the game is over only because of a limit on turns.
  bool cut_short(const State& state) const {
    if constexpr (requires { out_of_turns(rules_, *state); }) {
      return to_move(state) == Player::over && out_of_turns(rules_, *state);
    } else {
      return false;
    }
  }

  // The same position without the endings that perft plays through. It is for counting moves: play
  // from it may never end, and its snapshot has those endings again.
  State without_limits(State state) const {
    if constexpr (requires { lift_limits(rules_, state.contents_); }) {
      lift_limits(rules_, state.contents_);
    }
    return state;
  }

  // What each seat plays for: 0 until the end, and then its payoff. Unless the game declares one,
  // that is its share of the win less the mean share.
  Returns returns(const State& state) const {
    if constexpr (detail::HasPayoffs<Rules>) {
      const bool over = to_move(state) == Player::over;
      Returns result;
      for (const Player seat : all_seats(players())) {
        result.push_back(over ? detail::payoff_of(rules_, *state, seat) : 0);
      }
      return result;
    } else {
      return detail::shares_of_win(winners(state), players());
    }
  }

  // Knowledge

  // Anyone but a seat at this table gets the spectator's view.
  View view(const State& state, Player viewer) const {
    if (!seated(viewer)) viewer = Player::spectator;
    if constexpr (HasSecrets<Rules>) {
      return {std::in_place, [&] { return sight(rules_, *state, viewer); }, options_, viewer};
    } else {
      return seal(*state, viewer);
    }
  }

  // Built once for a view; `resample` then draws states whose view is that view.
  Sampler sampler(const View& view) const { return Sampler(rules_, *view, view.viewer()); }

  // The same, for states that also agree with the viewer's recall, which may be blank. It fails if
  // the recall is not this view's, or if the sampler has to search and gives up.
  Result<Sampler> sampler(const View& view, const Recall& recall) const {
    if (!recall.blank() && recall.viewer() != view.viewer()) {
      return Error{Cause::bad_argument, "the recall is another viewer's", "other-recall"};
    }
    Sampler made = [&] {
      if constexpr (detail::HasRecall<Rules>) {
        return Sampler(rules_, *view, view.viewer(), recall);
      } else {
        return sampler(view);
      }
    }();
    if (!made.fits()) return detail::misfit(made);
    return made;
  }

  // A sampler that has given up fails here as the value of a failed Result does.
  State resample(const Sampler& sampler, auto& engine) const {
    if (detail::gave_up(sampler)) return Result<State>(detail::misfit(sampler)).value();
    return seal(sampler.draw(rules_, engine));
  }

  // False, with nothing written, if `out` is shorter than facts().observation_size.
  bool observe(const View& view, std::span<Cell> out, Frame frame = Frame::by_seat) const {
    if (out.size() < static_cast<std::size_t>(facts_.observation_size)) return false;
    const int seat = (std::max)(to_int(view.viewer()), -1);
    out[0] = static_cast<Cell>(seat);
    const int origin = frame == Frame::relative ? (std::max)(seat, 0) : 0;
    detail::CellWriter(rules_, out.data() + 1, origin).observe(*view);
    return true;
  }

  std::vector<ObservationField> observation_layout() const {
    return detail::observation_layout(sight_shape(), players());
  }

 private:
  friend detail::Unseal;

  static Result<Game> within_limits(Rules rules) {
    if (auto error = detail::LimitFinder(rules).find()) return *error;
    if constexpr (requires { Rules::Sampler::misdeclared(rules); }) {
      if (auto error = Rules::Sampler::misdeclared(rules)) return *error;
    }
    return Game(std::move(rules));
  }

  explicit Game(Rules rules)
      : rules_(std::move(rules)),
        ids_(rules_),
        options_(detail::fingerprint(detail::list_options(rules_.options))) {
    const Bounds limits = bounds(rules_);
    facts_ = {.players = players(),
              .player_ids = ids_.player_ids(),
              .chance_ids = ids_.size() - ids_.player_ids(),
              .max_moves = Rules::max_moves,
              .max_events = Rules::max_events,
              .min_score = limits.score.min,
              .max_score = limits.score.max,
              .max_player_steps = limits.player_steps,
              .max_chance_steps = limits.chance_steps,
              .observation_size = 1 + sight_shape().cells,
              .has_secrets = HasSecrets<Rules>,
              .min_payoff = -1.0 / players(),
              .max_payoff = 1 - 1.0 / players()};
    if constexpr (detail::HasPayoffs<Rules>) {
      const PayoffScale scale = payoff_scale(rules_);
      facts_.payoff_kind = scale.kind;
      facts_.min_payoff = scale.range.min;
      facts_.max_payoff = scale.range.max;
    }
  }

  State seal(const Position& position) const { return {position, options_}; }
  View seal(const Sight& sight, Player viewer) const { return {sight, options_, viewer}; }

  detail::Shape sight_shape() const {
    return detail::observed_part(detail::ShapeBuilder(rules_).template shape_of<Sight>());
  }

  bool seated(Player player) const { return is_seat(player) && to_int(player) < players(); }

  bool may_act(const auto& at, Player seat) const {
    if (seat == to_move(at)) return seat != Player::over;
    return seated(seat) && waiting_for(at).contains(seat);
  }

  bool may_make(const auto& at, Player seat, Move move) const {
    return may_act(at, seat) && move.is_chance() == (seat == Player::chance);
  }

  void with_menu(const auto& at, Player seat, auto use) const {
    if (may_act(at, seat)) detail::offer_menu(rules_, *at, seat, use);
  }

  MoveList list(const auto& at, Player seat) const {
    MoveList moves;
    with_menu(at, seat, [&](const auto& menu) {
      // Sized once: a move's bytes may alias the list's size, so push_back would keep reloading it.
      moves.resize(static_cast<std::size_t>(menu.size()), boost::container::default_init);
      detail::write_moves(menu, moves.data(), [](Move move) { return move; });
    });
    return moves;
  }

  std::optional<Move> draw(const auto& at, Player seat, auto& engine) const {
    std::optional<Move> move;
    with_menu(at, seat, [&](const auto& menu) { move = pick<Move>(menu, engine); });
    return move;
  }

  std::optional<Refusal> refusal(const auto& at, Player seat, Move move) const {
    return detail::refusal_of(rules_, *at, seat, move);
  }

  std::optional<Refusal> judge(const auto& at, Player seat, Move move) const {
    if (!owns(at)) return refusals::OtherGame{};
    if (!ids_.contains(move)) return refusals::NoSuchMove{};
    if (may_make(at, seat, move)) [[likely]]
      return refusal(at, seat, move);
    const Player next = to_move(at);
    if (next == Player::over) return refusals::GameOver{};
    if (seat != Player::chance && !seated(seat)) return refusals::NoSuchSeat{};
    if (next == Player::chance) return refusals::ChanceToMove{};
    if (seat == Player::chance || move.is_chance()) return refusals::PlayerToMove{};
    return refusals::NotYourTurn{seat};
  }

  Rules rules_;
  detail::ActionIds<Rules> ids_;
  std::uint64_t options_;
  Facts facts_;
};

}  // namespace tablerules
