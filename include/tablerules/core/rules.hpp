// What a game must supply: a `Rules` struct, and free functions beside it that take it first.
// Goofspiel is the worked example, and docs/adding-a-game.md the guide.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string_view>

#include "tablerules/core/contest.hpp"
#include "tablerules/core/domain.hpp"
#include "tablerules/core/facts.hpp"
#include "tablerules/core/map.hpp"
#include "tablerules/core/menu.hpp"
#include "tablerules/core/move.hpp"
#include "tablerules/core/options.hpp"
#include "tablerules/core/refusals.hpp"
#include "tablerules/core/set.hpp"
#include "tablerules/core/tuning.hpp"

namespace tablerules {

struct Title {
  std::string_view name;     // in records and on the command line: "turn-the-tide"
  std::string_view display;  // "Turn the Tide"
  std::string_view summary;
  int revision = 1;  // rises when a rule is corrected
};

// Stands for the number of steps where only luck ends a run of ties.
inline constexpr int unbounded = -1;

// What holds in every game under one set of options.
struct Bounds {
  Range score;
  int player_steps = 0;
  int chance_steps = 0;  // or `unbounded`
};

// Declares that a seat plays for a number, and not for a share of the win.
struct PayoffScale {
  PayoffKind kind = PayoffKind::general;
  Range range;
};

// The sink for callers that want no events. Calls to it compile to nothing.
struct NoEvents {
  template <class Event>
  constexpr void operator()(const Event& /*event*/) const {}
};

// Why a position cannot occur, or empty if it can.
using Fault = std::string_view;

template <class R>
concept HasSecrets = requires {
  typename R::Sight;
};

namespace detail {

// Stands for whatever the library passes as `use` or `field`.
struct AnyVisitor {
  void operator()(const auto& /*menu*/) const {}
  void operator()(const char* /*name*/, auto& /*field*/, Range /*bounds*/ = {}) const {}
};

// What a game answers about a position and, if it has secrets, about a sight. In `offer`, `seat`
// may move now.
template <class R, class At>
concept AnswersOn = requires(const R& rules, const At& at, At& fields, Player seat,
                             AnyVisitor use) {
  { mover(rules, at) } -> std::same_as<Player>;  // the lowest waiting seat, chance or over
  { ask(rules, at) } -> std::same_as<typename R::Prompt>;
  describe(rules, fields, use);  // see cells.hpp; each enum also has a `domain`, see domain.hpp
  offer(rules, at, seat, use);   // calls use(menu) once; see menu.hpp
};

// `seat` may move now, and `move` is one of the game's and of that mover's sort.
template <class R, class At = typename R::Position>
concept Refuses = requires(const R& rules, const At& at, Player seat, typename R::Move move) {
  { refuse(rules, at, seat, move) } -> std::same_as<std::optional<typename R::Refusal>>;
};

// A sight is what one viewer knows, and a sampler goes back from it to whole positions.
template <class R>
concept KeepsSecrets = AnswersOn<R, typename R::Sight> &&
    requires(const R& rules, const typename R::Position& position, const typename R::Sight& seen,
             Player viewer, const typename R::Sampler& sampler, Rng& rng) {
  { sight(rules, position, viewer) } -> std::convertible_to<typename R::Sight>;
  requires std::constructible_from<typename R::Sampler, const R&, decltype(seen), Player>;
  { sampler.fits() } -> std::convertible_to<bool>;
  { sampler.draw(rules, rng) } -> std::convertible_to<typename R::Position>;
};

template <class R>
concept FindsFaults = requires(const R& rules, const typename R::Position& position) {
  { fault(rules, position) } -> std::same_as<Fault>;
};

// The library then checks that no card is lost or doubled, and the game may need no `fault`.
template <class R>
concept DeclaresSecrets = requires(const R& rules, const typename R::Position& position) {
  R::Sampler::misplaced(rules, position);
};

template <class R>
concept HasPayoffs = requires(const R& rules) {
  { payoff_scale(rules) } -> std::same_as<PayoffScale>;
};

}  // namespace detail

template <class R>
concept GameRules = requires(const R& rules, const typename R::Position& position,
                             typename R::Position& changed, Player seat, typename R::Move move,
                             NoEvents sink) {
  { R::title } -> std::convertible_to<Title>;
  { R::max_moves } -> std::convertible_to<int>;   // in one list, under any options
  { R::max_events } -> std::convertible_to<int>;  // from one step
  { rules.options.players } -> std::convertible_to<int>;
  typename R::Event;

  { bounds(rules) } -> std::same_as<Bounds>;
  { opening(rules) } -> std::same_as<typename R::Position>;
  { score(rules, position, seat) } -> std::same_as<int>;
  requires detail::FindsFaults<R> || detail::DeclaresSecrets<R>;
  advance(rules, changed, seat, move, sink);

  requires detail::AnswersOn<R, typename R::Position>;
  requires !HasSecrets<R> || detail::KeepsSecrets<R>;
};

// A game may also supply these. One that nearly has its signature does not compile.
//
//   static Result<Rules> Rules::create(Options)   to parse list options and build tables
//   PlayerSet waiting(rules, position or sight)   where seats act at the same time
//   PlayerSet victors(rules, position)            where the highest score is not what wins
//   PayoffScale payoff_scale(rules)               where seats play for their scores, or
//   int payoff(rules, position, seat)             for this, if it is there too
//   void complete(rules, Position& or Sight&)     to work out fields that snapshots leave out
//   bool ever_legal(rules, Move)                  where only some moves need an action id
//
//   std::optional<Rules::Refusal> refuse(rules, position or sight, seat, Move)
//     names the rule that forbids a move, and must agree with `offer`
//
//   Result<Position> read_position(rules, std::string_view)
//   std::string write_position(rules, position)
//     a short form, such as FEN. What is read goes on to `complete` and `fault`.
//
//   bool out_of_turns(rules, position)
//     whether a game that is over was ended only by a limit on turns. Reports count those.
//
//   void lift_limits(rules, Position&)
//     takes away the endings that perft plays through, as it does chess's draws by rule: from here
//     on there are none, and a game that one has ended goes on.
//
// and those of core/tuning.hpp, for the search bot.

}  // namespace tablerules
